// mathcts bench: times cases one at a time, each with its device to itself.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "benchmarks.hpp"
#include "closing.hpp"
#include "commands.hpp"
#include "core/areas.hpp"
#include "core/text.hpp"
#include "run/case_list.hpp"
#include "run/timing.hpp"
#include "selection/planning.hpp"
#include "status_line.hpp"
#include "supervision/entry_run.hpp"

namespace mathcts {
namespace {

std::vector<Test> selection(const Arguments& arguments, const Settings& settings) {
  const std::vector<std::string> lists = arguments.values("from");
  if (arguments.words.empty() && lists.empty()) return bench::benchmarks(settings);
  if (!settings.tags.empty()) throw Error("--tags cannot stand beside cases that are named");
  std::vector<std::string> ids;
  for (const std::string& list : lists) {
    const auto listed = read_case_list(list);
    ids.insert(ids.end(), listed.begin(), listed.end());
  }
  for (const std::string& word : arguments.words) ids.push_back(canonical_id(trim(word)));
  std::set<std::string> seen;
  std::erase_if(ids, [&seen](const std::string& id) { return !seen.insert(id).second; });
  if (ids.empty()) throw Error("no case was given; `mathcts bench --list` shows some");
  return bench::named_benchmarks(ids);
}

constexpr std::string_view row_format = "{:<{}} {:>8} {:>6} {:>15} {:>7} {:>7}{}\n";

void print(const Result& result, std::size_t width) {
  if (!result.timing) {
    fmt::print("{:<{}} {}: {}\n", result.id, width, name_of(result.verdict),
               first_line(result.message));
    return;
  }
  std::string others;
  for (const char* phase : {"plan", "replan", "first", "upload", "download"}) {
    if (const auto found = result.timing->phases.find(phase); found != result.timing->phases.end())
      others += fmt::format("  {} {}", phase, duration_text(median(found->second)));
  }
  const auto measured = std::ranges::find_if(
      result.findings, [](const Finding& f) { return f.error && f.unit != count_unit; });
  if (measured != result.findings.end())
    others += fmt::format("  error {:.3g} in {}", measured->error.value_or(0), measured->unit);
  const Speed speed = speed_of(*result.timing);
  const auto percent = [](double share) { return fmt::format("{:.1f}%", 100 * share); };
  fmt::print(row_format, result.id, width, duration_text(speed.seconds), percent(speed.spread),
             rate_text(speed), fmt::format("{:.1f}", speed.gbytes), percent(speed.share_of_copy),
             others);
}

/// The speed of a machine wanders, and that of a process depends on where its memory lies. So the
/// cases are timed in rounds, each in a new process, and the last round records them.
void time_target(const RunFolder& run, const Target& target, const std::vector<Test>& tests) {
  const Plan& plan = run.plan();
  std::map<std::size_t, std::span<const std::string>> entries;
  std::size_t width = target.name.size();
  for (std::size_t i = 0; i < plan.entries.size(); ++i) {
    if (plan.entries[i].target != target.name) continue;
    entries[i] = std::ranges::find(tests, plan.entries[i].test, &Test::name)->ids;
    for (const std::string& id : entries[i]) width = std::max(width, id.size());
  }

  Supervisor supervisor(run, target, [](const std::string& /*progress*/) {}, Purpose::benchmark);
  supervisor.begin_entry(entries.begin()->first);
  StatusLine line;
  for (int round = 1; round < plan.settings.repeat; ++round) {
    for (const auto& [index, ids] : entries) {
      for (const std::string& id : ids) {
        line.show(
            fmt::format("{}, round {} of {}: {}", target.name, round, plan.settings.repeat, id));
        supervisor.examine(parse_case(id));
      }
    }
    supervisor.dismiss_worker();
  }
  line.clear();

  fmt::print(row_format, target.name, width, "median", "spread", "rate", "GB/s", "of copy", "");
  for (const auto& [index, ids] : entries) {
    EntryRun entry(run, index, supervisor, {});
    for (std::size_t position = 0; const std::string& id : ids) {
      if (const auto result = entry.offer(position++, parse_case(id))) print(*result, width);
      static_cast<void>(std::fflush(stdout));
    }
    entry.finish();
  }
  supervisor.dismiss_worker();
}

int bench_command(const Arguments& arguments) {
  std::vector<Test> tests = selection(arguments, apply_options(arguments.given));
  if (arguments.own.contains("list")) {
    for (const Test& test : tests) {
      for (const std::string& id : test.ids) fmt::print("{}\n", id);
    }
    return 0;
  }
  if (!fs::exists(worker_program(Purpose::benchmark)))
    throw Error("this mathcts was built without Google Benchmark; install it and build again");
  // The environment may hold these for the tests.
  Given given = arguments.given;
  for (const char* option : {"resume", "shard", "jobs"}) given.erase(option);
  given.try_emplace("repeat", std::vector<std::string>{"3"});
  const bool named = !arguments.words.empty() || arguments.own.contains("from");
  const Plan plan =
      make_plan(given, {.default_out = named ? "" : fs::absolute("mathcts-results/bench"),
                        .split = false,
                        .every_kernel = false,
                        .tests = [&tests](const auto&...) { return tests; }});
  for (const Test& test : tests) {
    if (named && std::ranges::count(plan.entries, test.name, &Entry::test) == 0)
      throw Error(fmt::format("{} is of an area that no selected target has", test.ids.front()));
  }
  const RunFolder run = open_run(plan);
  for (const Target& target : run.plan().targets) {
    if (&target != &run.plan().targets.front()) fmt::print("\n");
    time_target(run, target, tests);
  }
  return close_run(run, true, stdout);
}

const Offer bench_offer(
    {.order = 70,
     .name = "bench",
     .help = "Time the runtimes, and check the answers that are timed",
     .words = "CASE",
     .words_help = "Ids to time in place of the built-in benchmarks",
     .own = {{"from", "FILE ...", "A file with one id on each line, or - for stdin"},
             {"list", "", "Only print the ids that would be timed"}},
     .only = {{"target", "tags", "level", "out", "seed", "timeout", "strict", "profile", "load",
               "expect", "fail-on", "repeat", "junit"}},
     .reworded = {{"tags", "Only the benchmarks with these tags, such as '[fft][1d]'"},
                  {"level", "How many sizes and samples: smoke, standard (the default) or full"},
                  {"out",
                   "The folder for the results and the reports (default: mathcts-results/bench, or "
                   "none for cases that you name)"},
                  {"repeat", "How many rounds of timing, each in a new process (default: 3)"}},
     .examples = {{"Time one runtime's one-dimensional transforms", "--target fftw --tags '[1d]'"},
                  {"Time one case, and keep the result for `mathcts compare`",
                   "--target fftw --out before fft/c2c/f32/4096"}},
     .run = bench_command});

}  // namespace
}  // namespace mathcts
