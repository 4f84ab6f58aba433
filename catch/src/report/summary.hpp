// The verdict on a whole run.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "report/record.hpp"

namespace mathcts {

/// One target in one run. It points into the Record that it was made from.
struct Part {
  const RunRecord* run = nullptr;
  const Target* target = nullptr;
  std::size_t judged = 0;
};

/// How many cases had each verdict.
struct Counts {
  std::array<std::size_t, verdict_count> by_verdict{};

  void add(Verdict verdict) { ++by_verdict.at(static_cast<std::size_t>(verdict)); }
  [[nodiscard]] std::size_t operator[](Verdict verdict) const {
    return by_verdict.at(static_cast<std::size_t>(verdict));
  }

  /// The cases that ran, which are all but the unsupported ones.
  [[nodiscard]] std::size_t judged() const;
};

struct Row;

struct CaseRef {
  const Row* row = nullptr;
  const Part* part = nullptr;
  const Entry* entry = nullptr;
  const Judged* judged = nullptr;

  /// The command that runs it again, or that runs another case in the same way.
  [[nodiscard]] std::string replay() const { return replay(judged->id()); }
  [[nodiscard]] std::string replay(const std::string& id) const;

  /// The command that writes a reproducer of the case `id` into `folder`.
  [[nodiscard]] std::string repro(const std::string& id, std::string_view folder) const;
};

/// One target on one machine, or over all shards of a run.
struct Row {
  std::string label;
  std::vector<Part> parts;
  Counts counts;
  std::size_t failing = 0;
  std::size_t not_run = 0;
  std::string given_up;
  std::string
      fault;  ///< The first crash or hang outside a case that fails the run, with its replay.
  bool differs = false;  ///< From its like on other devices or machines.

  /// Shards agree on all that decides a verdict, so the first speaks for them.
  [[nodiscard]] const Plan& plan() const { return parts.front().run->plan; }
  [[nodiscard]] const Target& target() const { return *parts.front().target; }

  /// Calls `visit` with a CaseRef for each case, in the order of the plan.
  template <class Visit>
  void for_each_case(Visit visit) const {
    for (const Part& part : parts) {
      for (std::size_t i = 0; i < part.run->entries.size(); ++i) {
        const Entry& entry = part.run->plan.entries[i];
        if (entry.target != part.target->name) continue;
        for (const Judged& judged : part.run->entries[i].cases)
          visit(CaseRef{this, &part, &entry, &judged});
      }
    }
  }
};

struct Summary {
  const Record* record = nullptr;
  std::vector<Row> rows;
  std::vector<std::string> problems;  ///< Why the run is not what was asked for.
  std::vector<std::string> notes;     ///< What a reader should know, whatever the verdict.
  std::vector<std::string> outliers;  ///< How each device or machine that stands out does so.
  std::size_t judged = 0;
  std::size_t failing = 0;
  std::size_t gpus = 0;

  /// 0, nothing failed; 1, something did; 2, there are problems.
  [[nodiscard]] int exit_status() const;

  /// The verdict in one line.
  [[nodiscard]] std::string headline() const;

  /// Where, when and with which options it ran, in one line.
  [[nodiscard]] std::string byline() const;

  /// The problems, and the targets that were given up or had a fault outside a case.
  [[nodiscard]] std::vector<std::string> troubles() const;
};

Summary summarise(const Record& record);

/// The order in which tables show the verdicts.
inline constexpr std::array table_verdicts{
    Verdict::pass,    Verdict::warning,     Verdict::fail,          Verdict::crash,
    Verdict::timeout, Verdict::unsupported, Verdict::known_failure, Verdict::unexpected_pass};

/// "given up after ...", for a row that was.
std::string given_up_text(const Row& row);

}  // namespace mathcts
