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

constexpr std::size_t block = 8192;

/// What the last case worked out. A runtime's two types take the same inputs, one after the other.
/// The vectors keep their room from case to case, since fresh pages cost more than the scoring.
struct Memory {
  std::string problem;  ///< Empty while it is not whole.
  std::vector<Input> inputs;
  std::vector<Number> got;
  std::vector<Truth> truths;
  std::size_t count = 0;  ///< Of the truths that are the problem's.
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
  Sampler(const Case& c, const Job& job, Backend& backend, Observation& seen, Memory& memory)
      : case_(c),
        job_(job),
        backend_(backend),
        seen_(seen),
        scorer_(c),
        regions_(scorer_, job.zones),
        estimator_(is_drawn(c.inputs) ? declaration_of(c.function).estimate.in(c.precision)
                                      : nullptr),
        memory_(memory) {}

  void run() {
    Case problem = case_;
    problem.type = Type::c;
    const std::string name = fmt::format("{} {}", job_.seed, to_id(problem));
    job_.started();
    if (std::exchange(memory_.problem, "") == name) {
      judge_again();
    } else {
      judge_anew();
    }
    if (case_.inputs != Inputs::host) report();
    seen_.digest = fmt::format("{:016x}", digest_);
    if (memory_.count != total_) return;
    memory_.problem = name;
    memory_.zones = text_of(job_.zones);
    memory_.worst.clear();
    for (const auto& entry : regions_.worst())
      std::ranges::copy_if(entry.second.trials, std::back_inserter(memory_.worst),
                           &Trial::confirmed);
  }

 private:
  void evaluate(std::span<const Input> inputs, std::span<Number> got) {
    watching_fp_state(seen_, Symptom::executing, "the function",
                      [&] { backend_.evaluate(case_, inputs, got); });
    digest_ = hash_bytes(digest_, std::as_bytes(got));
  }

  void judge_anew() {
    InputMaker maker(case_, job_.seed);
    const std::vector<Input> listed =
        is_drawn(case_.inputs) ? std::vector<Input>() : maker.listed();
    total_ = is_drawn(case_.inputs) ? std::uint64_t{1} << case_.log2_count : listed.size();
    const bool keeps = total_ <= most_remembered && case_.type == Type::c;
    const std::size_t room = keeps ? total_ : largest_batch;
    if (memory_.inputs.size() < room) {
      memory_ = {};
      memory_.inputs.resize(room);
      memory_.got.resize(room);
      memory_.truths.resize(room);
    }
    while (done_ < total_) {
      const std::size_t first = memory_.count = keeps ? done_ : 0;
      const std::size_t count = std::min<std::uint64_t>(largest_batch, total_ - done_);
      const auto inputs = std::span(memory_.inputs).subspan(first, count);
      const auto got = std::span(memory_.got).subspan(first, count);
      for (std::uint64_t i = done_; Input & input : inputs)
        input = listed.empty() ? maker.draw() : listed[i++];
      evaluate(inputs, got);
      if (case_.inputs == Inputs::host) {
        compare_with_host(inputs, got);
      } else {
        judge(first, first + count);
      }
    }
  }

  void judge_again() {
    total_ = memory_.count;
    bool same = memory_.zones == text_of(job_.zones);
    std::vector<Number> got;
    for (std::size_t first = 0; first < total_; first += got.size()) {
      got.resize(std::min(largest_batch, total_ - first));
      evaluate(std::span(memory_.inputs).subspan(first, got.size()), got);
      const auto before = std::span(memory_.got).subspan(first, got.size());
      same = same && std::ranges::equal(got, before, {}, bits_of, bits_of);
      std::ranges::copy(got, before.begin());
    }
    // Often both types call one function, and then the worst results are the same too.
    if (same) return regions_.take(memory_.worst);
    judge(0, total_);
  }

  /// That part of what is in memory. It works out the truths that are not there yet.
  void judge(std::size_t begin, std::size_t end) {
    std::vector<double> conditions(std::min(block, end - begin));
    std::vector<Trial> suspects;
    for (std::size_t first = begin; first < end; first += block) {
      const std::size_t count = std::min(block, end - first);
      for (std::size_t i = 0; i < count; ++i)
        conditions[i] = scorer_.condition_of(memory_.inputs[first + i]);
      const bool exact = estimator_ == nullptr;
      if (first == memory_.count) find_truths(std::span(conditions).first(count));

      suspects.clear();
      const Scorer::Scores* record = regions_.is_one() ? &regions_.record_of({}) : nullptr;
      for (std::size_t i = first; i < first + count; ++i) {
        const double condition = conditions[i - first];
        if (std::isnan(condition)) continue;
        const Input& input = memory_.inputs[i];
        const Truth& truth = memory_.truths[i];
        const auto trial = [&] { return Trial{input, memory_.got[i], truth, exact, condition}; };
        if (!scorer_.is_within(
                input, memory_.got[i], truth, condition,
                record != nullptr ? *record : regions_.record_of(regions_.key_of(trial()))))
          suspects.push_back(trial());
      }
      regions_.take(suspects);
      done_ += count;
      advance();
    }
  }

  void advance() const { job_.advanced(static_cast<double>(done_) / static_cast<double>(total_)); }

  /// Of the next inputs. A NaN among their conditions says that one has none.
  void find_truths(std::span<const double> conditions) {
    const auto inputs = std::span(memory_.inputs).subspan(memory_.count);
    const auto truths = std::span(memory_.truths).subspan(memory_.count);
    const auto find_all = [&](Estimator estimate) {
      for (std::size_t i = 0; i < conditions.size(); ++i) {
        if (!std::isnan(conditions[i])) find_truth(inputs[i], estimate, truths[i]);
      }
    };
    find_all(estimator_);
    const std::size_t audited = mix(done_) % conditions.size();
    if (estimator_ != nullptr && !std::isnan(conditions[audited]) &&
        !audit(inputs[audited], truths[audited]))
      find_all(nullptr);
    memory_.count += conditions.size();
  }

  void find_truth(const Input& input, Estimator estimate, Truth& truth) const {
    if (estimate != nullptr && std::ranges::all_of(input, is_finite<double>)) {
      // Made in its place: a copy would stall on the long doubles that were just stored.
      new (&truth.value) Wide(estimate(input));
      truth.rounded = scorer_.rounded(truth.value);
      if (!std::isnan(truth.rounded.real()) && !std::isnan(truth.rounded.imag())) return;
    }
    truth = scorer_.exact(input);
    if (estimator_ != nullptr) advance();
  }

  /// False if the estimate is wrong here, so that MPC must do the whole block.
  [[nodiscard]] bool audit(const Input& input, const Truth& estimated) const {
    Trial trial = scorer_.prepare(input, {});
    scorer_.confirm(trial);
    if (scorer_.normwise(trial, estimated.value) <= 1.0L / 16) return true;
    // Only where there is no distance to measure is it enough that both round alike.
    const Number exact = trial.truth.rounded;
    return !is_finite(exact) && (estimated.rounded == exact || std::isnan(std::abs(exact)) ||
                                 bits_of(estimated.rounded) == bits_of(exact));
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
  Memory& memory_;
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
    thread_local Memory memory;
    Sampler(c, job, backend, seen, memory).run();
  }
}

const bool registered = register_executor("complex", run);

}  // namespace

}  // namespace mathcts::complex
