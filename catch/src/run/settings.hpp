// The options of a run. One table serves the mathcts command, the Catch2 binary and the
// environment.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mathcts/level.hpp"
#include "mathcts/verdict.hpp"

namespace mathcts {

struct Load {
  std::string name;
  std::string kind;
  std::vector<std::string> libraries;

  /// As --load takes it.
  [[nodiscard]] std::string text() const;
};

struct Settings {
  std::vector<std::string> targets;
  std::string tags;
  Level level = Level::standard;
  std::string out;  ///< Absolute, or empty if none was given.
  std::uint64_t seed = 1;
  int jobs = 0;  ///< 0 leaves it to the machine.
  double timeout = 60;
  bool strict = false;
  std::vector<std::string> profiles;
  std::vector<Load> loads;
  int shard = 1;
  int shards = 1;
  bool resume = false;
  std::map<std::string, int> expect;
  std::vector<Verdict> fail_on;
  int repeat = 1;
  std::string junit = "cases";
  double budget = 0;         ///< In seconds. 0 if there is none.
  int budget_cores = 0;      ///< How many cores the budget was planned for.
  std::string rerun_failed;  ///< The earlier run's folder or journal, absolute. Empty if none.

  [[nodiscard]] bool fails_run(Verdict verdict) const;

  /// What the user asked to have judged: each --target, or else each --load.
  [[nodiscard]] std::vector<std::string> named_targets() const;
};

struct Option {
  enum class Arity { flag, one, many };

  std::string_view name;  ///< Without its dashes.
  std::string_view hint;
  std::string_view help;
  Arity arity;
  std::string_view separators;  ///< Between several values in its environment variable.
  void (*apply)(Settings&, std::span<const std::string>);

  /// MATHCTS_FAIL_ON for fail-on.
  [[nodiscard]] std::string variable() const;
};

std::span<const Option> options();

/// The values that were given, as text, by the option's name. A flag's value is "1".
using Given = std::map<std::string, std::vector<std::string>, std::less<>>;

/// Adds, from the environment, each option that the command line left out.
Given with_environment(Given given);

/// The seconds in a number with s, m or h. Throws Error, with the option's name, on any other text.
double parse_duration(std::string_view option, std::string_view text);

/// Throws Error, with the option's name, on a bad value.
Settings apply_options(const Given& given, Settings settings = {});

}  // namespace mathcts
