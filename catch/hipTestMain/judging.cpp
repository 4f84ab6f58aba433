#include "judging.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "core/areas.hpp"
#include "core/text.hpp"

namespace mathcts {
namespace {

constexpr std::size_t failures_shown = 3;
constexpr std::size_t lines_shown = 4;
constexpr std::size_t longest_line = 400;

std::string in_short(const Result& result, const std::string& replay) {
  std::string text = fmt::format("{} on {}: {}", name_of(result.verdict), result.target, result.id);
  std::vector<std::string> lines = split(result.message, "\n");
  lines.resize(std::min(lines.size(), lines_shown));
  for (const std::string& line : lines) text += "\n  " + one_line(clipped(line, longest_line));
  return fmt::format("{}{}{}\n", text, replay_lead, replay);
}

}  // namespace

Judging::Judging(const RunFolder& run, std::span<const std::size_t> entries, Entries whose)
    : run_(run), whose_(whose), earlier_(run) {
  for (const std::size_t index : entries)
    by_test_[run.plan().entries.at(index).test].push_back(index);
}

void Judging::begin_entries(std::size_t position) {
  const Plan& plan = run_.plan();
  while (!waiting_.empty() && plan.entries[waiting_.front()].first <= position) {
    const std::size_t index = waiting_.front();
    waiting_.pop_front();
    if (whose_ == Entries::shared && !run_.take(index)) continue;
    const std::string& target = plan.entries[index].target;
    auto supervisor =
        supervisors_
            .try_emplace(target, run_, plan.target(target),
                         [this](const std::string& note) { run_.note_progress(note); })
            .first;
    begun_.emplace_back(run_, index, supervisor->second, earlier_.of(index));
  }
}

void Judging::end_entries(std::size_t position) {
  begun_.remove_if([&](EntryRun& begun) {
    if (begun.entry().last > position) return false;
    if (std::string reason = begun.finish(); !reason.empty()) gaps_.push_back(std::move(reason));
    return true;
  });
}

void Judging::run(const RegisteredTest& test) {
  const std::vector<std::size_t>& entries = by_test_[test.name];
  if (entries.empty()) SKIP("no selected target has a selected case in this test");
  waiting_.assign(entries.begin(), entries.end());
  begun_.clear();
  gaps_.clear();
  position_ = 0;
  if (whose_ == Entries::own) begin_entries(SIZE_MAX);

  const std::size_t before = judged_;
  last_unsupported_ = "its cases were judged by another process, or before the run was resumed";
  if (const auto listed = run_.plan().listed.find(test.name); listed != run_.plan().listed.end()) {
    for (const std::string& id : listed->second) CHECK_THAT(take(id), Conforms());
  } else {
    test.body();
  }
  // If the test had fewer cases than were planned, its last entries are still open or waiting.
  begin_entries(SIZE_MAX);
  end_entries(SIZE_MAX);
  for (const std::string& reason : gaps_) FAIL_CHECK("some cases were not run: " << reason);
  if (gaps_.empty() && judged_ == before) SKIP("no case was judged: " << last_unsupported_);
}

void Judging::finish() {
  for (auto& entry : supervisors_) entry.second.dismiss_worker();
}

std::string Judging::first_failures() const {
  if (failing_ <= failures_shown) return first_failures_;
  const std::string& out = settings().out;
  return fmt::format("{}{} failed too{}\n", first_failures_,
                     counted(failing_ - failures_shown, "more case"),
                     out.empty() ? "." : fmt::format("; the reports in {} have them all.", out));
}

Outcome Judging::take(const std::string& id) {
  const std::size_t position = position_++;
  end_entries(position);
  begin_entries(position);
  Outcome outcome{id, {}};
  const auto wants = [position](const EntryRun& begun) { return begun.entry().includes(position); };
  if (std::ranges::none_of(begun_, wants)) return outcome;
  const AnyCase c = parse_case(id);
  for (EntryRun& entry : begun_) {
    const std::optional<Result> result = entry.offer(position, c);
    if (!result) continue;
    if (result->verdict == Verdict::unsupported) {
      last_unsupported_ = result->message;
    } else {
      ++judged_;
    }
    if (!settings().fails_run(result->verdict)) continue;
    const std::string replay = replay_command(run_.plan(), run_.plan().target(result->target), id);
    if (++failing_ <= failures_shown) first_failures_ += in_short(*result, replay);
    outcome.complaints.push_back(fmt::format("{} on {}: {}{}{}", name_of(result->verdict),
                                             result->target, result->message, replay_lead, replay));
  }
  return outcome;
}

}  // namespace mathcts
