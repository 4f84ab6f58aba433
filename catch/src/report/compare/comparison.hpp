// What changed between two runs.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "report/compare/speeds.hpp"
#include "report/summary.hpp"

namespace mathcts::compare {

/// A case has at most one. Those up to `vanished` are regressions.
enum class Kind {
  new_failure,
  offered_failure,
  known_no_longer,
  worse,
  unsupported,
  slower,
  vanished,
  added_failure,
  failure_untried,
  fixed,
  better,
  faster,
  error_grew,
  unit_changed,
  bits_changed,
  added,
};
inline constexpr std::size_t kind_count = 16;

constexpr std::array<std::string_view, kind_count> names(Kind /*tag*/) {
  return {"new failure",
          "was unsupported, and fails",
          "known fault, with a new failure",
          "worse verdict",
          "became unsupported",
          "slower",
          "vanished",
          "added and failing",
          "failed, and is now unsupported",
          "fixed",
          "better verdict",
          "faster",
          "error grew",
          "unit changed",
          "bits changed",
          "added"};
}

constexpr bool is_regression(Kind kind) { return kind <= Kind::vanished; }

/// What a reader is to do about a change. Every output has them in this order.
enum class Section { broken, offered, vanished, regressed, other };
inline constexpr std::array sections{Section::broken, Section::offered, Section::vanished,
                                     Section::regressed, Section::other};

constexpr std::array<std::string_view, sections.size()> names(Section /*tag*/) {
  return {"Passed before, and fails now", "Newly offered, and fails", "Vanished",
          "Other regressions", "Other changes"};
}

constexpr Section section_of(Kind kind) {
  if (kind == Kind::new_failure) return Section::broken;
  if (kind == Kind::offered_failure || kind == Kind::added_failure) return Section::offered;
  if (kind == Kind::vanished) return Section::vanished;
  return is_regression(kind) ? Section::regressed : Section::other;
}

/// The side that lacks the case has a null `judged`.
struct Change {
  CaseRef before;
  CaseRef after;
  SpeedChange speed{};  ///< All 0 unless both sides were timed.

  [[nodiscard]] const CaseRef& latest() const { return after.judged != nullptr ? after : before; }
};

/// Changes of one kind that seem to have one cause.
struct Group {
  Kind kind = Kind::added;
  std::vector<Change> changes;
  Change example;  ///< The smallest case, or the error or the time that changed most.
};

struct Difference {
  std::string name;
  std::string before;
  std::string after;
};

/// A target in both runs, or one that only one of them has.
struct Pair {
  const Row* before = nullptr;
  const Row* after = nullptr;
  std::vector<Group> groups{};  ///< In the order of their kinds, and then the largest first.
  std::size_t unchanged = 0;
  std::vector<Difference> differences{};
  std::vector<std::string> grown{};  ///< The functions whose worst error grew, the most first.

  /// A regression: only the new run has a crash or a hang outside any case.
  [[nodiscard]] bool has_new_fault() const {
    return before != nullptr && after != nullptr && before->fault.empty() && !after->fault.empty();
  }

  [[nodiscard]] std::string label() const;
  [[nodiscard]] std::size_t count(Kind kind) const;
  [[nodiscard]] std::size_t count(Section section) const;
};

/// It points into the two summaries.
struct Comparison {
  const Summary* before = nullptr;
  const Summary* after = nullptr;
  std::vector<Pair> pairs;
  std::vector<std::string> problems;  ///< Why either run cannot be trusted to be whole.
  std::vector<std::string> notes;

  [[nodiscard]] std::size_t regressions() const;

  [[nodiscard]] std::size_t count(Section section) const;

  /// The counts of the first three sections, as a sentence.
  [[nodiscard]] std::string tally() const;

  /// Those of every pair, each after its label.
  [[nodiscard]] std::vector<std::string> grown() const;

  /// 0, no regression; 1, some; 2, there are problems.
  [[nodiscard]] int exit_status() const;
  [[nodiscard]] std::string headline() const;

  /// Such as "pass -> fail", or the two errors.
  [[nodiscard]] static std::string gist(Kind kind, const Change& change);

  /// The message of the side that explains the change.
  [[nodiscard]] std::string message(Kind kind, const Change& change) const;
};

/// Each of `renames` is OLD=NEW. Throws Error on one that names nothing.
Comparison compare_runs(const Summary& before, const Summary& after,
                        const std::vector<std::string>& renames);

}  // namespace mathcts::compare
