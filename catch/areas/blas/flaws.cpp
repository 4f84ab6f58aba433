// Which calls are cases that the suite can judge.
#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "blas/placement.hpp"
#include "blas/ranges.hpp"
#include "mathcts/names.hpp"

namespace mathcts::blas {
namespace {

std::int64_t largest_integer(const Case& c) { return c.int64 ? std::int64_t{1} << 40U : INT_MAX; }

bool has_two_factors(const Case& c) {
  const auto* product = meaning_of<Product>(c);
  return product != nullptr && product->terms.front().right.operand != 0;
}

bool can_permute(const Case& c, std::size_t operand) {
  if (!has_two_factors(c) || !c.about().is_matrix(operand)) return false;
  const Shape shape = shape_of(c, operand);
  return meaning_of<Product>(c)->terms.front().right.op == Op::n && shape.stored == Stored::all &&
         shape.packing == Packing::full;
}

bool takes(const Case& c, Input input) {
  const Descriptor& about = c.about();
  const auto* product = meaning_of<Product>(c);
  if (about.sizes == 0) return input == Input::integers;
  switch (input) {
    case Input::zeros: return about.form != Form::solve;
    case Input::integers:
    case Input::random:
    case Input::nan:
    case Input::inf: return true;
    case Input::sparse: return about.form != Form::index;
    case Input::permutation_a: return can_permute(c, 0);
    case Input::permutation_b: return can_permute(c, 1);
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

std::string place_flaw(const Case& c) {
  const Descriptor& about = c.about();
  const bool planted = c.input == Input::nan || c.input == Input::inf;
  const bool ordered = c.input >= Input::zeros && c.input <= Input::descending;
  if (!c.at.empty() && !planted && (about.form != Form::index || ordered))
    return "'at' means nothing with this input";
  if (c.at.empty()) return planted || c.input >= Input::close ? "this input needs 'at'" : "";
  if (planted && c.at.size() > 1 && !about.reduces()) return "this input takes one place in 'at'";
  const Shape p = shape_of(c, c.holder());
  const std::int64_t count = saturated_product(p.rows, p.columns);
  if (c.at.front() < 0 || c.at.back() >= count ||
      std::ranges::adjacent_find(c.at, std::greater_equal{}) != c.at.end())
    return fmt::format("'at' must ascend, from 0 to below {}", count);
  if (!p.has(c.at.front() / p.columns, c.at.front() % p.columns))
    return "'at' must be an element that is stored";
  const auto* rotation = meaning_of<Rotation>(c);
  if (rotation != nullptr && std::ranges::count(rotation->matrix(c), 0) != 0)
    return "BLAS does not say what a 0 in a rotation makes of a NaN or an infinity";
  return "";
}

std::string scale_flaw(const Case& c) {
  const Descriptor& about = c.about();
  if (c.spread && (c.input != Input::random || c.scale != 0 || widest_spread(c) < 1 ||
                   !(has_two_factors(c) || about.takes(Option::side))))
    return "'spread' is for a product of two operands or for trsm, with random inputs of 32 bits "
           "or more";
  if (c.scale == 0) return "";
  if (c.input == Input::integers || about.form == Form::move ||
      (!about.reduces() && c.input != Input::random))
    return "'scale' is for random inputs, and in a norm, a sum or an index for any but integers";
  if (about.takes(Option::diag) && c.holder() == 0) return "a triangular matrix takes no 'scale'";
  const auto [least, most] = scale_range(c);
  if (c.scale < least || c.scale > most)
    return least > most ? "the type has too little range for a 'scale'"
                        : fmt::format("'scale' must be {} to {} here", least, most);
  return "";
}

std::string input_flaw(const Case& c) {
  const Descriptor& about = c.about();
  if (!takes(c, c.input))
    return fmt::format("this {} has no input '{}'", name_of(c.routine), name_of(c.input));
  const std::size_t holder = c.holder();
  if (c.in != 0 && (holder >= about.operands.size() || (c.at.empty() && c.scale == 0) ||
                    !(about.is_matrix(holder) || about.is_vector(holder)) ||
                    (about.form == Form::solve && holder == 0)))
    return "'in' names the vector or the matrix that 'at' or 'scale' is about, and not that of a "
           "solve";
  const std::string why = place_flaw(c);
  return why.empty() ? scale_flaw(c) : why;
}

std::string storage_flaw(const Case& c, std::size_t operand) {
  const Storage& s = c.storage.at(operand);
  const char letter = c.about().operands[operand];
  const std::int64_t most = largest_integer(c);
  const auto fits = [most](std::int64_t value) { return value >= 0 && value <= most; };
  const char* integer = c.int64 ? "at most 2^40" : "an int";
  if (s.inc == 0 || !fits(std::abs(s.inc)))
    return fmt::format("inc{} must be {}, and not 0", letter, integer);

  if (!fits(s.pad) || placement_of(c, operand).step > most)
    return fmt::format("ld{} must be {}, and hold a whole row or column", letter, integer);
  if (!fits(s.offset)) return fmt::format("off{} must be 0 to {}", letter, most);
  if (!fits(s.gap)) return fmt::format("gap{} must be 0 to {}", letter, most);
  if (s.shared && (s.gap != 0 || c.about().writes(operand)))
    return "batches can share only an input, and then it has no gap";
  if (most_elements(c, operand) > 0x1p48) return "it has more than 2^48 elements";
  return "";
}

/// The bounds hold only where nothing overflows or underflows.
std::string size_flaw(double size, int binades) {
  const double most = std::ldexp(1.0, binades);
  if (size == 0 || (size <= most && size >= 1 / most)) return "";
  return fmt::format("a scalar's size must be 0, or {:g} to {:g}", 1 / most, most);
}

std::string scalar_flaw(const Case& c, Option which, Scalar scalar) {
  if (scalar.imag() != 0 && !is_complex(c.type)) return "a real type has real scalars";
  if (scalar.imag() != 0 && c.about().is_real(which))
    return fmt::format("the {} of {} is real", which == Option::alpha ? "alpha" : "beta",
                       c.about().name());
  if (!std::isnan(scalar.real()) || scalar.imag() != 0)
    return size_flaw(std::abs(scalar), Format(precision_of(c.type)).max_exponent / 4);
  if (c.about().form == Form::product && c.input == Input::random && !c.empty()) return "";
  return "a scalar of NaN needs a product of random inputs";
}

std::size_t numbers_taken(const Case& c) {
  for (const Parameter& operand : c.about().declared->operands) {
    if (operand.kind == Parameter::Kind::numbers) return operand.shape(c).rows * width_of(c.type);
  }
  return c.about().form == Form::rotation ? 2 : 0;
}

std::string numbers_flaw(const Case& c) {
  if (c.of.size() != numbers_taken(c))
    return fmt::format("{} needs {} numbers in 'of'", c.about().name(), numbers_taken(c));
  if (c.of.empty()) return "";
  const Format format(precision_of(c.type));
  std::vector<double> used = c.of;
  int binades = format.max_exponent - 4;
  if (const auto* rotation = meaning_of<Rotation>(c)) {
    const Turn turn = rotation->matrix(c);
    used.assign(turn.begin(), turn.end());
    binades = format.max_exponent / 4;
  } else if (c.about().form == Form::modified_givens) {
    if (!(c.of[0] > 0 && c.of[1] >= 0)) return "d1 must be positive, and d2 not negative";
    binades = format.max_exponent * 2 / 5;
  }
  for (const double number : used) {
    if (std::string why = size_flaw(std::abs(number), binades); !why.empty())
      return "in 'of', a flag must be -2 to 1, and " + why;
  }
  return "";
}

/// Integers are made to fit, and other dense inputs are near 1.
bool may_overflow(const Case& c) {
  const Form form = c.about().form;
  const bool dense = c.input == Input::random || (c.input >= Input::stale && c.input <= Input::inf);
  if (c.type != Type::f16 || !dense || (form != Form::product && form != Form::sum)) return false;
  return static_cast<double>(terms_of(c)) * (std::abs(c.alpha) + 2) > 60000;
}

bool can_be_misused(const Case& c) {
  const Descriptor& about = c.about();
  if (c.empty() || about.sizes == 0 || c.culprit >= about.operands.size()) return false;
  if (c.callers > 1 || c.streams > 1 || c.threads > 0) return false;
  if (c.misuse == Misuse::bad_op) return about.takes(Option::trans_a);
  if (c.misuse == Misuse::zero_inc) return about.is_vector(c.culprit);
  if (c.misuse != Misuse::small_ld) return true;
  return has_leading_dimension(c, c.culprit) && c.storage.at(c.culprit).pad == 0;
}

std::string count_flaw(const Case& c) {
  if (std::min({c.m, c.n, c.k, c.kl, c.ku}) < 0 ||
      std::max({c.m, c.n, c.k, c.kl, c.ku}) > largest_integer(c))
    return fmt::format("a size must be 0 to {}", largest_integer(c));
  if (c.batch < 0 || c.batch > 1 << 24) return "a batch count must be 0 to 2^24";
  if (c.threads < 0 || std::min(c.callers, c.streams) < 1 ||
      std::max({c.threads, c.callers, c.streams}) > 1024)
    return "a count of threads, callers or streams must be 1 to 1024";
  return c.callers > 1 && c.streams > 1 ? "each caller has one stream" : "";
}

}  // namespace

std::string flaw(const Case& c) {
  const Descriptor& about = c.about();
  if (!about.has(c.type))
    return fmt::format("there is no {} in {}", name_of(c.routine), name_of(c.type));
  std::string why = count_flaw(c);
  if (why.empty()) why = scalar_flaw(c, Option::alpha, c.alpha);
  if (why.empty()) why = scalar_flaw(c, Option::beta, c.beta);
  if (why.empty()) why = numbers_flaw(c);
  for (std::size_t i = 0; i < about.operands.size() && why.empty(); ++i) why = storage_flaw(c, i);
  if (!why.empty()) return why;
  if (is_complex(c.type) && c.op_a == about.declared->complex_lacks)
    return fmt::format("{} has no {} transpose", about.name(),
                       c.op_a == Op::c ? "conjugate" : "plain");
  if (c.misuse != Misuse::none && !can_be_misused(c))
    return fmt::format("the misuse {} does not fit this call", name_of(c.misuse));
  if (may_overflow(c)) return "so long a sum of this input could overflow f16";
  return input_flaw(c);
}

}  // namespace mathcts::blas
