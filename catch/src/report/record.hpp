// A journal, read back. Every report is made from this and from nothing else.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/text_file.hpp"
#include "report/case_index.hpp"
#include "run/journal_line.hpp"
#include "run/plan.hpp"

namespace mathcts {

/// What an error was held against. Many cases share each.
struct Gauge {
  std::string check;
  std::string unit;
  double limit = 0;

  auto operator<=>(const Gauge&) const = default;
};

struct Reading {
  const Gauge* gauge = nullptr;
  double error = 0;
};

/// The little of a case that stays in memory. `Record::line_of` gives the rest.
struct Judged {
  CaseKey key;
  std::vector<Reading> readings;
  std::uint64_t bits = 0;  ///< Equal for equal outputs. 0 if the output was not recorded.
  std::uint64_t offset = 0;
  double seconds = 0;
  Verdict verdict = Verdict::pass;
  bool surveyed = false;  ///< It tried a function on many inputs.
  bool timed = false;
  const Properties* properties = nullptr;  ///< Null unless it is a probe.

  [[nodiscard]] const std::string& id() const { return key.id(); }
  [[nodiscard]] const IndexedCase& about() const { return key.about(); }
  [[nodiscard]] const CaseShape& shape() const { return *about().shape; }
};

struct EntryRecord {
  bool begun = false;
  std::string given_up;       ///< Why, in the latest attempt.
  std::string not_run;        ///< The first reason for leaving a case out, in the latest attempt.
  std::vector<Event> faults;  ///< Outside any case.
  std::vector<Judged> cases;
};

struct RunRecord {
  Plan plan;
  std::vector<EntryRecord> entries;  ///< In step with the plan's.
  bool closed = false;
  std::vector<std::string> cut_short{};  ///< Why a soak ended before its time.

  /// How many of an entry's cases belong to the run and have no line.
  [[nodiscard]] std::size_t missing(std::size_t entry) const;
};

struct Record {
  std::vector<RunRecord> runs;      ///< Several if the journal was merged.
  std::vector<std::string> damage;  ///< Lines that could not be read, other than a torn last one.
  bool merged = false;              ///< `mathcts report` put it together, so it claims to be whole.
  std::set<Gauge> gauges;
  std::set<Properties> properties;

  fs::path path;
  mutable std::optional<TextFile> journal;

  /// Reads the case's line again. Messages would be most of a failing run's memory.
  [[nodiscard]] CaseLine line_of(const Judged& judged) const;
};

/// Throws Error if the file cannot be read, or is no journal. A case that was recorded more than
/// once keeps its worst verdict.
Record read_record(const fs::path& journal);

/// The first line of each run in the journal.
std::vector<Plan> read_plans(const fs::path& journal);

/// The journal that a user means by a run's folder, or by the file itself.
fs::path journal_in(const fs::path& place);

}  // namespace mathcts
