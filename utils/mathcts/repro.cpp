// mathcts repro: shrinks a failing case, writes a program that shows its fault, and tries that.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <algorithm>

#include "commands.hpp"
#include "core/areas.hpp"
#include "core/installation.hpp"
#include "core/text.hpp"
#include "reproducer.hpp"
#include "status_line.hpp"

namespace mathcts {
namespace {

constexpr double most_seconds_to_try = 600;

/// A crash costs a new process, and the last digits of a threshold can take hundreds of those.
constexpr std::chrono::seconds time_to_shrink(45);

constexpr std::string_view script_name = "run.sh";
constexpr std::string_view report_name = "report.md";

/// What run.sh did.
struct Trial {
  int status = 2;
  std::string output{};
};

Trial try_script(const fs::path& folder) {
  StatusLine line;
  line.show("building and running the reproducer");
  const Descriptor output(memfd_create("output", MFD_CLOEXEC));
  Child script({.command = {"/bin/sh", folder / script_name}, .output = output.get()});
  const std::optional<int> status = script.wait(most_seconds_to_try);
  line.clear();
  Trial trial{.output = read_file(fmt::format("/proc/self/fd/{}", output.get()))};
  if (status && WIFEXITED(*status)) trial.status = WEXITSTATUS(*status);
  if (!status)
    trial.output += fmt::format("It was stopped after {} seconds.\n", most_seconds_to_try);
  return trial;
}

void write_program(const fs::path& folder, const Reproducer& reproducer) {
  make_folder(folder);
  write_file(folder / reproducer.toolchain.file, reproducer.source);
  write_file(folder / script_name, run_script(reproducer));
  fs::permissions(folder / script_name,
                  fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                  fs::perm_options::add);
}

/// An earlier reproducer may have been edited since, and a run.sh may be anybody's.
void require_room(const fs::path& folder) {
  std::error_code absent;
  for (const auto& file : fs::directory_iterator(folder, absent)) {
    const fs::path name = file.path().filename();
    if (name == script_name || name == report_name || name.stem() == "repro")
      throw Error(fmt::format("{} is there already; remove it, or give --out another folder",
                              file.path().string()));
  }
}

Plan plan_for(Given given, const AnyCase& c) {
  given.erase("out");
  const std::string area(c.area->name);
  return make_plan(
      given,
      {.default_out = "", .split = false, .every_kernel = false, .tests = [&](const auto&...) {
         return std::vector<Test>{{"check_" + area, {area}, {c.id}, true}};
       }});
}

/// For the self-tests: the program for any check of a case, whether or not it fails. With no
/// device, nothing runs, and the target need not be there.
int draft(const Arguments& arguments, const AnyCase& c, const fs::path& folder) {
  Failure failure{c, {}, {}};
  failure.finding.check = arguments.values("internal-draft").back();
  if (std::ranges::count(all_checks(), failure.finding.check, &Check::name) == 0)
    throw Error("there is no check called " + failure.finding.check);
  Plan plan;
  if (arguments.own.contains("internal-no-device")) {
    plan.settings = apply_options(arguments.given);
    const std::vector<std::string> name = split(plan.settings.targets.back() + "@0", "@");
    Target& target = plan.targets.emplace_back();
    target.name = target.runtime = target.adapter = name[0];
    target.description.version = "0";
    target.description.device.key = name[1];
    if (name[1] != "host") target.description.device.kind = "gpu";
  } else {
    plan = plan_for(arguments.given, c);
    const RunFolder run = RunFolder::begin(plan);
    Supervisor supervisor(run, plan.targets.front(), [](const std::string& /*note*/) {});
    failure.result = supervisor.examine(c).value_or(Result{});
    const auto found =
        std::ranges::find(failure.result.findings, failure.finding.check, &Finding::check);
    if (found != failure.result.findings.end()) failure.finding = *found;
  }
  const Target& target = plan.targets.front();
  const Contract contract(load_profiles(plan.settings.profiles), target.runtime,
                          target.description);
  write_program(folder, make_reproducer(plan, target, contract, failure));
  return 0;
}

/// A smaller case may owe its failure to something that the program does not copy, such as what the
/// memory held. So the given case is the second choice.
void reproduce(const Plan& plan, const Supervisor& supervisor, const std::vector<Failure>& way,
               const fs::path& folder) {
  const auto attempt = [&](const Failure& failure) {
    const Reproducer reproducer =
        make_reproducer(plan, supervisor.target(), supervisor.contract(), failure);
    write_program(folder, reproducer);
    const Trial trial = try_script(folder);
    write_file(folder / report_name,
               tracker_report(reproducer, way.front().c.id, trial.status == 2 ? "" : trial.output));
    return std::pair(trial, reproducer.toolchain.file);
  };
  auto [trial, file] = attempt(way.back());
  if (trial.status == 0 && way.size() > 1) {
    try {
      std::tie(trial, file) = attempt(way.front());
    } catch (const Unsupported& why) {
      trial.output += fmt::format("The case as it was given has no reproducer: {}\n", why.what());
    }
  }
  fmt::print("wrote {}, {} and {} in {}\n{} says:\n  {}\n", file, script_name, report_name,
             folder.string(), script_name,
             fmt::join(split(printable(trim(trial.output)), "\n"), "\n  "));
  if (trial.status == 0) {
    throw Error(
        "the program does not show the fault. The fault may come and go, or depend on what the "
        "process did before; do not send the program as it is");
  }
  if (trial.status != 1)
    fmt::print("The program could not be tried here. Run it once before you send it.\n");
}

void reproduce_on_any_target(const Plan& plan, const AnyCase& c, const fs::path& folder) {
  const RunFolder run = RunFolder::begin(plan);
  std::vector<std::string> targets;
  for (const Target& target : plan.targets) {
    Supervisor supervisor(run, target, [](const std::string& /*note*/) {});
    const Result first = examine_alone(supervisor, c);
    std::vector<Failure> way = shrink(supervisor, c, first, time_to_shrink);
    const std::optional<Result> at_exit = supervisor.examine_exit();
    if (way.empty() && at_exit) way.push_back({c, *at_exit, at_exit->findings.front()});
    if (!way.empty()) return reproduce(plan, supervisor, way, folder);
    targets.push_back(
        first.verdict != Verdict::unsupported
            ? target.name
            : fmt::format("{}, which cannot run it ({})", target.name, one_line(first.message)));
  }
  throw Error(fmt::format(
      "there is nothing to reproduce: {} does not fail on {}. Give the --seed, --load and "
      "--profile of the run that failed, or --repeat for a fault that comes and goes",
      c.id, fmt::join(targets, " or ")));
}

int repro_command(const Arguments& arguments) {
  if (!arguments.given.contains("target"))
    throw Error("repro needs --target; `mathcts list` shows the targets");
  if (arguments.words.size() != 1) throw Error("repro takes one case at a time");
  const Settings settings = apply_options(arguments.given);
  if (settings.resume || settings.shards > 1) throw Error("repro cannot take --resume or --shard");
  const fs::path folder = settings.out.empty() ? "mathcts-repro" : settings.out;
  const AnyCase c = parse_case(canonical_id(trim(arguments.words.front())));
  require_room(folder);
  try {
    if (arguments.own.contains("internal-draft")) return draft(arguments, c, folder);
    reproduce_on_any_target(plan_for(arguments.given, c), c, folder);
  } catch (const Unsupported& why) {
    throw Error(fmt::format("{} has no reproducer: {}", c.id, why.what()));
  }
  return 0;
}

const Offer repro_offer(
    {.order = 35,
     .name = "repro",
     .help = "Write a small program that shows a case's fault, to send to the vendor",
     .words = "CASE",
     .words_help = "The id of a case that fails",
     .needs_words = true,
     .own = {{"internal-draft", "CHECK", ""}, {"internal-no-device", "", ""}},
     .reworded = {{"target",
                   "Where the case fails: a runtime such as cufft, or one of its devices such as "
                   "cufft@0. It is required"},
                  {"out",
                   "The folder for the reproducer: one source file, run.sh and report.md (default: "
                   "mathcts-repro)"},
                  {"seed", "The seed of the run that failed, which picks the inputs (default: 1)"},
                  {"tags", ""},
                  {"level", ""},
                  {"jobs", ""},
                  {"shard", ""},
                  {"resume", ""},
                  {"expect", ""},
                  {"junit", ""}},
     .examples =
         {{"Write a reproducer; `sh bug/run.sh` then builds and runs it",
           "--target cufft@0 --out bug fft/c2r/f32/15/batch=3/odist=16"},
          {"For a library of your own, with the seed that it failed with",
           "--target mine --load mine=cblas:./libmyblas.so --seed 7 --out bug blas/axpy/f32/23"}},
     .statuses =
         "0, it wrote the reproducer; 2, the case does not fail, or no program shows its fault",
     .run = repro_command});

}  // namespace
}  // namespace mathcts
