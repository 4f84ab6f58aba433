// What this machine is, and how much of it this process may use.
#pragma once

#include <cstdint>
#include <string>

#include "mathcts/resources.hpp"

namespace mathcts {

struct Host {
  std::string name;
  std::string system;
  std::string kernel;
  std::string architecture;
  std::string cpu;
  std::string cpu_vendor;
  int cores = 1;
  std::uint64_t memory = 0;
};

Host this_host();

/// What this process could have on an idle machine. Honours the control group and `ulimit -v`.
std::uint64_t memory_capacity();

/// What it could have now.
std::uint64_t memory_available();

}  // namespace mathcts
