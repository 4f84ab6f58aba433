// Runs the built programs as a user would, in a folder of the test's own.
#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace selftest {

using Json = nlohmann::json;

struct Ran {
  int status = -1;
  std::string out;
  std::string err;
};

/// In a command, these are set: $mathcts, $tests, $ctest, $junitparser, $build, $library and
/// $planted: the planted library, and the options that make it the only target, under the name
/// "planted".
class Workspace {
 public:
  Workspace();
  ~Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  /// What it printed is shown if the next assertions fail.
  [[nodiscard]] Ran sh(const std::string& command) const;
  [[nodiscard]] int status(const std::string& command) const { return sh(command).status; }

  [[nodiscard]] std::filesystem::path path(const std::string& name) const { return folder_ / name; }
  [[nodiscard]] std::string read(const std::string& name) const;
  void write(const std::string& name, const std::string& text) const;

  /// Makes bin/mathcts here, whose only runtime is this planted adapter, under the name "planted".
  void plant_adapter(const std::string& name, const std::string& area) const;

  /// Compiles C into a shared library. Throws if that fails.
  void library(const std::string& name, const std::string& source,
               const std::string& flags = "") const;

  [[nodiscard]] std::vector<Json> journal(const std::string& out = "out") const;

  /// The lines of the journal that have a verdict: all, or those with this one.
  [[nodiscard]] std::vector<Json> cases(const std::string& verdict = "",
                                        const std::string& out = "out") const;

  /// What an XPath expression gives on the folder's junit.xml.
  [[nodiscard]] std::string junit(const std::string& xpath, const std::string& out = "out") const;

  /// The processes that were started in this workspace and are still there.
  [[nodiscard]] std::vector<std::string> survivors() const;

 private:
  std::filesystem::path folder_;
};

/// True if the condition comes to hold within some seconds.
bool eventually(const std::function<bool()>& condition);

/// Leaves out the tests of FFT features that the planted libraries lack.
inline const std::string no_features =
    "~[planar]~[callback]~[scale]~[kind]~[half]~[negative]~[batch-shape]~[full-spectrum]~[work-"
    "area]~[graph]~[measure]~[huge]";

/// Before a command, this lets PLANTED name the faults of planted/system.cpp.
inline const std::string planted_system =
    " ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 "
    "LD_PRELOAD=$build/lib/selftest/libplanted_system.so ";

/// Options that select about 80 quick cases, lengths 1 to 20, on each target.
inline const std::string quick = " --level smoke --tags '[length][c2c][f32]~[large]' --out out ";

}  // namespace selftest
