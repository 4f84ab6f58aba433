// The subcommands of mathcts. Each file offers its own, with a static Offer.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "run/settings.hpp"

namespace mathcts {

/// What the user typed after a subcommand.
struct Arguments {
  Given given;                     ///< The options of a run, with those of the environment.
  Given own;                       ///< The subcommand's own options. A flag's value is "1".
  std::vector<std::string> words;  ///< Whatever is no option.

  [[nodiscard]] std::vector<std::string> values(std::string_view own_option) const {
    const auto found = own.find(own_option);
    return found == own.end() ? std::vector<std::string>() : found->second;
  }
};

struct OwnOption {
  std::string_view name;  ///< Without its dashes.
  std::string_view hint;  ///< Empty for a flag.
  std::string_view help;
};

struct Example {
  std::string_view purpose;
  std::string_view arguments;  ///< After the command's name.
};

struct Command {
  int order = 0;  ///< Its place in the help.
  std::string_view name;
  std::string_view help;
  std::string_view words{};  ///< What to call them. Empty if it takes none.
  std::string_view words_help{};
  bool needs_words = false;
  std::vector<OwnOption> own{};
  /// The options of a run that it takes, if not all of them.
  std::optional<std::vector<std::string_view>> only{};
  /// It chooses among the tests' cases, so --budget and --rerun-failed mean something to it.
  bool chooses_cases = false;
  /// Its own help for some options of a run. An empty one keeps the option out of the help.
  std::map<std::string_view, std::string_view> reworded{};
  std::vector<Example> examples{};
  std::string_view statuses =
      "0, nothing failed; 1, something failed; 2, it could not do what was asked";
  /// Gives the exit status, or throws Error.
  int (*run)(const Arguments&) = nullptr;
};

struct Offer {
  explicit Offer(const Command& command);
};

// Plain ctest calls these three.

/// Prints the CMake code that adds the entries. If planning fails, it adds one failing test.
int ctest_discover(const std::string& folder);
int ctest_open(const std::string& plan_file);
int ctest_close(const std::string& out, const std::string& attempt);

}  // namespace mathcts
