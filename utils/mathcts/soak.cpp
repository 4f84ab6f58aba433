// mathcts soak: the same checked work, again and again, on every selected device at once.
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "closing.hpp"
#include "commands.hpp"
#include "core/areas.hpp"
#include "core/text.hpp"
#include "interruptions.hpp"
#include "run/timing.hpp"
#include "selection/planning.hpp"
#include "soak_lane.hpp"
#include "soak_work.hpp"
#include "status_line.hpp"
#include "supervision/supervisor.hpp"

namespace mathcts {
namespace {

SoakBoard& board() {
  static SoakBoard* const shared = [] {
    void* memory =
        mmap(nullptr, sizeof(SoakBoard), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
      throw_file_error("make", "memory to share between the devices' processes");
    return new (memory) SoakBoard;
  }();
  return *shared;
}

std::string clock_text(double seconds) {
  const auto whole = static_cast<int>(seconds);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

/// False if a lane did not end by itself.
bool run_lanes(const RunFolder& run, const std::map<std::string, std::string>& ids,
               double duration) {
  const std::vector<std::vector<std::size_t>> lanes = soak_lanes(run.plan());
  fmt::print("Soaking {} for {}.\n", counted(lanes.size(), "device"), clock_text(duration));
  static_cast<void>(std::fflush(stdout));
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  board().start = std::chrono::steady_clock::now();
  std::vector<pid_t> running;
  for (const std::vector<std::size_t>& entries : lanes) {
    if (running.emplace_back(fork()) < 0) throw_file_error("start", "a process for a device");
    if (running.back() != 0) continue;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    _exit(guarded_main([&] {
      run_lane(run, entries, ids, duration, board());
      return 0;
    }));
  }
  StatusLine line;
  bool whole = true;
  while (!running.empty()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    std::erase_if(running, [&whole](pid_t lane) {
      int status = 0;
      if (waitpid(lane, &status, WNOHANG) == 0) return false;
      whole = whole && status == 0;
      return true;
    });
    line.show(fmt::format("{} of {}, {} checked, {} failed", clock_text(board().seconds()),
                          clock_text(duration), counted(board().repeats, "repeat"),
                          board().failures.load()));
  }
  line.clear();
  return whole;
}

/// A card may give one wrong answer every time, and within its bound. In a tie, all are named.
void compare_like_devices(const RunFolder& run, const Summary& summary) {
  std::map<std::array<std::string, 4>, std::vector<CaseRef>> alike;
  for (const Row& row : summary.rows) {
    const Description& about = row.target().description;
    row.for_each_case([&](const CaseRef& c) {
      if (c.judged->timed && c.judged->bits != 0 && row.target().is_gpu())
        alike[{row.target().runtime, about.version, about.device.name, c.judged->id()}].push_back(
            c);
    });
  }
  for (const auto& [kind, cases] : alike) {
    for (const CaseRef& c : cases) {
      const auto others = std::ranges::count_if(
          cases, [&c](const CaseRef& other) { return other.judged->bits != c.judged->bits; });
      if (2 * others < std::ssize(cases)) continue;
      const Supervisor supervisor(run, c.row->target(), {});
      const Breach breach{"same-bits",
                          {.words = fmt::format("its bits differ from those of {} of the {}",
                                                others, counted(cases.size() - 1, "like device"))}};
      run.append(case_line(c.entry - c.part->run->plan.entries.data(),
                           supervisor.judge_breach(parse_case(c.judged->id()), breach)));
    }
  }
}

void print_rates(const Summary& summary) {
  for (const Row& row : summary.rows) {
    row.for_each_case([&](const CaseRef& c) {
      if (const std::optional<Timing> timing =
              c.judged->timed ? summary.record->line_of(*c.judged).timing : std::nullopt)
        fmt::print("{:<12} {:>16} {:>17}  {}\n", row.label, counted(timing->repeats, "repeat"),
                   rate_text(speed_of(*timing)), c.judged->id());
    });
  }
}

int soak_command(const Arguments& arguments) {
  if (!arguments.own.contains("for")) throw Error("soak needs --for, such as --for 30m");
  const double duration = parse_duration("for", arguments.values("for").back());
  if (const Settings s = apply_options(arguments.given); s.resume || s.shards > 1 || s.repeat > 1)
    throw Error(
        "a soak repeats everything for as long as --for says, so it takes no --resume, --shard or "
        "--repeat");
  if (!fs::exists(worker_program(Purpose::benchmark)))
    throw Error("this mathcts was built without Google Benchmark; install it and build again");
  std::vector<std::string> named(arguments.words.size());
  std::ranges::transform(arguments.words, named.begin(),
                         [](const std::string& word) { return canonical_id(trim(word)); });

  std::map<std::string, std::string> ids;
  const auto tests = [&](const Settings& settings, const std::vector<Target>& targets) {
    std::vector<Test> all = bench::soak_work(settings, targets, named);
    for (const Test& test : all) ids[test.name] = test.ids.front();
    return all;
  };
  const Plan plan = make_plan(arguments.given, {.default_out = fs::absolute("mathcts-results/soak"),
                                                .split = false,
                                                .every_kernel = false,
                                                .tests = tests});
  board().interrupted = false;
  catch_interruptions([](int /*number*/) { board().interrupted = true; });
  const RunFolder run = open_run(plan);
  const bool whole = run_lanes(run, ids, duration);
  {
    const Record record = read_record(run.journal());
    const Summary summary = summarise(record);
    print_rates(summary);
    compare_like_devices(run, summary);
  }
  if (!whole || board().interrupted) {
    run.append(event_line({Event::Kind::cut_short, 0,
                           fmt::format("the soak {} after {} of {}",
                                       whole ? "was interrupted" : "lost a device's process",
                                       clock_text(board().seconds()), clock_text(duration))}));
  }
  return close_run(run, true, stdout);
}

const Offer soak_offer(
    {.order = 75,
     .name = "soak",
     .help = "Repeat checked work on every device at once, to find a bad card",
     .words = "CASE",
     .words_help = "Ids to repeat in place of the built-in work",
     .own = {{"for", "DURATION", "How long: a number with s, m or h, such as 30m"}},
     .reworded = {{"target",
                   "What to soak: a runtime such as cublas, or one of its devices such as cublas@3 "
                   "(default: a few runtimes on every device)"},
                  {"out",
                   "The folder for the results and the reports (default: mathcts-results/soak)"},
                  {"jobs", ""},
                  {"shard", ""},
                  {"resume", ""},
                  {"repeat", ""}},
     .examples = {{"Load every device for half an hour", "--for 30m"},
                  {"Repeat one case on a card that you suspect",
                   "--for 5m --target cufft@3 fft/c2c/f32/4096/batch=4096"}},
     .run = soak_command});

}  // namespace
}  // namespace mathcts
