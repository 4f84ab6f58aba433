#include "core/installation.hpp"

namespace mathcts {
namespace {

const fs::path& root() {
  // A worker is in lib/mathcts, and every other program in bin.
  static const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
  static const fs::path path =
      (folder.filename() == "mathcts" ? folder.parent_path() : folder).parent_path();
  return path;
}

}  // namespace

fs::path program_path(std::string_view name) { return root() / "bin" / name; }
fs::path module_folder() { return root() / "lib" / "mathcts"; }
fs::path profile_folder() { return root() / "share" / "mathcts" / "profiles"; }
fs::path template_folder() { return root() / "share" / "mathcts" / "repro"; }
fs::path discovery_script() { return root() / "share" / "mathcts" / "discover.cmake"; }
std::string_view suite_version() { return MATHCTS_VERSION; }

}  // namespace mathcts
