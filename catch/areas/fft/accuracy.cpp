#include "fft/accuracy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "fft/area.hpp"
#include "fft/footprint.hpp"
#include "mathcts/filler.hpp"

namespace mathcts::fft {
namespace {

/// A squared relative error, and the element that shows it best.
template <class W>
struct Worst {
  W square = -1;
  std::size_t element = 0;

  void offer(W candidate, std::size_t where) {
    if (candidate > square) *this = {candidate, where};
  }
};

/// Any error in what should be exactly zero is infinite.
template <class W>
W relative(W error, W size) {
  return error == 0 ? 0 : error / size;
}

template <class T>
class Comparison {
  using W = Wide<T>;

  /// Of the batches that have one symptom.
  struct Errors {
    Worst<W> l2;
    Worst<W> bin;
  };

 public:
  Comparison(const Problem& problem, const Expectation<T>& expected, std::span<const Bits<T>> got)
      : problem_(problem),
        sample_(expected.sample),
        factor_(expected.factor),
        got_(got),
        footprint_(problem, Side::output),
        width_(static_cast<std::size_t>(footprint_.parts())),
        per_batch_(static_cast<std::size_t>(footprint_.elements() / problem.batch)) {}

  void run(std::int64_t unwritten, Observation& seen) {
    if (unwritten >= 0) {
      seen.breach("unwritten",
                  show("the output was not written at ", static_cast<std::size_t>(unwritten)), {},
                  Symptom::unwritten);
    }
    for (std::int64_t batch = 0; batch < problem_.batch; ++batch) {
      const std::size_t first = static_cast<std::size_t>(batch) * per_batch_;
      const auto bits = got_.subspan(first * width_, per_batch_ * width_);
      const auto odd =
          std::ranges::find_if(bits, [](Bits<T> b) { return !std::isfinite(std::bit_cast<T>(b)); });
      if (batch == sample_.poisoned_batch) {
        if (odd == bits.end()) {
          seen.breach("nan-lost",
                      {.words = fmt::format(
                           "batch {} has a NaN in its input and none in its output; ", batch),
                       .expected = "nan",
                       .got = got_text(first)},
                      {}, got_energy(first) == 0 ? Symptom::zeros : Symptom::finite);
        }
      } else if (odd == bits.end()) {
        measure_batch(first);
      } else if (unwritten < 0) {
        explain(*odd, first + (static_cast<std::size_t>(odd - bits.begin()) / width_), seen);
      }
    }
    for (const auto& [symptom, errors] : errors_) report(symptom, errors, seen);
  }

 private:
  void measure_batch(std::size_t first) {
    W energy = 0;
    W peak = 0;
    for (std::size_t e = first; e < first + per_batch_; ++e) {
      const W size = square_size(e);
      energy += size;
      peak = std::max(peak, size);
    }
    // Where one bin towers over the rest, its rounding errors reach the others too.
    const bool towering = sample_.signal == Signal::tone || sample_.signal == Signal::constant;
    const W floor = towering ? peak : energy / static_cast<W>(per_batch_);

    W total = 0;
    Worst<W> worst;
    for (std::size_t e = first; e < first + per_batch_; ++e) {
      W error = 0;
      for (std::size_t i = e * width_; i < (e + 1) * width_; ++i) {
        const W difference = static_cast<W>(std::bit_cast<T>(got_[i])) - expected(i);
        error += difference * difference;
      }
      total += error;
      // No bin's size is below the floor, so most bins are ruled out without a division.
      if (!(error <= worst.square * floor) || worst.square < 0) {
        worst.offer(relative(error, std::max(floor, square_size(e))), e);
      }
    }
    const Symptom symptom = total <= energy / 4
                                ? Symptom::inaccurate
                                : symptom_of_squares(energy, got_energy(first), total);
    errors_[symptom].l2.offer(relative(total, energy), worst.element);
    errors_[symptom].bin.offer(worst.square, worst.element);
  }

  [[nodiscard]] W got_energy(std::size_t first) const {
    W energy = 0;
    for (const Bits<T> bits : got_.subspan(first * width_, per_batch_ * width_)) {
      const W part = std::bit_cast<T>(bits);
      energy += part * part;
    }
    return energy;
  }

  [[nodiscard]] W expected(std::size_t i) const { return sample_.expected[i] * factor_; }

  [[nodiscard]] W square_size(std::size_t element) const {
    const W real = expected(element * width_);
    const W imag = width_ == 2 ? expected((element * 2) + 1) : 0;
    return (real * real) + (imag * imag);
  }

  void explain(Bits<T> bits, std::size_t element, Observation& seen) const {
    const Format carrier(sizeof(T) == 4 ? Precision::f32 : Precision::f64);
    const Symptom symptom = std::isnan(std::bit_cast<T>(bits)) ? Symptom::nan : Symptom::infinity;
    if (Filler::came_from(carrier, bits, Filler::Role::input)) {
      seen.breach("gap-read",
                  show("a value from between or around the input's elements reached the output at ",
                       element),
                  {}, symptom);
    } else if (sample_.poisoned_batch >= 0 &&
               !Filler::came_from(carrier, bits, Filler::Role::output)) {
      const auto batch = static_cast<std::int64_t>(element / per_batch_);
      seen.breach("batch-leak",
                  show(fmt::format("a NaN in the input of batch {} reached the output at ",
                                   sample_.poisoned_batch),
                       element),
                  {{"neighbour", std::abs(batch - sample_.poisoned_batch) == 1 ? 1 : 0}}, symptom);
    } else {
      seen.breach("not-finite", show("the output is not finite at ", element), {}, symptom);
    }
  }

  void report(Symptom symptom, const Errors& errors, Observation& seen) const {
    const auto add = [&](const std::string& check, const Worst<W>& worst, double unit_size,
                         std::string_view unit) {
      seen.measure({check,
                    static_cast<double>(std::sqrt(worst.square)) / unit_size,
                    std::string(unit),
                    show("it is worst at ", worst.element),
                    {},
                    symptom});
    };
    if (sample_.signal == Signal::subnormal) {
      add("subnormal-l2", errors.l2, 1, relative_unit);
      return;
    }
    add(sample_.check, errors.l2, rounding_unit_of(problem_), rounding_unit);
    if (sample_.check == "l2")
      add("worst-bin", errors.bin, rounding_unit_of(problem_), rounding_unit);
  }

  template <class Value>
  [[nodiscard]] std::string text(std::size_t element, Value value) const {
    if (width_ == 1) return fmt::format("{}", value(element));
    return fmt::format("({}, {})", value(2 * element), value((2 * element) + 1));
  }

  [[nodiscard]] std::string got_text(std::size_t element) const {
    return text(element, [this](std::size_t i) { return std::bit_cast<T>(got_[i]); });
  }

  [[nodiscard]] Evidence show(std::string words, std::size_t element) const {
    return {std::move(words), footprint_.element_name(static_cast<std::int64_t>(element)),
            text(element, [this](std::size_t i) { return static_cast<T>(expected(i)); }),
            got_text(element)};
  }

  const Problem& problem_;
  const Sample<T>& sample_;
  W factor_;
  std::span<const Bits<T>> got_;
  Footprint footprint_;
  std::size_t width_;
  std::size_t per_batch_;
  std::map<Symptom, Errors> errors_;
};

}  // namespace

double rounding_unit_of(const Problem& problem) {
  const double stages = std::max(1.0, std::log2(static_cast<double>(product(problem.lengths))));
  return static_cast<double>(Format(problem.precision).epsilon) / 2 * std::sqrt(stages);
}

template <class T>
void check_output(const Problem& problem, const Expectation<T>& expected,
                  std::span<const Bits<T>> got, std::int64_t unwritten, Observation& seen) {
  Comparison<T>(problem, expected, got).run(unwritten, seen);
}

template void check_output(const Problem&, const Expectation<float>&, std::span<const Bits<float>>,
                           std::int64_t, Observation&);
template void check_output(const Problem&, const Expectation<double>&,
                           std::span<const Bits<double>>, std::int64_t, Observation&);

}  // namespace mathcts::fft
