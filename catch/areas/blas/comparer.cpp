#include "blas/comparer.hpp"

#include <fmt/format.h>

#include <utility>

#include "blas/area.hpp"

namespace mathcts::blas {
namespace {

bool is_whole(Scalar z) {
  return z.real() == std::rint(z.real()) && z.imag() == std::rint(z.imag());
}

bool has_only_whole_numbers(const Case& c) {
  if (c.input != Input::integers || c.about().form == Form::norm || c.about().sizes == 0)
    return false;
  const auto* rotation = meaning_of<Rotation>(c);
  return is_whole(c.alpha) && is_whole(c.beta) &&
         (rotation == nullptr || std::ranges::all_of(rotation->matrix(c), is_whole));
}

/// That of the result, which dsdot has in more than its type's.
Precision judged_precision(const Case& c) {
  return c.about().declared->operands.back().holds == Parameter::Holds::f64 ? Precision::f64
                                                                            : precision_of(c.type);
}

}  // namespace

Comparer::Comparer(const Case& c, const Job& job, Observation& seen)
    : c_(c),
      job_(job),
      seen_(seen),
      format_(judged_precision(c)),
      whole_(has_only_whole_numbers(c)) {}

std::string Comparer::text(Exact value) const {
  const auto part = [this](long double x) { return format_.text(static_cast<double>(x)); };
  const bool real = !is_complex(c_.type) || (c_.about().reduces() && value.imag() == 0);
  return real ? part(value.real())
              : fmt::format("({}, {})", part(value.real()), part(value.imag()));
}

Evidence Comparer::show(const Where& where, Exact expected, Exact got) const {
  const Descriptor& about = c_.about();
  std::string name(about.operands.substr(where.operand, 1));
  if (about.is_matrix(where.operand)) {
    name += fmt::format("[{}, {}]", c_.right ? where.column : where.row,
                        c_.right ? where.row : where.column);
  } else if (where.formula != nullptr) {
    name = where.formula;
  } else if (!about.is_result(where.operand)) {
    name += fmt::format("[{}]", where.row);
  } else if (name == "r") {
    name = "the result";
  }
  if (about.batching != Batching::none) name += fmt::format(" of batch {}", where.batch);
  return {.place = name, .expected = text(expected), .got = text(got)};
}

void Comparer::count(bool right, const Where& where, Exact expected, Scalar got) {
  compared_ = true;
  if (right) return;
  wrong_ = true;
  seen_.count_wrong("mismatch", symptom_of(expected, got),
                    [&] { return show(where, expected, got); });
}

bool Comparer::both_finite(const Where& where, Exact expected, Scalar got) {
  if (is_finite(expected) && is_finite(got)) return true;
  std::string_view check = "not-finite";
  if (!is_finite(expected)) {
    // Which parts of a complex product are infinite and which are NaN depends on the formula.
    const bool loose = is_complex(c_.type) && !c_.about().reduces();
    if (loose || c_.about().form == Form::solve
            ? !is_finite(got)
            : same(static_cast<double>(expected.real()), got.real()))
      return false;
    check = "nan-lost";
  } else if (c_.input == Input::stale || c_.input == Input::nan || c_.input == Input::inf) {
    const Descriptor& about = c_.about();
    const bool stale = c_.input == Input::stale;
    if (about.takes(Option::alpha) && c_.alpha == 0.0 && (stale || !about.writes(c_.holder())))
      check = "alpha-zero";
    if (about.takes(Option::beta) && c_.beta == 0.0 && (stale || about.writes(c_.holder())))
      check = "beta-zero";
  }
  const Symptom symptom = symptom_of(expected, got);
  const bool on_diagonal = hermitian_ && where.row == where.column;
  if (!noted_.emplace(check, symptom, on_diagonal).second) return false;
  Evidence evidence = show(where, expected, got);
  if (check == "not-finite" && c_.scale == 0 && c_.about().sizes > 0)
    evidence.remark = "; the memory between the elements holds NaNs, so it may have read one";
  seen_.breach(check, evidence, {{"on_diagonal", on_diagonal ? 1 : 0}}, symptom);
  return false;
}

void Comparer::measure(std::string_view check, const Where& where, const Sum& sum, Exact got) {
  if (std::exchange(gamma_of_, sum.roundings) != sum.roundings) {
    // Higham, Accuracy and Stability of Numerical Algorithms, lemma 3.1, in the form that holds for
    // every n: (1 + u)^n - 1.
    gamma_ = std::expm1(static_cast<long double>(sum.roundings) * std::log1p(format_.epsilon / 2));
  }
  const long double off =
      std::max(std::abs(got.real() - sum.value.real()), std::abs(got.imag() - sum.value.imag()));
  const auto error = static_cast<double>(off == 0 ? 0 : off / (gamma_ * sum.magnitude));
  // Within the bound a sum that cancels may keep no digit, and that is no symptom.
  const Symptom symptom = error <= 1 ? Symptom::inaccurate : symptom_of(sum.value, got);
  seen_.measure(check, bound_unit, error, symptom, [&] {
    Evidence evidence = show(where, sum.value, got);
    if (check == "residual") evidence.words = "with the solution put back in, it is worst at ";
    return evidence;
  });
}

void Comparer::expect_sum(const Where& where, const Sum& sum, Scalar got) {
  if (!both_finite(where, sum.value, got)) return;
  if (whole_ && sum.magnitude <= 2 / format_.epsilon) {
    const Exact off = Exact(got) - sum.value;
    ++elements_;
    count(std::max(std::abs(off.real()), std::abs(off.imag())) <= sum.slack, where, sum.value, got);
  } else {
    measure("bound", where, sum, got);
  }
}

void Comparer::note_no_walk() {
  seen_.breach("negative-increment",
               "with a negative increment it gave 0, where reference BLAS goes through the vector "
               "backwards");
}

void Comparer::note_walk() {
  seen_.breach(
      "negative-increment",
      "with a negative increment it went through the vector, where reference BLAS does nothing");
}

void Comparer::advance(std::int64_t work, double share) {
  work_ += work;
  if (work_ < 1 << 22 || !job_.advanced) return;
  work_ = 0;
  job_.advanced(share);
}

void Comparer::finish() {
  if (!compared_ && !seen_.measures.empty()) return;
  Evidence& evidence = seen_.count("mismatch").evidence;
  evidence.among = elements_;
  if (ended_early_) evidence.remark = "; the comparison stopped early, so more may be wrong";
}

}  // namespace mathcts::blas
