#include "matmul/checks.hpp"

#include <fmt/format.h>

#include "matmul/area.hpp"

namespace mathcts::matmul {
namespace {

struct Element {
  std::int64_t batch;
  std::int64_t row;
  std::int64_t column;
  double got;
  bool unwritten;
};

/// Over what is allowed, which is the bound and one last place of the format.
double error_of(const Format& format, Expected expected, double got) {
  const long double size = std::abs(expected.value) + expected.bound;
  // What may overflow may also saturate.
  if (size > format.max && (!std::isfinite(got) || std::abs(got) == format.max) &&
      (std::isnan(got) ? format.encoding.specials != Specials::ieee
                       : (got > 0) == (expected.value > 0)))
    return 0;
  return static_cast<double>(std::abs(got - expected.value) /
                             (expected.bound + format.ulp_at(size)));
}

class Checker {
 public:
  Checker(const Case& c, const Inputs& inputs, const Reference& reference, const Operands& operands,
          Observation& seen)
      : c_(c), inputs_(inputs), reference_(reference), operands_(operands), seen_(seen) {}

  bool check() {
    const bool exact = c_.is_exact() && c_.activation != Activation::gelu;
    Expected largest;
    const std::uint64_t digest = take_each(Part::d, [&](const Element& e) {
      Expected expected = reference_.activated(reference_.sum_at(e.batch, e.row, e.column));
      if (c_.amax)
        largest = {std::max(largest.value, std::abs(expected.value)),
                   std::max(largest.bound, expected.bound)};
      expected = {expected.value * inputs_.scale_d, expected.bound * std::abs(inputs_.scale_d)};
      exact ? check_exact(e, expected.value) : check_bounded(e, expected);
    });
    if (exact)
      seen_.count("mismatch").evidence.among = static_cast<std::uint64_t>(c_.m * c_.n * c_.batch);
    seen_.digest = fmt::format("{:016x}", digest);
    if (c_.auxiliary == Auxiliary::values) check_values();
    if (c_.auxiliary == Auxiliary::mask) check_mask();
    if (c_.amax) check_amax(largest);
    operands_.check_the_rest(seen_);
    return seen_.breaches.empty() && std::ranges::all_of(seen_.measures, [](const Measure& m) {
             return m.error <= (m.unit == count_unit ? 0 : 1);
           });
  }

 private:
  /// Leaves filler in place of the elements, and gives their digest.
  template <class Visit>
  std::uint64_t take_each(Part part, Visit visit) const {
    const Layout layout = layout_of(c_, part);
    GuardedOperand& operand = operands_[part];
    const Filler filler = operand.filler();
    std::uint64_t digest = 0;
    for (std::int64_t batch = 0; batch < layout.batches; ++batch) {
      for (std::int64_t line = 0; line < layout.lines(); ++line) {
        const std::int64_t start = layout.start_of(batch, line);
        for (std::int64_t i = 0; i < layout.line_length(); ++i) {
          const std::uint64_t bits = operand.take(start + i);
          digest = mix(digest + bits + 1);
          visit(Element{batch, layout.row_major ? line : i, layout.row_major ? i : line,
                        operand.format().from_bits(bits), bits == filler.at(start + i)});
        }
      }
    }
    return digest;
  }

  [[nodiscard]] Evidence show(const Element& e, long double expected,
                              std::string_view name = "D") const {
    const Format& wide = format_of(c_.types.sum);
    return {.place = fmt::format("{}[{}, {}]{}", name, e.row, e.column,
                                 c_.batch > 1 ? fmt::format(" of batch {}", e.batch) : ""),
            .expected = wide.text(static_cast<double>(expected)),
            .got = wide.text(e.got)};
  }

  [[nodiscard]] Symptom symptom(const Element& e, long double expected) const {
    if (e.unwritten || operands_.untouched()) return Symptom::unwritten;
    return symptom_of(expected, e.got);
  }

  /// True, with a finding, if a wrong element is what an epilogue in a pass of its own would give.
  bool is_rounded_twice(const Element& e, Part part = Part::d) {
    if (!c_.has_epilogue() || bits_of(c_.types.out) != 16 || c_.types.out == c_.types.sum)
      return false;
    Expected rough = reference_.rounded_sum_at(e.batch, e.row, e.column);
    if (part == Part::d) rough = reference_.activated(rough);
    if (!(error_of(out_, rough, e.got) <= 1)) return false;
    if (!seen_.breached("rounded-twice", Symptom::inaccurate)) {
      const Expected once = reference_.sum_at(e.batch, e.row, e.column);
      seen_.breach(
          "rounded-twice",
          part == Part::d ? show(e, reference_.activated(once).value) : show(e, once.value, "aux"),
          {}, Symptom::inaccurate);
    }
    return true;
  }

  void check_exact(const Element& e, long double expected) {
    if (e.got == expected) return;
    const double nearest = out_.round(expected);
    if (e.got == nearest || (c_.bias && is_rounded_twice(e))) return;
    if (nearest != expected && out_.steps_between(e.got, nearest) == 1 &&
        (e.got > expected) != (nearest > expected)) {
      if (seen_.breached("rounding", Symptom::inaccurate)) return;
      Evidence evidence = show(e, nearest);
      evidence.remark = fmt::format(", the nearest to the exact {}", static_cast<double>(expected));
      return seen_.breach("rounding", evidence, {}, Symptom::inaccurate);
    }
    seen_.count_wrong("mismatch", symptom(e, nearest), [&] { return show(e, nearest); });
  }

  void check_bounded(const Element& e, Expected expected) {
    if (!std::isfinite(expected.value)) {
      const bool kept = !e.unwritten && (e.got == expected.value ||
                                         (std::isnan(e.got) && std::isnan(expected.value)));
      if (kept)
        return seen_.measure("bound", bound_unit, 0, Symptom::inaccurate,
                             [&] { return show(e, expected.value); });
      const Symptom how = symptom(e, expected.value);
      if (!seen_.breached("nan-lost", how))
        seen_.breach("nan-lost", show(e, expected.value), {}, how);
      return;
    }
    const double error = error_of(out_, expected, e.got);
    if (error <= worst_sound_ || (error > 1 && is_rounded_twice(e))) return;
    if (error <= 1) worst_sound_ = error;
    seen_.measure("bound", bound_unit, error,
                  error <= 1 ? Symptom::inaccurate : symptom(e, expected.value),
                  [&] { return show(e, expected.value); });
  }

  void check_values() {
    const Format& format = operands_[Part::aux].format();
    take_each(Part::aux, [&](const Element& e) {
      const Expected sum = reference_.sum_at(e.batch, e.row, e.column);
      // Less than one last place leaves an exact number no choice.
      if (error_of(format, sum, e.got) < 1 || is_rounded_twice(e, Part::aux) ||
          seen_.breached("auxiliary", symptom(e, sum.value)))
        return;
      seen_.breach("auxiliary", show(e, sum.value, "aux"), {}, symptom(e, sum.value));
    });
  }

  /// Where a sum is 0, or may be, either bit will do.
  void check_mask() {
    take_each(Part::aux, [&](const Element& byte) {
      for (std::int64_t row = 8 * byte.row; row < std::min(8 * (byte.row + 1), c_.m); ++row) {
        const Expected sum = c_.is_exact()
                                 ? reference_.sum_at(byte.batch, row, byte.column)
                                 : reference_.rounded_sum_at(byte.batch, row, byte.column);
        const int bit = static_cast<int>(byte.got) >> (row % 8) & 1;
        if (std::abs(sum.value) <= sum.bound || (bit == 1) == (sum.value > 0) ||
            seen_.breached("auxiliary", Symptom::wrong))
          continue;
        seen_.breach(
            "auxiliary",
            show({byte.batch, row, byte.column, static_cast<double>(bit), false}, 1 - bit, "mask"),
            {}, Symptom::wrong);
      }
    });
  }

  void check_amax(Expected largest) {
    GuardedOperand& amax = operands_[Part::amax];
    const std::uint64_t bits = amax.take(0);
    const double got = amax.format().from_bits(bits);
    if (error_of(amax.format(), largest, got) < 1) return;
    seen_.breach("amax",
                 {.place = "amax",
                  .expected = amax.format().text(static_cast<double>(largest.value)),
                  .got = amax.format().text(got)},
                 {},
                 bits == amax.filler().at(0) ? Symptom::unwritten : symptom_of(largest.value, got));
  }

  const Case& c_;
  const Inputs& inputs_;
  const Reference& reference_;
  const Operands& operands_;
  Observation& seen_;
  const Format& out_ = format_of(c_.types.out);
  double worst_sound_ = -1;
};

}  // namespace

bool check_outputs(const Case& c, const Inputs& inputs, const Reference& reference,
                   const Operands& operands, Observation& seen) {
  return Checker(c, inputs, reference, operands, seen).check();
}

}  // namespace mathcts::matmul
