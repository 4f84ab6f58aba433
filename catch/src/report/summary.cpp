#include "report/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "core/text.hpp"
#include "report/peers.hpp"

namespace mathcts {
namespace {

/// The replay command, with other words in place of `check`.
std::string command_with(std::string_view words, const Part& part, const std::string& id) {
  std::string command = replay_command(part.run->plan, *part.target, id);
  const std::string program = shell_word(part.run->plan.command) + ' ';
  constexpr std::string_view check = "check";
  const std::size_t at = command.find(fmt::format("{}{} --target ", program, check));
  return command.replace(at + program.size(), check.size(), words);
}

/// The shards of a target make one row, as in a run that was never split.
std::vector<Row> rows_of(const Record& record) {
  std::set<std::string> hosts;
  for (const RunRecord& run : record.runs) hosts.insert(run.plan.host.name);
  std::vector<Row> rows;
  std::map<std::string, int> uses;
  for (const RunRecord& run : record.runs) {
    const Settings& settings = run.plan.settings;
    for (const Target& target : run.plan.targets) {
      std::string label = target.name;
      if (settings.shards == 1) {
        if (hosts.size() > 1) label += " on " + run.plan.host.name;
        if (const int use = ++uses[label]; use > 1) label += fmt::format(" (run {})", use);
      } else if (record.runs.size() == 1 && !record.merged) {
        label += fmt::format(" shard {}/{}", settings.shard, settings.shards);
      }
      const auto known =
          settings.shards == 1 ? rows.end() : std::ranges::find(rows, label, &Row::label);
      Row& row = known == rows.end() ? rows.emplace_back() : *known;
      row.label = label;
      row.parts.push_back({&run, &target});
    }
  }
  return rows;
}

void take_fault(const Event& event, const CaseRef& place, Row& row, Summary& summary) {
  const std::string what =
      fmt::format("{} had a fault outside any case: {}", row.label, event.reason);
  if (event.known && !row.plan().settings.fails_run(Verdict::known_failure)) {
    summary.notes.emplace_back(first_line(what));
  } else if (row.fault.empty()) {
    row.fault = fmt::format("{}\nreplay: {}", what, place.replay(event.after));
  }
}

void tally(Part& part, Row& row, Summary& summary) {
  const RunRecord& run = *part.run;
  const Settings& settings = run.plan.settings;
  std::size_t unexplained = 0;
  std::string reason;
  for (std::size_t i = 0; i < run.entries.size(); ++i) {
    if (run.plan.entries[i].target != part.target->name) continue;
    const EntryRecord& seen = run.entries[i];
    const std::size_t missing = run.missing(i);
    row.not_run += missing;
    if (seen.given_up.empty()) unexplained += missing;
    if (row.given_up.empty()) row.given_up = seen.given_up;
    if (reason.empty() && missing > 0) reason = seen.not_run;
    for (const Event& event : seen.faults)
      take_fault(event, {&row, &part, &run.plan.entries[i]}, row, summary);
    for (const Judged& judged : seen.cases) {
      row.counts.add(judged.verdict);
      if (judged.verdict != Verdict::unsupported) ++part.judged;
      if (settings.fails_run(judged.verdict)) ++row.failing;
    }
  }
  if (unexplained == 0) return;
  summary.problems.push_back(fmt::format(
      "the run is unfinished: {} on {} not run{}{}", counted(unexplained, "case"), row.label,
      row.parts.size() > 1 ? fmt::format(" in shard {}", settings.shard) : "",
      reason.empty() ? "" : "; " + reason));
}

/// A GPU counts once, however many runtimes or shards judged it.
std::size_t count_gpus(const std::vector<Row>& rows, const RunRecord* run,
                       const std::string& runtime) {
  std::set<std::string> gpus;
  for (const Row& row : rows) {
    for (const auto& [its_run, target, judged] : row.parts) {
      if (run != nullptr && (its_run != run || target->runtime != runtime)) continue;
      if (!target->is_gpu() || judged == 0) continue;
      const Device& device = target->description.device;
      gpus.insert(device.uuid.empty() ? its_run->plan.host.name + target->name : device.uuid);
    }
  }
  return gpus.size();
}

/// False if only ctest's labels, or the split into shards, left the target without a case. One for
/// which the selection has none is refused before a run begins.
bool was_due(const RunRecord& run, const std::string& name, bool merged) {
  const Plan& plan = run.plan;
  if (plan.settings.shards > 1 && !merged) return false;
  const bool optional = plan.open_selection && plan.filter_picks_targets;
  for (std::size_t i = 0; i < plan.entries.size(); ++i) {
    if ((run.entries[i].begun || !optional) && plan.target(plan.entries[i].target).answers_to(name))
      return true;
  }
  return false;
}

/// A target with no case judged is noted, and is a problem if the user named it.
void review_unjudged(const RunRecord& run, Summary& summary) {
  std::vector<const Row*> tried;
  for (const Row& row : summary.rows) {
    if (std::ranges::count(row.parts, &run, &Part::run) == 0) continue;
    if (row.counts.judged() > 0 || row.not_run > 0) {
      tried.push_back(&row);
    } else {
      summary.notes.push_back("no case was judged on " + row.label);
    }
  }
  for (const std::string& name : run.plan.settings.named_targets()) {
    const auto named = [&name](const Row* row) { return row->target().answers_to(name); };
    if (std::ranges::any_of(tried, named) || !was_due(run, name, summary.record->merged)) continue;
    summary.problems.push_back(
        fmt::format("the target {} was named, but no case was judged on it: the selection has none "
                    "that it supports. report.html says why, under \"Not tested\"",
                    name));
  }
}

void review(const RunRecord& run, Summary& summary) {
  if (summary.judged > 0) review_unjudged(run, summary);
  const Plan& plan = run.plan;
  summary.problems.insert(summary.problems.end(), run.cut_short.begin(), run.cut_short.end());
  // Each case of a soak has a line long before the end.
  const bool soak = !plan.entries.empty() && plan.entries.front().test.starts_with("soak_");
  if ((plan.open_selection || soak) && !run.closed) {
    summary.problems.push_back(
        fmt::format("the run is unfinished: it was never closed on {}", plan.host.name));
  }
  for (const auto& [runtime, expected] : plan.settings.expect) {
    const std::size_t judged = count_gpus(summary.rows, &run, runtime);
    if (judged != static_cast<std::size_t>(expected)) {
      summary.problems.push_back(fmt::format("--expect {}={}, but on {} it judged {}", runtime,
                                             expected, plan.host.name, counted(judged, "GPU")));
    }
  }
  for (const Absence& absence : plan.absent) {
    (absence.broken ? summary.problems : summary.notes)
        .push_back(fmt::format("{} was not tested: {}", absence.runtime, absence.why));
  }
  // First, since they say what the run left out, and a short report shows only a few notes.
  summary.notes.insert(summary.notes.begin(), plan.warnings.begin(), plan.warnings.end());
  for (const Target& target : plan.targets) {
    for (const std::string& warning : target.description.warnings) {
      summary.notes.push_back(fmt::format("{}: {}", target.name, warning));
    }
    if (target.description.provisional) {
      summary.notes.push_back(target.name +
                              ": provisional, as its adapter has never met real hardware");
    }
  }
}

/// One shard may be judged by itself, but a merge that has some of them must have them all.
void review_shards(const Record& record, Summary& summary) {
  const Settings& first = record.runs.front().plan.settings;
  if (first.shards <= 1) return;
  if (record.runs.size() == 1 && !record.merged) {
    summary.notes.push_back(fmt::format("this is only shard {} of {}", first.shard, first.shards));
    return;
  }
  std::set<int> missing;
  for (int shard = 1; shard <= first.shards; ++shard) missing.insert(shard);
  for (const RunRecord& run : record.runs) missing.erase(run.plan.settings.shard);
  if (!missing.empty()) {
    summary.problems.push_back(fmt::format("the run is unfinished: of {} shards it lacks {}",
                                           first.shards, fmt::join(missing, ", ")));
  }
}

}  // namespace

std::size_t Counts::judged() const {
  return std::accumulate(by_verdict.begin(), by_verdict.end(), std::size_t{0}) -
         (*this)[Verdict::unsupported];
}

int Summary::exit_status() const {
  if (!problems.empty()) return 2;
  const bool abandoned = std::ranges::any_of(
      rows, [](const Row& r) { return !r.given_up.empty() || !r.fault.empty(); });
  return failing > 0 || abandoned ? 1 : 0;
}

std::string Summary::headline() const {
  constexpr std::array words{"PASS", "FAIL", "INCOMPLETE"};
  return fmt::format("{}: {} judged, {} failed. {}",
                     words.at(static_cast<std::size_t>(exit_status())), counted(judged, "case"),
                     failing, gpus == 0 ? "No GPU was judged." : counted(gpus, "GPU") + " judged.");
}

std::string Summary::byline() const {
  const Plan& plan = record->runs.front().plan;
  const Settings& settings = plan.settings;
  std::set<std::string> hosts;
  for (const RunRecord& run : record->runs) hosts.insert(run.plan.host.name);
  return fmt::format("Level {}, seed {}{}{}, on {}, from {}, by mathcts {}",
                     name_of(settings.level), settings.seed,
                     settings.tags.empty() ? "" : ", tags " + settings.tags,
                     settings.strict ? ", strict" : "",
                     hosts.size() == 1 ? plan.host.name : counted(hosts.size(), "machine"),
                     plan.started, plan.suite);
}

std::vector<std::string> Summary::troubles() const {
  std::vector<std::string> all = problems;
  for (const Row& row : rows) {
    if (!row.given_up.empty()) all.push_back(given_up_text(row));
    if (!row.fault.empty()) all.push_back(row.fault);
  }
  return all;
}

std::string given_up_text(const Row& row) {
  return fmt::format("{} was given up, with {} not run: {}", row.label,
                     counted(row.not_run, "case"), row.given_up);
}

Summary summarise(const Record& record) {
  Summary summary;
  summary.problems = record.damage;
  summary.record = &record;
  summary.rows = rows_of(record);
  for (Row& row : summary.rows) {
    for (Part& part : row.parts) tally(part, row, summary);
    summary.judged += row.counts.judged();
    summary.failing += row.failing;
  }
  for (const RunRecord& run : record.runs) review(run, summary);
  summary.outliers = find_outliers(record, summary.rows);
  review_shards(record, summary);
  summary.gpus = count_gpus(summary.rows, nullptr, "");
  if (summary.judged == 0)
    summary.problems.emplace_back(
        "no case was judged; report.html, or `mathcts check` with one of the ids, says why");

  for (std::vector<std::string>* texts : {&summary.notes, &summary.problems}) {
    std::set<std::string> said;
    std::erase_if(*texts, [&said](const std::string& text) { return !said.insert(text).second; });
  }
  return summary;
}

std::string CaseRef::replay(const std::string& id) const {
  // What fails in a benchmark may do so only after many calls.
  std::string words = "check";
  if (entry->test.starts_with("bench_"))
    words = fmt::format("bench --level {}", name_of(part->run->plan.settings.level));
  if (entry->test.starts_with("soak_")) words = "soak --for 1m";
  return command_with(words, *part, id);
}

std::string CaseRef::repro(const std::string& id, std::string_view folder) const {
  return command_with("repro --out " + shell_word(folder), *part, id);
}

}  // namespace mathcts
