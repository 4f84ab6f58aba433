#include "fft/large_transform.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fft/accuracy.hpp"
#include "fft/area.hpp"
#include "fft/chirp.hpp"
#include "fft/footprint.hpp"
#include "fft/large_buffers.hpp"
#include "mathcts/fp_state.hpp"
#include "mathcts/hash.hpp"
#include "mathcts/lockstep.hpp"
#include "mathcts/resources.hpp"

namespace mathcts::fft {
namespace {

/// A piece is long enough for a quick copy, and a run of it short enough for the cache.
constexpr std::int64_t piece_elements = std::int64_t{1} << 19U;
constexpr std::int64_t run_elements = std::int64_t{1} << 11U;

enum class Copy { to_buffer, from_buffer };

template <class T>
class LargeTransform {
  using W = Wide<T>;

  /// Sums and the worst, all of squares.
  struct alignas(64) Errors {
    W total = 0;
    W energy = 0;
    W got_energy = 0;
    W worst = -1;
    std::int64_t where = 0;
    std::complex<W> expected;
    std::complex<W> got;
  };

  /// Elements of one row.
  struct Run {
    std::size_t thread;
    std::int64_t start;
    std::span<const std::complex<W>> right;
    T* numbers;
  };

 public:
  LargeTransform(const Case& c, const Job& job)
      : problem_(c.problem), plain_(is_plain(c)), job_(job), chirp_(c.problem, job.seed) {}

  void write(GuardedOperand& buffer) {
    const bool real = is_real(problem_, Side::input);
    each_run(Side::input, buffer, Copy::to_buffer, [real](const Run& s) {
      for (std::size_t i = 0; i < s.right.size(); ++i) {
        s.numbers[real ? i : 2 * i] = static_cast<T>(s.right[i].real());
        if (!real) s.numbers[(2 * i) + 1] = static_cast<T>(s.right[i].imag());
      }
    });
  }

  void check_output(GuardedOperand& buffer, W factor, Observation& seen) {
    const Errors errors = compare(Side::output, buffer, factor);

    if (std::isinf(errors.worst)) {
      seen.breach("not-finite",
                  show("the output is not finite, or was not written, at ", Side::output, errors),
                  {}, symptom_of(errors.expected, errors.got));
      return;
    }
    const auto elements = static_cast<W>(Footprint(problem_, Side::output).elements());
    const auto add = [&](const char* check, W square) {
      seen.measure(
          {check,
           static_cast<double>(std::sqrt(square / errors.energy)) / rounding_unit_of(problem_),
           std::string(rounding_unit),
           show("it is worst at ", Side::output, errors),
           {},
           symptom_of_squares(errors.energy, errors.got_energy, errors.total)});
    };
    add("l2", errors.total);
    add("worst-bin", errors.worst * elements);
  }

  void check_input_kept(GuardedOperand& buffer, Observation& seen) {
    const Errors errors = compare(Side::input, buffer, 1);
    if (errors.worst > 0)
      seen.breach("input-changed", show("the call changed its input at ", Side::input, errors),
                  {{"c2r", problem_.operation == Operation::c2r ? 1 : 0}});
  }

 private:
  /// Between `numbers` and the image, from element `first` of a row on.
  static void copy_strided(const Footprint& footprint, GuardedOperand& buffer, Copy copy,
                           std::int64_t row, std::int64_t first, std::span<T> numbers) {
    const std::vector<Axis>& axes = footprint.axes();
    std::int64_t place = footprint.origin() + (first * axes.back().step);
    for (std::size_t axis = axes.size() - 1; axis-- > 0; row /= axes[axis].count)
      place += row % axes[axis].count * axes[axis].step;
    T* image = reinterpret_cast<T*>(buffer.memory().image() + buffer.pointer().offset);
    for (std::size_t i = 0; i < numbers.size(); place += axes.back().step) {
      for (std::int64_t part = 0; part < footprint.width(); ++part, ++i)
        copy == Copy::to_buffer ? image[place + part] = numbers[i]
                                : numbers[i] = image[place + part];
    }
  }

  /// The padding of rows is not visited, and is written as NaN.
  template <class Visit>
  void each_run(Side side, GuardedOperand& buffer, Copy copy, Visit visit) {
    const Rows rows(problem_, side);
    const Footprint footprint(problem_, side);
    const std::int64_t total = rows.count * rows.pitch;
    std::atomic<std::int64_t> next = 0;
    run_in_lockstep(threads_, [&](std::size_t thread, Lockstep& step) {
      std::vector<std::complex<W>> right(run_elements);
      const std::shared_ptr<void> memory =
          buffer.memory().staging(piece_elements * rows.parts * sizeof(T));
      for (std::int64_t start = 0;
           (start = next.fetch_add(piece_elements)) < total && !step.abandoned();) {
        const std::int64_t end = std::min(start + piece_elements, total);
        const std::span piece(static_cast<T*>(memory.get()), (end - start) * rows.parts);
        const std::size_t offset = buffer.pointer().offset + (start * rows.parts * sizeof(T));
        if (plain_ && copy == Copy::from_buffer)
          buffer.memory().read(offset, std::as_writable_bytes(piece));
        for (std::int64_t at = start, count = 0; at < end; at += count) {
          const std::int64_t place = at % rows.pitch;
          const bool padding = place >= rows.length;
          count = std::min({end - at, (padding ? rows.pitch : rows.length) - place, run_elements});
          T* numbers = &piece[(at - start) * rows.parts];
          if (padding) {
            std::fill_n(numbers, count * rows.parts, std::numeric_limits<T>::quiet_NaN());
            continue;
          }
          chirp_.values(side, at / rows.pitch, place, std::span(right).first(count));
          const auto copy_run = [&] {
            copy_strided(footprint, buffer, copy, at / rows.pitch, place,
                         {numbers, numbers + (count * rows.parts)});
          };
          if (!plain_ && copy == Copy::from_buffer) copy_run();
          visit(Run{thread, at, std::span(right).first(count), numbers});
          if (!plain_ && copy == Copy::to_buffer) copy_run();
        }
        if (plain_ && copy == Copy::to_buffer) buffer.memory().write(offset, std::as_bytes(piece));
        job_.advanced((passes_ + (static_cast<double>(start) / static_cast<double>(total))) /
                      (problem_.in_place() ? 2 : 3));
      }
    });
    ++passes_;
  }

  Errors compare(Side side, GuardedOperand& buffer, W factor) {
    const bool real = is_real(problem_, side);
    const auto wanted = [=](W x) { return side == Side::input ? static_cast<T>(x) : x * factor; };
    std::vector<Errors> shares(threads_);
    each_run(side, buffer, Copy::from_buffer, [&shares, real, wanted](const Run& s) {
      Errors& own = shares[s.thread];
      W total = 0;
      W energy = 0;
      W got_energy = 0;
      for (std::size_t i = 0; i < s.right.size(); ++i) {
        const W x = wanted(s.right[i].real());
        const W y = real ? 0 : wanted(s.right[i].imag());
        const W got_x = s.numbers[real ? i : 2 * i];
        const W got_y = real ? 0 : s.numbers[(2 * i) + 1];
        const W error = ((got_x - x) * (got_x - x)) + ((got_y - y) * (got_y - y));
        total += error;
        energy += (x * x) + (y * y);
        got_energy += (got_x * got_x) + (got_y * got_y);
        if (error <= own.worst) [[likely]]
          continue;
        own.worst = std::isnan(error) ? std::numeric_limits<W>::infinity() : error;
        own.where = s.start + static_cast<std::int64_t>(i);
        own.expected = {x, y};
        own.got = {got_x, got_y};
      }
      own.total += total;
      own.energy += energy;
      own.got_energy += got_energy;
    });
    Errors all = std::ranges::max(shares, {}, &Errors::worst);
    all.total = all.energy = all.got_energy = 0;
    for (const Errors& share : shares) {
      all.total += share.total;
      all.energy += share.energy;
      all.got_energy += share.got_energy;
    }
    return all;
  }

  [[nodiscard]] Evidence show(const char* words, Side side, const Errors& errors) const {
    const Rows rows(problem_, side);
    const auto text = [](std::complex<W> z) {
      return fmt::format("({}, {})", static_cast<T>(z.real()), static_cast<T>(z.imag()));
    };
    return {
        words,
        Footprint(problem_, side)
            .element_name((errors.where / rows.pitch * rows.length) + (errors.where % rows.pitch)),
        text(errors.expected), text(errors.got)};
  }

  const Problem& problem_;
  bool plain_;
  const Job& job_;
  Chirp<W> chirp_;
  std::size_t threads_ = static_cast<std::size_t>(std::min(usable_cores(), 64));
  int passes_ = 0;
};

template <class T>
void run(const Case& c, const Job& job, Backend& backend, Observation& seen) {
  const Problem& problem = c.problem;
  const std::shared_ptr<void> claim = claim_room(c, job, backend);
  LargeTransform<T> transform(c, job);
  LargeBuffers buffers(c, backend);
  const PlanRequest request{buffers.data(Side::input),
                            buffers.data(Side::output),
                            Lifecycle::chirp,
                            {},
                            hash_text(0, job.subject.id),
                            c.threads};

  job.started();
  std::unique_ptr<Plan> plan;
  watching_fp_state(seen, Symptom::planning, "planning",
                    [&] { plan = backend.plan(problem, request); });
  seen.route = plan->route();
  buffers.fill();
  transform.write(buffers.operand(Side::input));
  buffers.upload();
  watching_fp_state(seen, Symptom::executing, "the transform", [&] {
    plan->launch(request.in, request.out);
    plan->wait();
  });
  watching_fp_state(seen, Symptom::destroying, "destroying the plan", [&] { plan->destroy(); });

  buffers.download();
  const bool divided = backend.always_normalises() && problem.direction == Direction::inverse;
  transform.check_output(buffers.operand(Side::output),
                         divided ? 1 / static_cast<Wide<T>>(product(problem.lengths)) : 1, seen);
  if (!problem.in_place()) transform.check_input_kept(buffers.operand(Side::input), seen);
  buffers.check_surroundings(seen);
}

}  // namespace

void run_large_transform(const Case& c, const Job& job, Backend& backend, Observation& seen) {
  (c.problem.precision == Precision::f32 ? run<float> : run<double>)(c, job, backend, seen);
}

}  // namespace mathcts::fft
