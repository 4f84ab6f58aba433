#include "mathcts/blas/case.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <climits>

#include "blas/placement.hpp"
#include "mathcts/format.hpp"
#include "mathcts/names.hpp"

namespace mathcts::blas {
namespace {

bool takes(const Case& c, Input input) {
  const Descriptor& about = c.about();
  const auto* product = meaning_of<Product>(c);
  const bool two_factors =
      product != nullptr && product->by != 0 && product->by != about.operands[0];
  switch (input) {
    case Input::integers:
    case Input::zeros: return about.form != Form::solve;
    case Input::random:
    case Input::nan:
    case Input::inf: return true;
    case Input::sparse: return about.form != Form::index;
    case Input::permutation_a: return two_factors && about.is_matrix(0);
    case Input::permutation_b: return two_factors && about.is_matrix(1);
    case Input::stale:
      return (product == nullptr || !product->reads_at_zero) && !c.each &&
             ((about.takes(Option::alpha) && c.alpha == 0.0) ||
              (about.takes(Option::beta) && c.beta == 0.0));
    case Input::imaginary: return about.form == Form::index && is_complex(c.type);
    case Input::ascending:
    case Input::descending:
    case Input::close: break;
  }
  return about.form == Form::index;
}

std::string input_flaw(const Case& c) {
  const Descriptor& about = c.about();
  if (!takes(c, c.input))
    return fmt::format("this {} has no input '{}'", name_of(c.routine), name_of(c.input));
  const bool planted = c.input == Input::nan || c.input == Input::inf;
  const bool ordered = c.input >= Input::zeros && c.input <= Input::descending;
  if (!c.at.empty() && !planted && (about.form != Form::index || ordered))
    return "'at' means nothing with this input";
  if (c.at.empty() && (planted || c.input >= Input::close)) return "this input needs 'at'";
  if (planted && c.at.size() > 1 && !about.reduces()) return "this input takes one place in 'at'";
  const Placement p = placement_of(c, about.form == Form::solve ? 1 : 0);
  if (!c.at.empty() && (c.at.front() < 0 || c.at.back() >= p.rows * p.columns ||
                        std::ranges::adjacent_find(c.at, std::greater_equal{}) != c.at.end())) {
    return fmt::format("'at' must ascend, from 0 to below {}", p.rows * p.columns);
  }
  const auto [least, most] = scale_range(c);
  if (c.scale != 0 && (!about.reduces() || c.input == Input::integers))
    return "'scale' is for a norm, a sum or an index of other inputs than integers";
  if (c.scale != 0 && (c.scale < least || c.scale > most))
    return fmt::format("'scale' must be {} to {} here", least, most);
  return "";
}

std::string storage_flaw(const Case& c, std::size_t operand) {
  const Storage& s = c.storage.at(operand);
  const char letter = c.about().operands[operand];
  const auto fits = [](std::int64_t value) { return value >= 0 && value <= INT_MAX; };
  if (s.inc == 0 || s.inc < -INT_MAX || s.inc > INT_MAX)
    return fmt::format("inc{} must be an int, and not 0", letter);

  if (!fits(s.pad) || placement_of(c, operand).step > INT_MAX)
    return fmt::format("ld{} must be an int, and hold a whole row or column", letter);
  if (!fits(s.offset)) return fmt::format("off{} must be 0 to {}", letter, INT_MAX);
  if (!fits(s.gap)) return fmt::format("gap{} must be 0 to {}", letter, INT_MAX);
  if (s.shared && (s.gap != 0 || c.about().writes(operand)))
    return "batches can share only an input, and then it has no gap";
  if (most_elements(c, operand) > 0x1p48) return "it has more than 2^48 elements";
  return "";
}

/// Integers are made to fit, and other dense inputs are near 1.
bool may_overflow(const Case& c) {
  const Form form = c.about().form;
  const bool dense = c.input == Input::random || (c.input >= Input::stale && c.input <= Input::inf);
  if (c.type != Type::f16 || !dense || (form != Form::product && form != Form::sum)) return false;
  const auto terms = static_cast<double>(form == Form::sum ? c.n : placement_of(c, 0).columns);
  return terms * (std::abs(c.alpha) + 2) > 60000;
}

bool can_be_misused(const Case& c) {
  const Descriptor& about = c.about();
  if (c.empty() || c.culprit >= about.operands.size()) return false;
  if (c.misuse == Misuse::bad_op) return about.takes(Option::trans_a);
  if (c.misuse == Misuse::zero_inc) return about.is_vector(c.culprit);
  if (c.misuse != Misuse::small_ld) return true;
  return about.is_matrix(c.culprit) && c.storage.at(c.culprit).pad == 0;
}

}  // namespace

// Small whole steps keep an exact case exact, and bring a 0 or a 1 among other values.
Scalar Case::alpha_of(std::int64_t index) const {
  if (!each) return alpha;
  return {Format(precision_of(type)).round(alpha.real() + static_cast<double>(index % 3)),
          alpha.imag()};
}

Scalar Case::beta_of(std::int64_t index) const {
  if (!each || !about().takes(Option::beta)) return beta;
  return {Format(precision_of(type)).round(beta.real() - static_cast<double>(index % 2)),
          beta.imag()};
}

std::pair<int, int> scale_range(const Case& c) {
  const Format format(precision_of(c.type));
  const auto count = static_cast<std::uint64_t>(c.about().form == Form::index ? 1 : c.n);
  auto growth = static_cast<int>(std::bit_width(count * width_of(c.type)));
  if (c.about().form == Form::norm) growth = (growth + 1) / 2;
  // Inputs lie between 1/32 and 1.
  return {format.min_exponent + 4, format.max_exponent - growth};
}

std::string flaw(const Case& c) {
  const Descriptor& about = c.about();
  if (!about.has(c.type))
    return fmt::format("there is no {} in {}", name_of(c.routine), name_of(c.type));
  if (std::min({c.m, c.n, c.k}) < 0 || std::max({c.m, c.n, c.k}) > INT_MAX)
    return fmt::format("a size must be 0 to {}", INT_MAX);
  if (c.batch < 0 || c.batch > 1 << 24) return "a batch count must be 0 to 2^24";
  const Format format(precision_of(c.type));
  const double most = std::ldexp(1.0, format.max_exponent / 4);
  for (const Scalar scalar : {c.alpha, c.beta}) {
    if (scalar.imag() != 0 && !is_complex(c.type)) return "a real type has real scalars";
    if (std::isnan(scalar.real()) && scalar.imag() == 0) {
      if (about.form == Form::product && c.input == Input::random && !c.empty()) continue;
      return "a scalar of NaN needs a product of random inputs";
    }
    // The bounds hold only where nothing overflows or underflows.
    if (scalar != 0.0 && !(std::abs(scalar) <= most && std::abs(scalar) >= 1 / most))
      return fmt::format("a scalar's size must be 0, or {:g} to {:g}", 1 / most, most);
  }
  for (std::size_t i = 0; i < about.operands.size(); ++i) {
    if (std::string why = storage_flaw(c, i); !why.empty()) return why;
  }
  if (const char* why = about.declared->flaw(c)) return why;
  if (c.op_a == Op::c && is_complex(c.type) && !about.declared->conjugates)
    return fmt::format("{} has no conjugate transpose", about.name());
  if (c.misuse != Misuse::none && !can_be_misused(c))
    return fmt::format("the misuse {} does not fit this call", name_of(c.misuse));
  if (may_overflow(c)) return "so long a sum of this input could overflow f16";
  return input_flaw(c);
}

}  // namespace mathcts::blas
