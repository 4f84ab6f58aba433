// Which values of Case are cases.
#include <fmt/format.h>

#include <climits>

#include "matmul/arithmetic.hpp"

namespace mathcts::matmul {
namespace {

constexpr double most_elements = 0x1p40;
constexpr std::int64_t longest_sum = std::int64_t{1} << 26U;

std::string flaw_of_types(const Case& c) {
  const Types& t = c.types;
  if (t.a == Type::i32 || t.a == Type::u8) return fmt::format("A cannot be of {}", name_of(t.a));
  if (t.a != t.b && !(is_small(t.a) && is_small(t.b)) && !(t.a == Type::i8 && t.b == Type::u8))
    return "A and B differ only among the small formats, and as i8 and u8";
  const Type usual = Types{t.a}.sum;
  if (t.sum != usual && !(t.a == Type::f16 && t.sum == Type::f16) &&
      !(t.a == Type::i8 && t.sum == Type::f32))
    return fmt::format("{} cannot be summed in {}", name_of(t.a), name_of(t.sum));
  for (const Type type : {t.c, t.out}) {
    if (type == Type::tf32 || type == Type::u8 || bits_of(type) < 8 ||
        is_integer(type) != is_integer(t.sum) || bits_of(type) > bits_of(t.sum))
      return fmt::format("a sum in {} cannot go with a C or a D of {}", name_of(t.sum),
                         name_of(type));
  }
  if (c.in_place && t.c != t.out) return "in place, C and D have one format";
  if ((c.mode == Mode::via_f16 || c.mode == Mode::via_bf16) && t.a != Type::f32)
    return "that mode is for f32";
  if (c.mode == Mode::emulated && t.a > Type::f32) return "only f32 and f64 are emulated";
  if (c.mode == Mode::fast_sums && !is_small(t.a))
    return "fast sums are for formats of 8 bits or fewer";
  if (c.mode == Mode::narrow_sums && bits_of(t.out) != 16)
    return "narrow sums need an output of 16 bits";
  if (c.scaling != Scaling::none && !is_small(t.a))
    return "scales are for formats of 8 bits or fewer";
  if (is_integer(t.sum) && (c.has_epilogue() || c.amax)) return "a sum of integers has no epilogue";
  return {};
}

std::string flaw_of_layout(const Case& c) {
  if (std::min({c.m, c.n, c.k, c.batch}) < 1) return "each size and the batch must be at least 1";
  if (std::max({c.m, c.n, c.batch}) > INT_MAX || c.k > longest_sum)
    return "m, n and the batch must be below 2^31, and k at most 2^26";
  for (const Part part : matrices) {
    const Storage& s = c.storage[part];
    if (std::min({s.pad, s.offset, s.gap}) < 0)
      return fmt::format("{} has a negative offset or gap, or too small a leading dimension",
                         name_of(part));
    const auto number = [](std::int64_t value) { return static_cast<double>(value); };
    Case one = c;
    one.storage = {};
    const Layout plain = layout_of(one, part);
    if (((number(plain.lines()) * number(plain.line_length() + s.pad)) + number(s.gap)) *
            number(c.batch) >
        most_elements)
      return fmt::format("{} would span more than 2^40 elements", name_of(part));
    if (const Layout layout = layout_of(c, part); !is_aligned(layout, 1))
      return fmt::format("each line of {} must fill whole bytes", name_of(part));
  }
  if (c.storage[Part::d].shared || (c.in_place && c.broadcast)) return "outputs cannot overlap";
  if (c.batch > 1 && c.scaling > Scaling::tensor)
    return "a batch has only scales of whole matrices";
  if (c.row_major && c.has_epilogue()) return "an epilogue needs column-major matrices";
  if (c.auxiliary != Auxiliary::none && c.activation == Activation::none)
    return "an auxiliary output needs an activation";
  if (c.auxiliary == Auxiliary::mask && c.activation != Activation::relu)
    return "a mask is for relu";
  return {};
}

std::string flaw_of_input(const Case& c) {
  const auto small_whole = [](double x) { return std::abs(x) <= 4 && x == std::floor(x); };
  if (!std::isfinite(c.alpha) || !std::isfinite(c.beta)) return "alpha and beta must be finite";
  if (c.input == Input::pairs)
    return small_whole(c.alpha) && small_whole(c.beta)
               ? ""
               : "with input=pairs, alpha and beta must be whole numbers from -4 to 4";
  if (c.mode == Mode::narrow_sums) return "narrow sums have no bound, and so need input=pairs";
  if (c.is_exact()) {
    if (c.alpha != 1 || c.beta != 0 || c.has_epilogue() || c.scaling != Scaling::none)
      return "that input is for the bare product, with alpha 1 and beta 0";
    return c.input == Input::sums && static_cast<double>(c.k) > room_for_sums(c)
               ? "k is too large for its sums to be exact"
               : "";
  }
  if (is_integer(c.types.a)) return "integers need an exact input";
  if (relative_bound(c) > 0.25) return "k is so large that the bound would allow anything";
  if (c.input == Input::spread && is_small(c.types.a))
    return "small formats have no range to spread";
  if (c.input < Input::nan) return {};
  const Specials has = format_of(c.types.a).encoding.specials;
  if (has == Specials::none || (c.input == Input::inf && has != Specials::ieee))
    return "the format of A has no such value";
  return c.has_epilogue() || c.amax || is_small(c.types.out) || c.alpha == 0
             ? "no vendor says what an epilogue, a small output or an alpha of 0 makes of that "
               "value"
             : "";
}

std::string flaw_of_choice(const Case& c) {
  const Choice& choice = c.algorithms;
  if (c.threads < 0 || c.threads > 1024) return "threads must be from 0 to 1024";
  if (choice.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789,-") != std::string::npos)
    return "an algorithm's name has only letters, digits, ',' and '-'";
  if (choice.count < Choice::every || choice.splits < 1 || choice.splits > INT_MAX)
    return "algos and splits must be positive";
  if (choice.part < 1 || choice.part > choice.parts) return "part must be from 1 to parts";
  if (choice.count == 0 && (choice.splits > 1 || choice.parts > 1))
    return "splits and parts need algos";
  return choice.count != 0 && !choice.name.empty() ? "algo cannot stand beside algos" : "";
}

}  // namespace

std::string flaw(const Case& c) {
  for (const auto find : {flaw_of_types, flaw_of_layout, flaw_of_input, flaw_of_choice}) {
    if (std::string why = find(c); !why.empty()) return why;
  }
  return c.probe && c.types.out != c.types.sum
             ? "a probe needs an output in the accumulator's format"
         : c.probe && is_integer(c.types.a) ? "integers are exact, and have nothing to probe"
                                            : "";
}

}  // namespace mathcts::matmul
