// Loads vendor libraries by name, for adapters of a standard interface.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "mathcts/adapter.hpp"

namespace mathcts {

struct Symbol {
  void* address = nullptr;
  std::size_t library = 0;  ///< The position, in the set, of the library that defines it.

  explicit operator bool() const { return address != nullptr; }

  /// The arguments' types must be the function's own, but for what pointers point to.
  template <class Result, class... Arguments>
  [[nodiscard]] Result call(Arguments... arguments) const {
    return reinterpret_cast<Result (*)(Arguments...)>(address)(arguments...);
  }
};

/// The libraries stay loaded until the process ends: many cannot be unloaded safely.
class LibrarySet {
 public:
  /// Each name is a path or a soname. Throws Absent if one cannot be loaded, and that is a
  /// BrokenInstall if its file is there. As in a linked program, a library's calls to its own
  /// functions reach its own code.
  explicit LibrarySet(const std::vector<std::string>& names);

  /// Looks in the named libraries in order, and never in what they depend on.
  [[nodiscard]] Symbol find(const std::string& name) const;

  /// Looks in what they depend on too, to recognise the library behind a wrapper.
  [[nodiscard]] Symbol find_behind(const std::string& name) const;

  /// For a runtime that is known to have these. Throws BrokenInstall if it lacks any.
  void require(const std::vector<std::string>& names) const;

  /// The names in their tables of symbols. `find` tells which of them they define.
  [[nodiscard]] std::vector<std::string_view> names() const;

  [[nodiscard]] std::vector<std::string> paths() const;

 private:
  std::vector<void*> handles_;
};

/// For a driver that a vendor's loader skips in silence if it is damaged. Throws BrokenInstall if
/// the library is there and cannot be loaded.
void require_loadable(const std::string& name);

/// For a library that has no call or symbol that gives its version. `built_head` is the start of
/// the file that the build found, in hex, which holds its build id. A file that starts so has
/// `built_version`, whatever its name. Any other has the version in its name, or "0" and a warning.
void identify_file(Description& about, const std::string& file, std::string_view built_head,
                   std::string_view built_version);

/// The file that an address was loaded from, with links resolved.
std::string file_of(const void* address);

/// Empty unless one of the libraries is oneMKL.
std::string mkl_version(const LibrarySet& libraries);

/// That of the C library in this process.
std::string glibc_version();

}  // namespace mathcts
