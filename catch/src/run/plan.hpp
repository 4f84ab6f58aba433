// Everything that a run should contain. It is the first line of the journal.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "core/host.hpp"
#include "mathcts/adapter.hpp"
#include "mathcts/area.hpp"
#include "run/settings.hpp"

namespace mathcts {

inline constexpr int journal_format = 1;

/// A profile entry, as a report shows it.
struct RuleNote {
  std::string origin;
  std::string kind;
  std::string says;
  std::string source;
  bool provisional = false;
};

struct Target {
  std::string name;
  std::string runtime;
  std::string adapter;  ///< Differs from the runtime for one that --load made.
  std::vector<std::string> areas;
  Description description;
  std::map<std::string, std::string> files;  ///< Each file that it loaded, with its digest.
  std::vector<RuleNote> rules;
  bool soaks =
      false;  ///< `mathcts soak` uses it when no target is named. The journal does not say.

  [[nodiscard]] bool is_gpu() const { return description.device.kind == "gpu"; }

  /// True if its library is made to use other kernels than it would pick on this host.
  [[nodiscard]] bool has_other_kernels() const { return !description.variables.empty(); }

  /// As --target takes it: the target's own name, or its runtime's.
  [[nodiscard]] bool answers_to(std::string_view word) const {
    return word == name || word == runtime;
  }
};

/// A runtime that gave no target.
struct Absence {
  std::string runtime;
  std::string why;
  std::string how;
  bool broken = false;  ///< It is there, and did not answer.
};

/// A stretch of one test's cases on one target: what ctest runs as one test.
struct Entry {
  std::string name;
  std::string target;
  std::string test;
  std::vector<std::string> tags;
  std::size_t first = 0;  ///< Positions in the test's own order. `last` is one past the end.
  std::size_t last = 0;
  std::vector<std::size_t> skipped;  ///< Positions sampled out, or that another entry or shard has.
  [[nodiscard]] bool includes(std::size_t position) const {
    return position >= first && position < last && !std::ranges::binary_search(skipped, position);
  }
  std::size_t cases = 0;  ///< How many are left to judge.
  std::string digest;     ///< Of their ids.
  double cost = 0;
};

struct Plan {
  int format = journal_format;
  std::string run;      ///< Unique to the run.
  std::string attempt;  ///< Unique to each start or resumption of it.
  std::string suite;
  std::string started;
  std::string command;  ///< The mathcts program, for replays.

  /// True if another program's filter picks among the entries, as plain ctest's and Catch2's do.
  /// The run then consists of the entries that began.
  bool open_selection = false;
  bool filter_picks_targets = true;  ///< That filter may leave out a target, as ctest's labels can.

  Host host;
  std::map<std::string, std::string> environment;  ///< The variables that can change a result.
  Settings settings;
  std::map<std::string, std::string> profiles;  ///< With their digests.
  std::vector<Target> targets;
  std::vector<Absence> absent;
  std::vector<std::string> warnings;
  std::vector<Entry> entries;
  /// The ids of each test whose cases were named one by one, and do not come from its body.
  std::map<std::string, std::vector<std::string>> listed;

  /// Throws Error if there is none of that name.
  [[nodiscard]] const Target& target(const std::string& name) const;
};

/// A hash assigns the cases that cost less than this to shards. The planner deals out the others.
inline constexpr double long_case_seconds = 0.02;

/// False if the hash puts the case in another part than --shard asks for. A long case is in this
/// part unless its entry skips it.
bool in_shard(const Settings& settings, const AnyCase& c);

/// The command that runs one case again, as it ran here.
std::string replay_command(const Plan& plan, const Target& target, const std::string& id);

}  // namespace mathcts
