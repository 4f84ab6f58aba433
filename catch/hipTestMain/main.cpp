// mathcts-tests: the conformance tests as a Catch2 binary. A user may run it alone, and ctest runs
// it once for each entry or runner. It never loads vendor code.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <catch2/catch_session.hpp>
#include <catch2/catch_test_case_info.hpp>
#include <catch2/internal/catch_test_case_registry_impl.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
#include <numeric>
#include <ranges>

#include "closing.hpp"
#include "collecting.hpp"
#include "core/text.hpp"
#include "ctest_reporter.hpp"
#include "judging.hpp"
#include "selection/planning.hpp"
#include "selection/queues.hpp"
#include "selection/rerun.hpp"
#include "supervision/child.hpp"

namespace mathcts {
namespace {

/// A rerun may have cases that `mathcts check` was given, which belong to no test of this binary.
void give_tests_of(const Plan& plan) {
  for (const Entry& entry : plan.entries) {
    if (plan.listed.contains(entry.test) &&
        std::ranges::count(registered_tests(), entry.test, &RegisteredTest::name) == 0) {
      register_test(entry.test, fmt::format("[{}]", fmt::join(entry.tags, "][")),
                    {__FILE__, __LINE__}, [] {});
    }
  }
  give_tests_to_catch();
}

/// False if Catch2 saw a failure.
bool run_test(Catch::Session& session, const std::string& name) {
  Catch::ConfigData config;
  config.testsOrTags = {name};
  config.allowZeroTests = true;
  config.reporterSpecifications = {Catch::ReporterSpec("ctest", {}, {}, {})};
  session.useConfigData(config);
  return session.run() == 0;
}

/// For ctest. The arguments are the output folder, the attempt, and the number of an entry of the
/// process's own or those of a queue that it shares and of the runner.
int run_entries(Catch::Session& session, const std::vector<std::string>& arguments,
                Judging::Entries whose) {
  die_with_parent();
  const RunFolder run = RunFolder::join(arguments.at(0), arguments.at(1));
  give_tests_of(run.plan());
  const Catch::ReporterRegistrar<CtestReporter> reporter("ctest");
  const std::size_t number = std::stoul(arguments.at(2));
  const bool shared = whose == Judging::Entries::shared;
  const std::vector<std::size_t> entries =
      shared
          ? runner_order(queues_of(run.plan()).at(number), run.plan(), std::stoul(arguments.at(3)))
          : std::vector{number};
  Judging judging(run, entries, whose);
  send_cases_to(judging);
  bool failed = false;
  std::string walked;
  for (const std::size_t index : entries) {
    const std::string& test = run.plan().entries.at(index).test;
    if (test == walked || (shared && run.taken(index))) continue;
    walked = test;
    failed = !run_test(session, test) || failed;
  }
  judging.finish();
  fmt::print("{}", judging.first_failures());
  if (failed) return judging.failing() > 0 ? 1 : 2;
  return judging.judged() > 0 ? 0 : skipped_status;
}

/// Adds the options of a run to Catch2's own. Catch2 has --out already, so ours is --results here.
void add_options(Catch::Session& session, Given& given) {
  using Catch::Clara::Opt;
  // Catch2 keeps only references to the texts.
  static std::list<std::string> texts;
  const auto kept = [](std::string_view text) -> const std::string& {
    return texts.emplace_back(text);
  };
  auto parser = session.cli();
  for (const Option& option : options()) {
    const std::string& help = kept(fmt::format(
        "{} [{}]",
        option.name == "jobs" ? "Changes nothing, as this program runs one case at a time"
                              : option.help,
        option.variable()));
    const std::string& flag =
        kept(fmt::format("--{}", option.name == "out" ? "results" : option.name));
    std::vector<std::string>& values = given[std::string(option.name)];
    if (option.arity == Option::Arity::flag) {
      parser |= Opt([&values](bool /*on*/) { values = {"1"}; })[flag](help);
    } else {
      parser |= Opt(values, kept(option.hint))[flag](help);
    }
  }
  session.cli(parser);
}

/// True if the arguments select some of another project's plain Catch2 tests, and nothing else.
bool selects_only_plain_tests(Catch::Session& session) {
  if (session.configData().testsOrTags.empty()) return false;
  const Catch::Config& config = session.config();
  const auto selected =
      Catch::filterTests(Catch::getAllTestCasesSorted(config), config.testSpec(), config);
  return !selected.empty() && std::ranges::all_of(selected, [](const Catch::TestCaseHandle& test) {
    return std::ranges::count(registered_tests(), test.getTestCaseInfo().name,
                              &RegisteredTest::name) == 0;
  });
}

int run_alone(Catch::Session& session, int argc, char** argv) {
  Given given;
  add_options(session, given);
  if (session.applyCommandLine(argc, argv) != 0) return 2;
  Catch::ConfigData& config = session.configData();
  if (config.showHelp || config.libIdentify || config.listTests || config.listTags ||
      config.listReporters || config.listListeners) {
    give_tests_to_catch();
    return session.run() == 0 ? 0 : 2;
  }

  given = with_environment(given);
  // A resumed run may have nothing left, and then every test is skipped.
  if (given.contains("resume")) config.allowZeroTests = true;
  // Catch2 reads its tests once, and a rerun's plan may add to them.
  const bool reruns = given.contains("rerun-failed");
  if (!reruns) {
    give_tests_to_catch();
    if (selects_only_plain_tests(session)) return session.run() == 0 ? 0 : 1;
  }
  const RunFolder run = open_run(make_plan(
      given,
      {.default_out = "", .split = false, .open_selection = true, .filter_picks_targets = false}));
  const Plan& plan = run.plan();
  if (reruns) give_tests_of(plan);
  if (config.testsOrTags.empty() && reruns) {
    config.testsOrTags = {fmt::to_string(fmt::join(std::views::keys(plan.listed), ","))};
  } else if (config.testsOrTags.empty() && !plan.settings.tags.empty()) {
    config.testsOrTags = {plan.settings.tags};
  }
  std::vector<std::size_t> entries(run.plan().entries.size());
  std::iota(entries.begin(), entries.end(), 0);
  Judging judging(run, entries, Judging::Entries::own);
  send_cases_to(judging);
  const bool failed = session.run() != 0;
  judging.finish();
  // Catch2's reporter may own stdout, and wraps the commands.
  fmt::print(stderr, "{}", judging.first_failures());
  const int status = close_run(run, true, stderr);
  // --abort leaves a test unfinished because the user asked for that.
  if (config.abortAfter > 0 && judging.failing() > 0) return 1;
  return failed && status == 0 ? 2 : status;
}

}  // namespace
}  // namespace mathcts

int main(int argc, char** argv) {
  return mathcts::guarded_main([=] {
    Catch::Session session;
    const std::string_view mode = argc > 1 ? argv[1] : "";
    if (mode == "--internal-collect") return mathcts::collect(session);
    using enum mathcts::Judging::Entries;
    if (mode == "--internal-entry" || mode == "--internal-queue") {
      return mathcts::run_entries(session, {argv + 2, argv + argc},
                                  mode == "--internal-entry" ? own : shared);
    }
    return mathcts::unless_nothing_to_rerun(
        [&] { return mathcts::run_alone(session, argc, argv); });
  });
}
