#include "supervision/entry_run.hpp"

#include <fmt/format.h>

#include <utility>

namespace mathcts {

EntryRun::EntryRun(const RunFolder& run, std::size_t index, Supervisor& supervisor,
                   std::unordered_set<std::string> done)
    : run_(run),
      index_(index),
      entry_(run.plan().entries.at(index)),
      supervisor_(supervisor),
      done_(std::move(done)) {
  supervisor_.begin_entry(index_);
  run_.append(event_line({Event::Kind::begin, index_, ""}));
}

void EntryRun::note_once(Event::Kind kind, const std::string& reason) {
  if (noted_ && noted_->kind == kind) return;
  noted_ = Event{kind, index_, reason};
  run_.append(event_line(*noted_));
}

std::optional<Result> EntryRun::offer(std::size_t position, const AnyCase& c) {
  if (!entry_.includes(position) || !in_shard(run_.plan().settings, c)) return std::nullopt;
  ++offered_;
  if (done_.contains(c.id)) return std::nullopt;

  std::optional<Result> result = supervisor_.examine(c);
  if (result) run_.append(case_line(index_, *result));
  if (const std::string& reason = supervisor_.given_up(); !reason.empty()) {
    note_once(Event::Kind::given_up, reason);
  } else if (!result) {
    note_once(Event::Kind::not_run, supervisor_.obstacle());
  }
  return result;
}

std::string EntryRun::finish() {
  if (offered_ != entry_.cases) {
    note_once(Event::Kind::not_run, fmt::format("{} offered {} cases where {} were planned",
                                                entry_.name, offered_, entry_.cases));
  }
  run_.append(event_line({Event::Kind::end, index_, ""}));
  supervisor_.end_entry();
  return noted_ ? noted_->reason : "";
}

}  // namespace mathcts
