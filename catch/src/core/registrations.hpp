// What has registered itself. A module that adds an area has a copy of its own.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/phase.hpp"
#include "mathcts/executor.hpp"
#include "mathcts/repro.hpp"

namespace mathcts {

struct Registrations {
  std::vector<Area (*)()> areas;
  std::map<std::string, Executor, std::less<>> executors;
  std::map<std::string, repro::Writer, std::less<>> writers;
};

Registrations& registrations();

}  // namespace mathcts

/// The one symbol that such a module exports. Its phases then go to `status`, which may be null.
extern "C" __attribute__((visibility("default"))) const mathcts::Registrations* mathcts_areas_v1(
    mathcts::WorkerStatus* status);
