#include "math/hunt.hpp"

#include <algorithm>

#include "math/breeding.hpp"
#include "math/crew.hpp"
#include "math/leads.hpp"
#include "math/screen_audit.hpp"
#include "mathcts/fp_state.hpp"
#include "mathcts/resources.hpp"

namespace mathcts::math {
namespace {

constexpr std::uint64_t most_in_a_round = 2048;

/// How many stretches a thread fits or judges before it comes for more.
constexpr std::size_t hand = 32;

/// From this share of a hunt on, three rounds in four breed.
constexpr double breeding_starts = 0.25;

/// Short enough for 32 rounds, and for a cubic to follow the function. Long enough that fitting it
/// costs less than screening it.
int length_for(const Case& c) {
  const bool on_device = c.inputs == Inputs::screen;
  const int longest =
      c.precision == Precision::f32 ? 10 + (on_device ? 1 : 0) : (on_device ? 19 : 12);
  return 1 << std::clamp(c.log2_count - 16, 8, longest);
}

class Hunter {
 public:
  Hunter(const Case& c, const Job& job, Backend& backend, Observation& seen)
      : case_(c),
        job_(job),
        seen_(seen),
        batch_(backend.capacity() == 0 ? 4096 : largest_batch),
        leads_(c, job.seed, length_),
        random_(job.seed, "audit"),
        worst_(c, job.zones) {
    job.started();
    watching_fp_state(seen, Symptom::compiling, "preparing the function", [&] {
      // A device has one queue. A library of the host's is called from each thread.
      while (kernels_.size() < (backend.capacity() == 0 ? threads_ : 1))
        kernels_.push_back(backend.kernel(c));
    });
  }

  void run() {
    const std::uint64_t total = (std::uint64_t{1} << case_.log2_count) / length_;
    const std::uint64_t at_once = std::min(total / 8, most_in_a_round);
    for (std::uint64_t done = 0; done < total;) {
      const double progress = static_cast<double>(done) / static_cast<double>(total);
      job_.advanced(progress);
      leads_.rank(progress);
      // A stretch of f32 is too short to breed in, and a screen is faster than the host could steer
      // it.
      breeding_ = case_.precision == Precision::f64 && case_.inputs == Inputs::hunt &&
                  at_once >= generations && progress >= breeding_starts && done / at_once % 4 != 0;
      const std::vector<Stretch> stretches = fitted(at_once / (breeding_ ? generations : 1));
      judge(stretches, screened(stretches));
      worst_.count((at_once * length_) - stretches.size());
      done += at_once;
    }
    worst_.report(seen_);
  }

 private:
  std::vector<Stretch> fitted(std::size_t count) {
    std::vector<Stretch> stretches;
    for (int attempt = 0; stretches.size() < count; ++attempt) {
      if (attempt == 100) throw Error("no stretch could be fitted in " + to_id(case_));
      std::vector<Aim> aims(attempt == 0 ? count : 16 + (2 * (count - stretches.size())));
      std::ranges::generate(aims, [this] { return leads_.next(); });
      std::vector<std::optional<Stretch>> fits(aims.size());
      crew_.share(aims.size(), breeding_ ? 2 : hand,
                  [&](std::size_t /*thread*/, std::size_t begin, std::size_t end) {
                    for (std::size_t i = begin; i < end; ++i)
                      fits[i] = breeding_ ? fit_for_breeding(aims[i], format_, estimate_)
                                          : fit_stretch(aims[i], length_, format_, estimate_);
                  });
      for (const std::optional<Stretch>& fit : fits) {
        if (fit && stretches.size() < count) stretches.push_back(*fit);
      }
    }
    return stretches;
  }

  std::vector<Suspect> screened(std::span<const Stretch> stretches) {
    std::vector<Suspect> suspects(stretches.size());
    if (case_.inputs == Inputs::screen) {
      watching_fp_state(seen_, Symptom::executing, "the function", [&] {
        screen_on_device(*kernels_[0], case_, stretches, suspects, random_, seen_);
      });
      return suspects;
    }
    std::vector<Observation> parts(kernels_.size());
    // A device with no screen has one kernel. Short calls would leave it idle.
    const std::size_t own_hand =
        kernels_.size() == 1 ? stretches.size() : (breeding_ ? 1 : hand / 2);
    crew_.share(stretches.size(), own_hand, [&](std::size_t t, std::size_t begin, std::size_t end) {
      watching_fp_state(parts[t], Symptom::executing, "the function", [&] {
        const auto own = stretches.subspan(begin, end - begin);
        const auto found = std::span(suspects).subspan(begin, end - begin);
        if (breeding_) {
          breed(*kernels_[t], function_named(case_.function).arity() == 2, own, found, length_,
                job_.seed, batch_);
        } else {
          screen_on_host(*kernels_[t], case_, own, found, batch_);
        }
      });
    });
    for (const Observation& part : parts) seen_.absorb(part, "");
    return suspects;
  }

  void judge(std::span<const Stretch> stretches, std::span<const Suspect> suspects) {
    std::vector<Trial> trials(stretches.size());
    std::vector<WorstResults::Standing> standings(trials.size());
    crew_.share(trials.size(), hand,
                [&](std::size_t /*thread*/, std::size_t begin, std::size_t end) {
                  for (std::size_t i = begin; i < end; ++i) {
                    const Input input = input_at(stretches[i], suspects[i].place);
                    const long double value = estimate_(input[0], input[1]);
                    trials[i] = {input, suspects[i].result, {value, format_.round(value)}};
                    standings[i] = worst_.standing(trials[i]);
                  }
                });
    for (std::size_t i = 0; i < trials.size(); ++i) leads_.take(trials[i].input, standings[i]);
    worst_.take(trials);
  }

  const Case& case_;
  const Job& job_;
  Observation& seen_;
  Format format_{case_.precision};
  Estimator<long double> estimate_ = estimator_of<long double>(case_.function);
  int length_ = length_for(case_);
  std::size_t threads_ = static_cast<std::size_t>(std::min(usable_cores(), 64));
  std::size_t batch_;  ///< On the host it stays in the cache, and a call to a device is slow.
  bool breeding_ = false;
  Leads leads_;
  Random random_;
  WorstResults worst_;
  std::vector<std::unique_ptr<Kernel>> kernels_;
  Crew crew_{threads_};
};

}  // namespace

void hunt(const Case& c, const Job& job, Backend& backend, Observation& seen) {
  Hunter(c, job, backend, seen).run();
}

}  // namespace mathcts::math
