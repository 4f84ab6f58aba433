#include "soak_lane.hpp"

#include <fmt/format.h>

#include "core/areas.hpp"
#include "core/text.hpp"
#include "run/journal_line.hpp"
#include "selection/queues.hpp"
#include "soak_work.hpp"
#include "supervision/supervisor.hpp"

namespace mathcts {
namespace {

/// A device idles while a case is set up, for about a second. Each case has a turn at least this
/// often.
constexpr double longest_round = 600;
constexpr double shortest_stint = 0.02;
constexpr std::size_t samples_kept = 64;

struct Turn {
  std::size_t entry;
  AnyCase c;
  std::optional<Result> total{};  ///< Of its stints so far.
  bool over = false;              ///< It failed, is unsupported, or could not be tried.
};

class Lane {
 public:
  Lane(const RunFolder& run, SoakBoard& board) : run_(run), plan_(run.plan()), board_(board) {}

  void add(std::size_t entry, const std::string& id) {
    turns_.push_back({entry, parse_case(id)});
    run_.append(event_line({Event::Kind::begin, entry, ""}));
  }

  void run(double duration) {
    for (bool first = true;
         !board_.interrupted && weight_of(turns_) > 0 && (first || board_.seconds() < duration);
         first = false) {
      const double left = duration - board_.seconds();
      const double end = board_.seconds() + (left / std::max(std::ceil(left / longest_round), 1.0));
      for (std::span<Turn> rest = turns_;
           !rest.empty() && !board_.interrupted && (first || board_.seconds() < end);
           rest = rest.subspan(1)) {
        if (!rest.front().over)
          take(rest.front(), (end - board_.seconds()) * weight_of(rest.first(1)) / weight_of(rest));
      }
    }
    if (supervisor_) supervisor_->dismiss_worker();
    for (const Turn& turn : turns_) {
      if (!turn.total && !turn.over)
        run_.append(event_line({Event::Kind::not_run, turn.entry, "the soak was interrupted"}));
      run_.append(event_line({Event::Kind::end, turn.entry, ""}));
    }
  }

 private:
  [[nodiscard]] double weight_of(std::span<const Turn> turns) const {
    double sum = 0;
    for (const Turn& turn : turns)
      sum += turn.over ? 0 : bench::soak_weight(plan_.entries[turn.entry]);
    return sum;
  }

  /// One worker at a time, since a GPU may allow no more.
  Supervisor& supervisor_of(const Turn& turn) {
    const Target& target = plan_.target(plan_.entries[turn.entry].target);
    if (!supervisor_ || &supervisor_->target() != &target) {
      if (supervisor_) supervisor_->dismiss_worker();
      supervisor_ = std::make_unique<Supervisor>(
          run_, target, [](const std::string& /*progress*/) {}, Purpose::benchmark);
    }
    supervisor_->begin_entry(turn.entry);
    return *supervisor_;
  }

  void take(Turn& turn, double seconds) {
    Supervisor& supervisor = supervisor_of(turn);
    std::optional<Result> result = supervisor.soak(
        turn.c, {std::max(seconds, shortest_stint), [this] { return board_.interrupted.load(); }});
    turn.over = !result || !result->timing;
    if (const std::string& reason = supervisor.given_up(); !reason.empty()) {
      run_.append(event_line({Event::Kind::given_up, turn.entry, reason}));
    } else if (!result) {
      run_.append(event_line({turn.total ? Event::Kind::cut_short : Event::Kind::not_run,
                              turn.entry, supervisor.obstacle()}));
    }
    if (!result) return;
    if (result->timing) board_.repeats += result->timing->repeats;
    if (turn.total && turn.total->timing && result->timing) {
      std::vector<double>& samples = result->timing->phases["steady"];
      std::ranges::copy(turn.total->timing->phases["steady"], std::back_inserter(samples));
      samples.resize(std::min(samples.size(), samples_kept));
      result->timing->repeats += turn.total->timing->repeats;
      result->seconds += turn.total->seconds;
      if (result->digest != turn.total->digest)
        record(turn,
               supervisor.judge_breach(
                   turn.c, {"same-bits",
                            {.words = fmt::format("at {}, it gave other bits than in its last turn",
                                                  timestamp())}}));
    }
    record(turn, *result);
    turn.total = std::move(result);
    if (turn.over) supervisor.end_entry();
  }

  void record(const Turn& turn, const Result& result) {
    run_.append(case_line(turn.entry, result));
    if (!plan_.settings.fails_run(result.verdict)) return;
    ++board_.failures;
    const Device& device = plan_.target(result.target).description.device;
    fmt::print("\n{} on {} ({}{}{}): {}\n  {}\n", name_of(result.verdict), result.target,
               one_line(device.name), device.pci.empty() ? "" : " at ", one_line(device.pci),
               result.id, one_line(first_line(result.message)));
    static_cast<void>(std::fflush(stdout));
  }

  const RunFolder& run_;
  const Plan& plan_;
  SoakBoard& board_;
  std::vector<Turn> turns_;
  std::unique_ptr<Supervisor> supervisor_;
};

}  // namespace

std::vector<std::vector<std::size_t>> soak_lanes(const Plan& plan) {
  std::map<std::string, std::vector<std::size_t>> by_device;
  for (const Target& target : plan.targets) {
    for (std::size_t i = 0; i < plan.entries.size(); ++i) {
      if (plan.entries[i].target == target.name)
        by_device[target.is_gpu() ? device_key(target) : ""].push_back(i);
    }
  }
  std::vector<std::vector<std::size_t>> lanes;
  lanes.reserve(by_device.size());
  for (auto& [device, entries] : by_device) lanes.push_back(std::move(entries));
  return lanes;
}

void run_lane(const RunFolder& run, const std::vector<std::size_t>& entries,
              const std::map<std::string, std::string>& ids, double duration, SoakBoard& board) {
  Lane lane(run, board);
  for (const std::size_t entry : entries) lane.add(entry, ids.at(run.plan().entries[entry].test));
  lane.run(duration);
}

}  // namespace mathcts
