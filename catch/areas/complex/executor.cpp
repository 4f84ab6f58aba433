#include "mathcts/executor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "complex/inputs.hpp"
#include "complex/scorer.hpp"
#include "mathcts/complex/backend.hpp"
#include "mathcts/fp_state.hpp"
#include "mathcts/regions.hpp"

namespace mathcts::complex {
namespace {

constexpr std::size_t block = 4096;

/// What the last case worked out. A runtime's two types take the same inputs, one after the other.
struct Memory {
  std::string problem;  ///< Empty while it is not whole.
  std::vector<Trial> trials;
  std::string zones;
  std::vector<Trial> worst;
};

/// More would take too much memory.
constexpr std::uint64_t most_remembered = std::uint64_t{1} << 20U;

std::string text_of(const std::vector<Zone>& zones) {
  std::string text;
  for (const Zone& zone : zones) {
    for (const FactRange& range : zone.where)
      text += fmt::format("{} {} {} ", range.fact, range.least, range.most);
    text += zone.by_symptom ? "s;" : ";";
  }
  return text;
}

class Sampler {
 public:
  Sampler(const Case& c, const Job& job, Backend& backend, Observation& seen)
      : case_(c),
        job_(job),
        backend_(backend),
        seen_(seen),
        scorer_(c),
        regions_(scorer_, job.zones),
        estimator_(is_drawn(c.inputs) ? declaration_of(c.function).estimate.in(c.precision)
                                      : nullptr) {}

  void run() {
    thread_local Memory memory;
    Case problem = case_;
    problem.type = Type::c;
    const std::string name = fmt::format("{} {}", job_.seed, to_id(problem));
    job_.started();
    if (std::exchange(memory.problem, "") == name) {
      judge_again(memory);
    } else {
      memory = {};
      judge_anew(memory);
    }
    if (case_.inputs != Inputs::host) report();
    seen_.digest = fmt::format("{:016x}", digest_);
    if (memory.trials.size() != total_) return;
    memory.problem = name;
    memory.zones = text_of(job_.zones);
    memory.worst.clear();
    for (const auto& entry : regions_.worst())
      std::ranges::copy_if(entry.second.trials, std::back_inserter(memory.worst),
                           &Trial::confirmed);
  }

 private:
  std::vector<Number> evaluate(std::span<const Input> inputs) {
    std::vector<Number> got(inputs.size());
    watching_fp_state(seen_, Symptom::executing, "the function",
                      [&] { backend_.evaluate(case_, inputs, got); });
    digest_ = hash_bytes(digest_, std::as_bytes(std::span(got)));
    return got;
  }

  void judge_anew(Memory& memory) {
    InputMaker maker(case_, job_.seed);
    std::vector<Input> inputs = is_drawn(case_.inputs) ? std::vector<Input>() : maker.listed();
    total_ = is_drawn(case_.inputs) ? std::uint64_t{1} << case_.log2_count : inputs.size();
    const bool keeps =
        total_ <= most_remembered && case_.type == Type::c && case_.inputs != Inputs::host;
    if (keeps) memory.trials.reserve(total_);
    while (done_ < total_) {
      const std::size_t count = std::min<std::uint64_t>(largest_batch, total_ - done_);
      if (is_drawn(case_.inputs)) {
        inputs.resize(count);
        std::ranges::generate(inputs, [&maker] { return maker.draw(); });
      }
      judge(std::span(inputs).subspan(is_drawn(case_.inputs) ? 0 : done_, count),
            keeps ? &memory.trials : nullptr);
    }
  }

  void judge_again(Memory& memory) {
    total_ = memory.trials.size();
    bool same = memory.zones == text_of(job_.zones);
    std::vector<Input> inputs;
    for (std::size_t start = 0; start < total_; start += largest_batch) {
      const std::span trials =
          std::span(memory.trials).subspan(start, std::min(largest_batch, total_ - start));
      inputs.resize(trials.size());
      std::ranges::transform(trials, inputs.begin(), &Trial::input);
      const std::vector<Number> got = evaluate(inputs);
      for (std::size_t i = 0; i < got.size(); ++i) {
        using Bits = std::array<std::uint64_t, 2>;
        same = same && std::bit_cast<Bits>(got[i]) == std::bit_cast<Bits>(trials[i].got);
        trials[i].got = got[i];
      }
    }
    // Often both types call one function, and then the worst results are the same too.
    const std::span<Trial> trials = same ? memory.worst : memory.trials;
    for (std::size_t start = 0; start < trials.size(); start += block) {
      regions_.take(trials.subspan(start, std::min(block, trials.size() - start)));
      job_.advanced(static_cast<double>(start) / static_cast<double>(trials.size()));
    }
  }

  void judge(std::span<const Input> inputs, std::vector<Trial>* kept) {
    const std::vector<Number> got = evaluate(inputs);
    if (case_.inputs == Inputs::host) {
      compare_with_host(inputs, got);
      return;
    }
    std::vector<Trial> trials;
    for (std::size_t start = 0; start < inputs.size(); start += block) {
      trials.resize(std::min(block, inputs.size() - start));
      for (std::size_t i = 0; i < trials.size(); ++i)
        trials[i] = scorer_.prepare(inputs[start + i], got[start + i]);
      for (Trial& trial : trials) find_truth(trial, estimator_);
      if (!audit(trials[mix(done_) % trials.size()])) {
        for (Trial& trial : trials) find_truth(trial, nullptr);
      }
      regions_.take(trials);
      if (kept != nullptr) kept->insert(kept->end(), trials.begin(), trials.end());
      done_ += trials.size();
      advance();
    }
  }

  void advance() const { job_.advanced(static_cast<double>(done_) / static_cast<double>(total_)); }

  void find_truth(Trial& trial, Estimator estimate) const {
    if (std::isnan(trial.condition) || trial.confirmed) return;
    if (estimate != nullptr && std::ranges::all_of(trial.input, is_finite<double>)) {
      const Wide value = estimate(trial.input);
      trial.truth = scorer_.truth_of(value);
      if (!std::isnan(value.real()) && !std::isnan(value.imag())) return;
    }
    scorer_.confirm(trial);
    trial.confirmed = true;
    if (estimator_ != nullptr) advance();
  }

  /// False if the estimate is wrong here, so that MPC must do the whole block.
  [[nodiscard]] bool audit(Trial trial) const {
    const Truth estimated = trial.truth;
    find_truth(trial, nullptr);
    if (!trial.confirmed || scorer_.normwise(trial, estimated.value) <= 1.0L / 16) return true;
    // Only where there is no distance to measure is it enough that both round alike.
    const Number exact = trial.truth.rounded;
    return !is_finite(exact) && (estimated.rounded == exact || std::isnan(std::abs(exact)));
  }

  void compare_with_host(std::span<const Input> inputs, std::span<const Number> got) {
    std::vector<Number> on_host(inputs.size());
    watching_fp_state(seen_, Symptom::executing, "the function",
                      [&] { backend_.evaluate_on_host(case_, inputs, on_host); });
    Trial worst;
    long double most = -1;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      Trial trial = scorer_.prepare(inputs[i], got[i]);
      trial.truth = {on_host[i], on_host[i]};
      const long double distance = scorer_.normwise(trial, got[i]);
      if (std::isnan(trial.condition) || distance <= most) continue;
      most = distance;
      worst = trial;
    }
    seen_.measure({"host-device", as_score(most), "u",
                   scorer_.show(worst, "the device is furthest from the host at "),
                   regions_.named_facts(worst), Scorer::symptom(worst)});
    done_ += inputs.size();
    advance();
  }

  void report() {
    Survey& survey = seen_.survey;
    for (const auto& entry : regions_.worst()) {
      const auto& [scores, trials] = entry.second;
      for (std::size_t i = 0; i < scores.size(); ++i) {
        if (scores[i] == Scorer::unscored[i]) continue;
        const auto aspect = static_cast<Aspect>(i);
        const std::string check(name_of(aspect));
        if (aspect > Aspect::component) {
          seen_.breaches.push_back(
              {check, scorer_.show(trials[i]), regions_.named_facts(trials[i]),
               aspect == Aspect::zero_sign ? Symptom::sign : Scorer::symptom(trials[i])});
          continue;
        }
        const std::string unit(
            std::ranges::find(job_.subject.area->checks, check, &Check::name)->unit);
        seen_.measures.push_back({check, scores[i], unit, scorer_.show(trials[i]),
                                  regions_.named_facts(trials[i]), Scorer::symptom(trials[i])});
        if (aspect == Aspect::component || (scores[i] <= survey.error && !survey.unit.empty()))
          continue;
        survey = {total_, scores[i], unit,
                  hex_of(trials[i].input, function_named(case_.function).arity)};
      }
    }
    if (seen_.measures.empty())
      seen_.unsupported = "neither C nor C++ specifies the result of this input";
  }

  const Case& case_;
  const Job& job_;
  Backend& backend_;
  Observation& seen_;
  Scorer scorer_;
  Regions<Scorer> regions_;
  Estimator estimator_;
  std::uint64_t total_ = 0;
  std::uint64_t done_ = 0;
  std::uint64_t digest_ = 0;
};

void run(const Case& c, Backend& backend, const Job& job, Observation& seen) {
  if (const auto reason = backend.cannot(c)) throw Unsupported(*reason);
  if (c.inputs == Inputs::layout) {
    job.started();
    const Layout layout = backend.layout(c);
    seen.answer = fmt::format("size {}, alignment {}", layout.size, layout.alignment);
  } else if (c.inputs == Inputs::arguments) {
    seen.answer = fmt::format("compiles with: {}", fmt::join(backend.accepted_arguments(c), ", "));
  } else {
    if (c.inputs == Inputs::special && !job.change_at_load.empty()) {
      seen.breach("fp-state", "loading the runtime " + job.change_at_load);
    }
    Sampler(c, job, backend, seen).run();
  }
}

const bool registered = register_executor("complex", run);

}  // namespace

}  // namespace mathcts::complex
