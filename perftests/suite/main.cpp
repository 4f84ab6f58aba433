// mathcts-floor OUT TARGET [--OPTION-OF-RUN VALUE]...: for each area that the options select on the
// target, times a run, and then the floor of the cases that passed, in as many processes.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <utility>

#include "closing.hpp"
#include "core/areas.hpp"
#include "core/installation.hpp"
#include "core/text.hpp"
#include "floor.hpp"
#include "report/record.hpp"
#include "selection/planning.hpp"
#include "selection/queues.hpp"
#include "supervision/child.hpp"
#include "worker/opening.hpp"

namespace mathcts::bare {
namespace {

/// The OpenCL area has no references: its cases are the vendor's calls.
const Floor& floor_of(std::string_view area) {
  static const Floor calls{[](const std::string& id) { return id; },
                           [](Backend& backend, const Ids& ids, std::uint64_t seed) {
                             execute(backend, ids.front(), seed);
                           }};
  static const std::map<std::string_view, const Floor*> floors{{"fft", &fft_floor},
                                                               {"math", &math_floor},
                                                               {"complex", &complex_floor},
                                                               {"blas", &blas_floor},
                                                               {"opencl", &calls}};
  return *floors.at(area);
}

struct Group {
  Ids ids;
  double cost = 0;
};

template <class Work>
double seconds_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Of the cases that need the whole GPU, or of the others. The longest come first, so that the
/// processes end together.
std::vector<Group> groups_of(const RunRecord& run, bool whole_gpu) {
  std::map<std::string, Group> by_problem;
  for (std::size_t i = 0; i < run.entries.size(); ++i) {
    if ((needs_of(run.plan.entries[i].tags, run.plan.targets.front()) == Needs::gpu) != whole_gpu)
      continue;
    for (const Judged& judged : run.entries[i].cases) {
      if (judged.verdict > Verdict::warning) continue;
      Group& group = by_problem[floor_of(judged.shape().area).problem_of(judged.id())];
      group.ids.push_back(judged.id());
      group.cost += judged.about().cost;
    }
  }
  std::vector<Group> groups;
  groups.reserve(by_problem.size());
  for (auto& entry : by_problem) groups.push_back(std::move(entry.second));
  std::ranges::sort(groups, std::greater{}, &Group::cost);
  return groups;
}

int work(const Plan& plan, const std::vector<Group>& groups, std::atomic<std::size_t>& next) {
  const Target& target = plan.targets.front();
  const auto load = std::ranges::find(plan.settings.loads, target.runtime, &Load::name);
  const auto adapter = load_adapter(
      module_folder() / (target.adapter + ".so"),
      load == plan.settings.loads.end() ? std::vector<std::string>() : load->libraries);
  const std::string& area = plan.entries.front().tags.front();
  const auto backend = adapter->open(area, target.description.device.key);
  for (std::size_t i = next++; i < groups.size(); i = next++)
    floor_of(area).run(*backend, groups[i].ids, plan.settings.seed);
  return 0;
}

void run_floor(const Plan& plan, const std::vector<Group>& groups, int jobs) {
  using Counter = std::atomic<std::size_t>;
  void* shared =
      mmap(nullptr, sizeof(Counter), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED) throw Error("cannot map a counter");
  Counter& next = *new (shared) Counter(0);
  for (int job = 0; job < jobs && std::cmp_less(job, groups.size()); ++job) {
    const pid_t child = fork();
    if (child < 0) throw Error("cannot start a process");
    if (child == 0) _exit(guarded_main([&] { return work(plan, groups, next); }));
  }
  int failure = 0;
  for (int status = 0; wait(&status) > 0;) {
    if (status == 0) continue;
    failure = status;
    next = groups.size();
  }
  if (failure != 0) throw Error("a process of the floor " + describe_status(failure));
}

/// The suite and the floor must each compile their own kernels.
void empty_kernel_caches(const fs::path& folder) {
  fs::remove_all(folder);
  make_folder(folder);
  for (const char* name : {"CUDA_CACHE_PATH", "XDG_CACHE_HOME"}) setenv(name, folder.c_str(), 1);
}

void measure(const std::string& area, const fs::path& out, Given given) {
  std::vector<std::string> alternatives;
  const std::string tags =
      given.contains("tags") ? given["tags"].back() : fmt::format("[{}]", area);
  for (const auto& alternative : split(tags, ","))
    alternatives.push_back(fmt::format("[{}]{}~[other-kernels]", area, alternative));
  given["tags"] = {fmt::format("{}", fmt::join(alternatives, ","))};
  std::vector<std::string> command{program_path("mathcts"), "run", "--out", out};
  for (const auto& [name, values] : given) {
    for (const std::string& value : values) command.push_back(fmt::format("--{}={}", name, value));
  }
  empty_kernel_caches(out / "kernels");
  const double suite = seconds_of([&] {
    Child run({.command = command, .output = STDERR_FILENO});
    std::optional<int> status;
    while (!status) status = run.wait(1);
    if (*status != 0) throw Error("the run " + describe_status(*status));
  });

  const Record record = read_record(out / "results.jsonl");
  const RunRecord& run = record.runs.front();
  const std::vector<Group> alone = groups_of(run, true);
  const std::vector<Group> shared = groups_of(run, false);
  const Target& target = run.plan.targets.front();
  int jobs = run.plan.settings.jobs > 0 ? run.plan.settings.jobs : usable_cores();
  if (target.is_gpu()) jobs = std::min(jobs, target.description.device.slots);
  empty_kernel_caches(out / "kernels");
  const double least = seconds_of([&] {
    run_floor(run.plan, alone, 1);
    run_floor(run.plan, shared, jobs);
  });
  std::size_t cases = 0;
  for (const auto* groups : {&alone, &shared}) {
    for (const Group& group : *groups) cases += group.ids.size();
  }
  fmt::print(
      "{}, {}: {} cases of {} problems in {} jobs: suite {:.2f} s, floor {:.2f} s, ratio {:.2f}\n",
      target.name, area, cases, alone.size() + shared.size(), jobs, suite, least, suite / least);
  static_cast<void>(std::fflush(stdout));
}

int measure_areas(const std::vector<std::string>& words) {
  constexpr const char* usage = "usage: mathcts-floor OUT TARGET [--OPTION-OF-RUN VALUE]...";
  if (words.size() < 2 || words.size() % 2 != 0) throw Error(usage);
  Given given{{"target", {words[1]}}};
  for (std::size_t i = 2; i < words.size(); i += 2) {
    const auto named = [&](const Option& option) {
      return words[i] == fmt::format("--{}", option.name);
    };
    if (std::ranges::none_of(options(), named)) throw Error(usage);
    given[words[i].substr(2)].push_back(words[i + 1]);
  }
  given = with_environment(given);
  given.erase("out");
  const Plan plan = make_plan(given, {.default_out = "", .every_kernel = false});
  if (plan.targets.size() != 1) throw Error("name one target, such as cufft@0");
  for (const std::string& area : plan.targets.front().areas) {
    const auto in_area = [&area](const Entry& entry) { return entry.tags.front() == area; };
    if (std::ranges::any_of(plan.entries, in_area))
      measure(area, fs::absolute(words[0]) / area, given);
  }
  return 0;
}

}  // namespace

void execute(Backend& backend, const std::string& id, std::uint64_t seed) {
  Observation seen;
  mathcts::execute(backend, {parse_case(id), seed, "", {}, [] {}, [](double /*share*/) {}}, seen);
}

}  // namespace mathcts::bare

int main(int argc, char** argv) {
  return mathcts::guarded_main(
      [=] { return mathcts::bare::measure_areas({argv + 1, argv + argc}); });
}
