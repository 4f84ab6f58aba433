// The adapter of a GPU language: its math and complex functions, on the host and on each GPU.
#pragma once

#include "mathcts/adapter.hpp"
#include "repro/toolkit_caller.hpp"
#include "routine.hpp"

namespace mathcts::gpu {

struct Toolkit {
  std::string version;
  std::string version_text;
  Build build;
  std::map<std::string, std::string> components;

  /// If not empty, no kernel is launched on a GPU whose architecture is not among these. Some
  /// runtimes would end the process.
  std::vector<std::string> architectures;

  /// For an area, on a GPU of that architecture. For the host that is empty.
  std::function<routines::Routines(const std::string& area, const std::string& architecture)>
      routines;

  /// Of a compiler at run time, which has no host side.
  std::string compiler_library{};

  Language language{};
};

std::unique_ptr<Adapter> make_toolkit_adapter(Toolkit toolkit);

}  // namespace mathcts::gpu
