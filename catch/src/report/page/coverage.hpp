// What a run covered, by library, area, routine and precision.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "report/summary.hpp"

namespace mathcts::page {

struct RoutineCoverage {
  std::map<std::string_view, Counts> formats;
  std::size_t judged = 0;
  double longest = 0;  ///< The largest dimension of any case that was judged. 0 if they have none.
};

struct AreaCoverage {
  std::map<std::string_view, RoutineCoverage> routines;
  double batch = 0;       ///< The largest. 0 if its cases have no batches.
  bool threaded = false;  ///< A test of threads ran.
};

/// The targets that are one library on one kind of device, such as the eight GPUs of a node.
struct Library {
  std::vector<const Row*> rows;
  std::map<std::string_view, AreaCoverage> areas;
  Counts counts;
  std::size_t failing = 0;

  [[nodiscard]] const Target& target() const { return rows.front()->target(); }

  /// "fftw 3.3.10". One that gives no version is named by its file.
  [[nodiscard]] std::string name() const;

  /// "NVIDIA H200", with the count if there are several.
  [[nodiscard]] std::string devices() const;

  /// Both of those.
  [[nodiscard]] std::string title() const { return name() + " on " + devices(); }
};

/// Those with failures come first, then those on GPUs, then those with the most cases.
std::vector<Library> libraries_of(const Summary& summary);

}  // namespace mathcts::page
