// mathcts check: runs the cases that the user names, one after another.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "closing.hpp"
#include "commands.hpp"
#include "core/areas.hpp"
#include "core/text.hpp"
#include "judge/wording.hpp"
#include "mathcts/id.hpp"
#include "run/case_list.hpp"
#include "selection/planning.hpp"
#include "shrink.hpp"
#include "status_line.hpp"
#include "supervision/earlier_cases.hpp"
#include "supervision/entry_run.hpp"

namespace mathcts {
namespace {

/// One test for each area.
std::vector<Test> tests_of(const std::vector<std::string>& ids,
                           const std::vector<std::string>& lists) {
  std::vector<std::string> all;
  all.reserve(ids.size());
  for (const std::string& id : ids) all.push_back(canonical_id(trim(id)));
  for (const std::string& list : lists) {
    std::ranges::copy(read_case_list(list), std::back_inserter(all));
  }
  if (all.empty()) throw Error("no case was given; `mathcts list --cases` shows some");

  std::vector<Test> tests;
  for (const std::string& id : all) {
    const std::string area = Id(id).area;
    auto test = std::ranges::find(tests, "check_" + area, &Test::name);
    if (test == tests.end()) test = tests.insert(test, {"check_" + area, {area}, {}, true});
    test->ids.push_back(id);
  }
  return tests;
}

void print(const Result& result) {
  fmt::print("{} on {}: {}\n", name_of(result.verdict), result.target, result.id);
  if (!result.message.empty()) fmt::print("  {}\n", fmt::join(split(result.message, "\n"), "\n  "));
  // Beside a fault of another kind, such as a NaN, an error of 0 would seem to deny it.
  const bool faulty = result.verdict > Verdict::unexpected_pass;
  std::set<std::pair<std::string, std::string>> shown;
  for (const Finding& finding : result.findings) {
    // A check has a finding for each symptom, of which the first is the worst.
    const bool repeats =
        !shown.emplace(finding.check, finding.rule).second && result.survey.inputs == 0;
    if (finding.outcome != Verdict::pass || !finding.error || !finding.limit || repeats) continue;
    if (faulty && finding.error == 0) continue;
    fmt::print("  {}: {}\n", finding.check, error_in_words(finding));
  }
  if (const Survey& survey = result.survey;
      !survey.worst_input.empty() && !(faulty && survey.error == 0)) {
    std::string error = fmt::format(fmt::runtime(survey.error < 1e6 ? "{:.4f} {}" : "{:.6g} {}"),
                                    survey.error, survey.unit == "ulp" ? "ULP" : survey.unit);
    if (survey.error >= largest_error) error = "infinity";
    fmt::print("  the worst error over {} is {}, at the input {}\n",
               counted(survey.inputs, "input"), error, survey.worst_input);
  }
  for (const auto& [name, value] : result.properties) fmt::print("  {}: {}\n", name, value);
  if (!result.route.empty()) fmt::print("  it was called through {}\n", result.route);
  static_cast<void>(std::fflush(stdout));
}

/// Adds the shrunk cases to the tests, and pins the seed that they fail with.
void shrink_first(Given& given, const Planning& planning, std::vector<Test>& tests) {
  if (const Settings settings = apply_options(given); settings.resume || settings.shards > 1)
    throw Error("--shrink cannot stand beside --resume or --shard");
  Given unrecorded = given;
  unrecorded.erase("out");
  const Plan plan = make_plan(unrecorded, planning);
  given["seed"] = {std::to_string(plan.settings.seed)};
  add_shrunk_cases(plan, tests);
}

int check_command(const Arguments& arguments) {
  Given given = arguments.given;
  if (!given.contains("target"))
    throw Error("check needs --target; `mathcts list` shows the targets");
  std::vector<Test> tests = tests_of(arguments.words, arguments.values("from"));
  const Planning planning{
      .default_out = "", .split = false, .every_kernel = false, .tests = [&tests](const auto&...) {
        return tests;
      }};
  if (arguments.own.contains("shrink")) shrink_first(given, planning, tests);
  const Plan plan = make_plan(given, planning);
  for (const Test& test : tests) {
    if (plan.settings.shards == 1 &&
        std::ranges::count(plan.entries, test.name, &Entry::test) == 0) {
      throw Error(fmt::format("no selected target runs cases such as {}", test.ids.front()));
    }
  }

  const RunFolder run = open_run(plan);
  EarlierCases earlier(run);
  for (std::size_t i = 0; i < plan.entries.size(); ++i) {
    StatusLine line;
    Supervisor supervisor(
        run, plan.target(plan.entries[i].target),
        [&line](const std::string& note) { note.empty() ? line.clear() : line.show(note); });
    EntryRun entry(run, i, supervisor, earlier.of(i));
    const Test& test = *std::ranges::find(tests, plan.entries[i].test, &Test::name);
    for (std::size_t position = 0; const std::string& id : test.ids) {
      if (const auto result = entry.offer(position++, parse_case(id))) print(*result);
    }
    entry.finish();
    supervisor.dismiss_worker();
  }
  return close_run(run, true, stdout);
}

std::vector<std::string_view> all_but_tags() {
  std::vector<std::string_view> names;
  for (const Option& option : options()) {
    if (option.name != "tags") names.push_back(option.name);
  }
  return names;
}

const Offer check_offer(
    {.order = 30,
     .name = "check",
     .help = "Run the cases that you name",
     .words = "CASE",
     .words_help = "Ids, such as fft/r2c/f32/64x48/inplace",
     .own = {{"from", "FILE ...", "A file with one id on each line, or - for stdin"},
             {"shrink", "", "Also run the smallest case that fails in the same way"}},
     .only = all_but_tags(),
     .reworded = {{"target",
                   "Where to run them: a runtime such as cufft, or one of its devices such as "
                   "cufft@0. It is required"},
                  {"out", "A folder for the results and the reports (default: no file is written)"},
                  {"jobs", ""},
                  {"level", ""}},
     .examples = {{"Run one case, and see each check's error",
                   "--target fftw fft/r2c/f32/64x48/inplace"},
                  {"Try every input of expf", "--target libm math/exp/f32/exhaustive"},
                  {"Look for the smallest case that fails as this one does",
                   "--target openblas --shrink blas/scal/f32/999/alpha=nan"},
                  {"Run the ids in a file, and keep the reports",
                   "--target fftw --from ids.txt --out results"}},
     .run = check_command});

}  // namespace
}  // namespace mathcts
