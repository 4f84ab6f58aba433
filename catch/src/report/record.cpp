#include "report/record.hpp"

#include <fmt/format.h>

#include <unordered_map>

#include "core/text.hpp"
#include "mathcts/hash.hpp"
#include "run/plan_json.hpp"
#include "run/run_folder.hpp"

namespace mathcts {
namespace {

constexpr std::size_t damage_shown = 20;

Plan first_plan(TextFile& in, const fs::path& journal) {
  std::string line;
  in.read_line(line);
  return parse_plan(line, journal.string() + ":1");
}

void start_run(Record& record, Plan plan) {
  RunRecord& run = record.runs.emplace_back();
  run.entries.resize(plan.entries.size());
  run.plan = std::move(plan);
}

EntryRecord& entry_of(RunRecord& run, std::size_t index) {
  if (index >= run.entries.size()) throw Error(fmt::format("the run has no entry {}", index));
  return run.entries[index];
}

void take(RunRecord& run, const Event& event) {
  using Kind = Event::Kind;
  if (event.kind == Kind::cut_short) return run.cut_short.push_back(event.reason);
  if (event.kind == Kind::closed || event.kind == Kind::resumed) {
    run.closed = event.kind == Kind::closed;
    if (run.closed) return;
    for (EntryRecord& entry : run.entries) entry.given_up = entry.not_run = "";
    return;
  }
  EntryRecord& entry = entry_of(run, event.entry);
  entry.begun = true;
  if (event.kind == Kind::fault) entry.faults.push_back(event);
  if (event.kind == Kind::given_up) entry.given_up = event.reason;
  if (event.kind == Kind::not_run && entry.not_run.empty()) entry.not_run = event.reason;
}

void take(Record& record, CaseLine& line, std::uint64_t offset) {
  EntryRecord& entry = entry_of(record.runs.back(), line.entry);
  entry.begun = true;
  Judged judged{.key = CaseKey(std::move(line.id)),
                .readings = {},
                .bits = line.digest.empty() ? 0 : hash_text(1, line.digest),
                .offset = offset,
                .seconds = line.seconds,
                .verdict = line.verdict,
                .surveyed = !line.survey.worst_input.empty(),
                .timed = line.timing.has_value()};
  if (!line.properties.empty())
    judged.properties = &*record.properties.insert(line.properties).first;
  for (const Finding& finding : line.findings) {
    if (!finding.error || !finding.limit) continue;
    const Gauge& gauge = *record.gauges.insert({finding.check, finding.unit, *finding.limit}).first;
    judged.readings.push_back({&gauge, *finding.error});
  }
  entry.cases.push_back(std::move(judged));
}

/// False if the line begins another run.
bool take(Record& record, std::string_view line, std::uint64_t offset) {
  auto parsed = parse_line(line);
  if (auto* judged = std::get_if<CaseLine>(&parsed)) {
    take(record, *judged, offset);
  } else if (const auto* event = std::get_if<Event>(&parsed)) {
    if (event->kind == Event::Kind::merged) {
      record.merged = true;
    } else {
      take(record.runs.back(), *event);
    }
  }
  return !std::holds_alternative<NextRun>(parsed);
}

void fold_repeats(std::vector<Judged>& cases) {
  std::unordered_map<std::string_view, Judged*> place;
  std::vector<Judged*> worst;
  for (Judged& judged : cases) {
    Judged*& known = place[judged.id()];
    // Each line of a soak counts the repeats of the earlier ones too.
    if (known == nullptr || judged.verdict > known->verdict ||
        (judged.timed && judged.verdict == known->verdict))
      known = &judged;
  }
  for (Judged& judged : cases) {
    if (place[judged.id()] == &judged) worst.push_back(&judged);
  }
  std::vector<Judged> kept;
  kept.reserve(worst.size());
  for (Judged* judged : worst) kept.push_back(std::move(*judged));
  cases = std::move(kept);
}

}  // namespace

std::size_t RunRecord::missing(std::size_t entry) const {
  if (plan.open_selection && !entries[entry].begun) return 0;
  const std::size_t planned = plan.entries[entry].cases;
  return planned - std::min(planned, entries[entry].cases.size());
}

CaseLine Record::line_of(const Judged& judged) const {
  if (journal) journal->seek(judged.offset);
  if (std::string text; journal && journal->read_line(text)) {
    auto parsed = parse_line(text);
    auto* line = std::get_if<CaseLine>(&parsed);
    if (line != nullptr && line->id == judged.id()) return std::move(*line);
  }
  throw Error(fmt::format("{} changed while it was being read", path.string()));
}

std::vector<Plan> read_plans(const fs::path& journal) {
  TextFile in = open_journal(journal);
  std::vector<Plan> plans{first_plan(in, journal)};
  std::size_t number = 1;
  for (std::string line; in.read_line(line);) {
    ++number;
    if (line.find("\"format\"") == std::string::npos) continue;
    try {
      if (!std::holds_alternative<NextRun>(parse_line(line))) continue;
    } catch (const Error&) {
      continue;  // read_record reports it.
    }
    plans.push_back(parse_plan(line, fmt::format("{}:{}", journal.string(), number)));
  }
  return plans;
}

Record read_record(const fs::path& journal) {
  Record record;
  record.path = journal;
  TextFile& in = record.journal.emplace(open_journal(journal));
  start_run(record, first_plan(in, journal));

  std::uint64_t next = in.position();
  std::size_t number = 1;
  std::size_t damaged = 0;
  for (std::string line; in.read_line(line);) {
    const std::uint64_t offset = std::exchange(next, in.position());
    const auto where = [&journal, at = ++number] {
      return fmt::format("{}:{}", journal.string(), at);
    };
    try {
      if (trim(line).empty() || take(record, line, offset)) continue;
    } catch (const Error& error) {
      // With no newline after it, this is the line that was being written when the run died.
      if (!in.unterminated() && ++damaged <= damage_shown)
        record.damage.push_back(fmt::format("{} is damaged: {}", where(), error.what()));
      continue;
    }
    start_run(record, parse_plan(line, where()));
  }
  if (damaged > damage_shown) {
    record.damage.push_back(fmt::format("{} has {} damaged lines", journal.string(), damaged));
  }

  for (RunRecord& run : record.runs) {
    for (EntryRecord& entry : run.entries) fold_repeats(entry.cases);
  }
  return record;
}

fs::path journal_in(const fs::path& place) {
  std::error_code unknown;
  return fs::is_regular_file(place, unknown) ? place : place / journal_name;
}

}  // namespace mathcts
