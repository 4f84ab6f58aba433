#include "math/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <deque>

#include "math/audit.hpp"
#include "math/block_estimate.hpp"
#include "math/cutoff.hpp"
#include "math/estimate.hpp"
#include "math/sieve.hpp"
#include "mathcts/fp_state.hpp"
#include "mathcts/hash.hpp"
#include "mathcts/lockstep.hpp"
#include "mathcts/resources.hpp"

namespace mathcts::math {
namespace {

constexpr std::uint32_t chunks = (std::uint64_t{1} << 32U) / largest_batch;

MATHCTS_FOR_EACH_VECTOR_WIDTH void fill(Block& values, std::uint32_t first) {
  for (std::uint32_t i = 0; i < block_size; ++i) values[i] = std::bit_cast<float>(first + i);
}

/// The least and the greatest magnitude. A NaN counts as greater than all.
MATHCTS_FOR_EACH_VECTOR_WIDTH Sieve::Range extremes(const Block& values) {
  std::int64_t least = INT64_MAX;
  std::int64_t most = 0;
  for (const double value : values) {
    const std::int64_t size = std::bit_cast<std::int64_t>(value) & INT64_MAX;
    least = std::min(least, size);
    most = std::max(most, size);
  }
  return {std::bit_cast<double>(least), std::bit_cast<double>(most)};
}

/// One thread's share. A 32-bit pattern is an f32 argument, or two 16-bit ones with x on top.
class Sweeper {
 public:
  Sweeper(const Case& c, const Job& job)
      : sieve_(c.function), case_(c), seed_(job.seed), worst_(c, job.zones) {
    if (c.precision == Precision::f32) return;
    x_.resize(largest_batch);
    y_.resize(largest_batch);
    for (std::size_t i = 0; i < largest_batch; ++i)
      y_[i] = static_cast<float>(format_.from_bits(i));
  }

  const float* evaluate(Kernel& kernel, std::uint32_t first) {
    if (!pairs()) return kernel.sweep(first, largest_batch);
    for (std::uint32_t i = 0; i < largest_batch; i += 1U << 16U) {
      std::fill_n(&x_[i], 1U << 16U, y_[(first + i) >> 16U]);
    }
    return static_cast<const float*>(
        kernel.evaluate({largest_batch, {x_.data(), y_.data(), nullptr}}));
  }

  void judge(const float* got, std::uint32_t first) {
    const std::uint64_t audited = mix(seed_ + first) % largest_batch;
    if (!pairs()) sieve_.prepare(first);
    for (std::uint32_t block = 0; block < Sieve::blocks; ++block) {
      const std::uint32_t start = block * block_size;
      const bool audit_here = audited / block_size == block;
      if (!audit_here && sifted(block, got + start, first + start)) {
        worst_.count(block_size);
        continue;
      }
      estimate(first + start);
      if (audit_here) audit(block, first + start, audited % block_size);
      judge_block(got + start, first + start);
    }
  }

  WorstResults& worst() { return worst_; }

 private:
  [[nodiscard]] bool pairs() const { return !y_.empty(); }

  [[nodiscard]] Input input(std::uint32_t pattern) const {
    if (pairs()) return {y_[pattern >> 16U], y_[pattern & 0xffffU], 0};
    return {std::bit_cast<float>(pattern), 0, 0};
  }

  void estimate(std::uint32_t first) {
    if (pairs()) {
      for (std::uint32_t i = 0; i < block_size; ++i) {
        truth_[i] = pair_estimate_(y_[first >> 16U], y_[(first + i) & 0xffffU]);
      }
    } else {
      fill(truth_, first);
      block_estimate_(truth_);
    }
  }

  [[nodiscard]] Truth estimated(double value) const { return {value, format_.round(value)}; }

  bool sifted(std::uint32_t block, const float* got, std::uint32_t first) const {
    const auto range = sieve_.range(block);
    const auto cutoff = range ? bar_for(first, *range) : std::nullopt;
    return cutoff && sieve_.passes(block, *cutoff, got);
  }

  void audit(std::uint32_t block, std::uint32_t first, std::uint32_t i) const {
    const Input audited = input(first + i);
    if (!notes_.specified(audited)) return;
    const Truth exact = exact_result(case_, audited);
    const auto require = [&](std::string_view stage, double value) {
      if (estimate_is_sound(format_, estimated(value), exact)) return;
      throw Error(fmt::format("the {} for {} is wrong at {:a},{:a}", stage, case_.function,
                              audited[0], audited[1]));
    };
    require("estimate", truth_[i]);
    if (sieve_.range(block)) require("sieve", sieve_.estimate(block, i));
  }

  [[nodiscard]] std::optional<Cutoff> bar_for(std::uint32_t first, Sieve::Range results) const {
    Trial low{input(first)};
    Trial high{input(first + block_size - 1)};
    for (std::size_t i = 0; i < (pairs() ? 2U : 1U); ++i) {
      // Zeros and infinities have prescribed results.
      const double x = low.input[i];
      if (x == 0 || std::isinf(x) || std::isnan(x) != std::isnan(high.input[i]))
        return std::nullopt;
    }
    if (worst_.by_result()) {
      low.truth = estimated(results.least);
      high.truth = estimated(results.most);
    }
    return worst_.cutoff(low, high);
  }

  void judge_block(const float* got, std::uint32_t first) {
    // No function's results become specified part of the way through a block, but for its first.
    const bool unspecified = !notes_.specified(input(first + 1)) && !notes_.specified(input(first));
    const auto cutoff =
        unspecified ? std::nullopt
                    : bar_for(first, worst_.by_result() ? extremes(truth_) : Sieve::Range{});
    if (unspecified || (cutoff && !any_above(*cutoff, format_, got, truth_))) {
      worst_.count(block_size);
      return;
    }
    for (std::uint32_t i = 0; i < block_size; ++i)
      trials_[i] = {input(first + i), got[i], estimated(truth_[i])};
    worst_.take(trials_);
  }

  alignas(64) Block truth_{};
  Sieve sieve_;
  const Case& case_;
  std::uint64_t seed_;
  Format format_{case_.precision};
  const Notes& notes_ = declaration_of(case_.function).notes;
  BlockEstimate block_estimate_{case_.function};
  PairEstimate pair_estimate_{case_.function, case_.precision};
  WorstResults worst_;
  std::vector<float> x_;
  std::vector<float> y_;  ///< Every 16-bit number in order, over and over.
  std::array<Trial, block_size> trials_{};
};

}  // namespace

void sweep(const Case& c, const Job& job, Backend& backend, Observation& seen) {
  const auto threads = static_cast<std::size_t>(std::min(usable_cores(), 64));
  std::deque<Sweeper> sweepers;
  for (std::size_t t = 0; t < threads; ++t) sweepers.emplace_back(c, job);
  std::vector<Observation> parts(threads);
  std::atomic<std::uint32_t> next = 0;

  job.started();
  run_in_lockstep(threads, [&](std::size_t t, Lockstep& step) {
    std::unique_ptr<Kernel> kernel;
    watching_fp_state(parts[t], Symptom::compiling, "preparing the function",
                      [&] { kernel = backend.kernel(c); });
    for (std::uint32_t turn = next++; turn < chunks && !step.abandoned(); turn = next++) {
      // In scattered order the cutoff rises early. In rising order an error that grows would pass
      // it in every block.
      const auto first = static_cast<std::uint32_t>(turn * 2531U % chunks * largest_batch);
      const float* got = nullptr;
      watching_fp_state(parts[t], Symptom::executing, "the function",
                        [&] { got = sweepers[t].evaluate(*kernel, first); });
      sweepers[t].judge(got, first);
      job.advanced(static_cast<double>(turn) / chunks);
    }
  });
  for (std::size_t t = 0; t < threads; ++t) {
    seen.absorb(parts[t], "");
    if (t > 0) sweepers[0].worst().merge(sweepers[t].worst());
  }
  sweepers[0].worst().report(seen);
}

}  // namespace mathcts::math
