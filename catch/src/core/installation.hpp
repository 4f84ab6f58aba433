// Where the suite's own files are. A build tree and an installed tree have the same shape, and
// everything is found from the running program, so either can be moved.
#pragma once

#include <string_view>

#include "core/files.hpp"

namespace mathcts {

/// A program in bin/.
fs::path program_path(std::string_view name);

/// The worker, the adapters and their manifests.
fs::path module_folder();

fs::path profile_folder();

/// The templates of reproducers.
fs::path template_folder();

/// The CMake script that gives plain ctest its tests.
fs::path discovery_script();

/// The release, and the commit that the build was configured at where that is known.
std::string_view suite_version();

}  // namespace mathcts
