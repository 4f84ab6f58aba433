// One entry's part of the journal, from its begin marker to its end marker.
#pragma once

#include <optional>
#include <string>
#include <unordered_set>

#include "run/journal_line.hpp"
#include "supervision/supervisor.hpp"

namespace mathcts {

class EntryRun {
 public:
  /// `done` has the cases that were judged before the run was resumed.
  EntryRun(const RunFolder& run, std::size_t index, Supervisor& supervisor,
           std::unordered_set<std::string> done);

  /// Takes the test's case at this position. If it is one of this entry's, it is judged and
  /// recorded.
  std::optional<Result> offer(std::size_t position, const AnyCase& c);

  [[nodiscard]] const Entry& entry() const { return entry_; }

  /// Gives why some of the entry's cases were not run, or nothing if all were.
  std::string finish();

 private:
  void note_once(Event::Kind kind, const std::string& reason);

  const RunFolder& run_;
  std::size_t index_;
  const Entry& entry_;
  Supervisor& supervisor_;
  std::unordered_set<std::string> done_;
  std::size_t offered_ = 0;
  std::optional<Event> noted_;
};

}  // namespace mathcts
