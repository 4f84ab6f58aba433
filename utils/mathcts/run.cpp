// mathcts run: plans the run, has ctest schedule its runners, and reports.
#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "closing.hpp"
#include "commands.hpp"
#include "core/text.hpp"
#include "ctest_program.hpp"
#include "ctest_script.hpp"
#include "interruptions.hpp"
#include "progress.hpp"
#include "selection/planning.hpp"
#include "selection/rerun.hpp"
#include "supervision/child.hpp"

namespace mathcts {
namespace {

volatile std::sig_atomic_t interrupted = 0;

int jobs_for(const Settings& settings) {
  if (settings.jobs > 0) return settings.jobs;
  const auto gibibytes = static_cast<int>(std::min<std::uint64_t>(memory_available() >> 30U, 4096));
  return std::clamp(gibibytes, 1, usable_cores());
}

int run_plan(const Arguments& arguments) {
  const std::string ctest = fs::absolute(find_ctest());
  const Plan plan = make_plan(arguments.given, {.default_out = fs::absolute("mathcts-results")});
  catch_interruptions([](int /*number*/) { interrupted = 1; });
  const RunFolder run = open_run(plan);

  const fs::path folder = run.scratch();
  const fs::path log = folder / "ctest.log";
  const int jobs = jobs_for(plan.settings);
  write_file(folder / "CTestTestfile.cmake", ctest_runners(plan, folder / "resources.json", jobs));
  make_folder(run.marks());
  Progress progress(run, std::min(jobs, usable_cores()));
  {
    const Descriptor output = open_file(log, O_WRONLY | O_CREAT | O_TRUNC);
    Child scheduler({.command = {ctest, "--output-on-failure", "--parallel", std::to_string(jobs)},
                     .output = output.get(),
                     .folder = folder});
    while (interrupted == 0 && !scheduler.wait(0.1)) progress.update();
  }
  progress.finish();
  std::error_code ignored;
  fs::remove_all(run.marks(), ignored);

  const int status = close_run(run, interrupted == 0, stdout);
  if (status == 2 && interrupted != 0) {
    fmt::print(stderr, "mathcts: interrupted; to go on: {} run --resume --out {}\n",
               shell_word(plan.command), shell_word(plan.settings.out));
  } else if (status == 2) {
    fmt::print("ctest's own log is {}\n", log.string());
  }
  return status;
}

int run_command(const Arguments& arguments) {
  return unless_nothing_to_rerun([&arguments] { return run_plan(arguments); });
}

const Offer run_offer(
    {.order = 20,
     .name = "run",
     .help = "Run the tests and write the reports",
     .chooses_cases = true,
     .examples = {{"Test every library and device that is found", ""},
                  {"The same, in about ten minutes", "--budget 10m"},
                  {"Accept a node that should have eight GPUs",
                   "--target cufft --expect cufft=8 --out node"},
                  {"Test the strided transforms of a library of your own",
                   "--target mine --load mine=fftw3:./libmyfft.so --tags '[fft][stride]'"},
                  {"After a fix, try only what failed",
                   "--rerun-failed mathcts-results --out again"}},
     .run = run_command});

}  // namespace
}  // namespace mathcts
