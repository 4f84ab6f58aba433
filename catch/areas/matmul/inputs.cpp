#include "matmul/inputs.hpp"

#include <fmt/format.h>

#include <numeric>

#include "matmul/arithmetic.hpp"

namespace mathcts::matmul {
namespace {

// These are prime, so that no tile or power of two puts one line in its twin's place.
constexpr std::int64_t lines_of_a = 31;
constexpr std::int64_t lines_of_b = 29;

/// Every whole number up to this is in the format, and so are its half and its double.
std::int64_t largest_whole(const Case& c, Type input) {
  if (is_integer(input)) return 127;
  const Format& format = format_of(multiplied_as(c, input));
  return static_cast<std::int64_t>(std::min(std::ldexp(1.0L, format.digits), format.max / 2));
}

class Maker {
 public:
  Maker(const Case& c, std::uint64_t seed)
      : c_(c),
        random_(seed, fmt::format("matmul/{}/{}x{}x{}", name_of(c.input), c.m, c.n, c.k)),
        in_{lines(std::min(lines_of_a, c.m * c.batch), true),
            lines(std::min(lines_of_b, c.n * c.batch), signed_b())} {}

  Inputs make() && {
    in_.start = random_;
    switch (c_.input) {
      case Input::pairs: pairs(); break;
      case Input::sums: sums(); break;
      case Input::digits_a: digits(in_.a, c_.types.a, in_.b); break;
      case Input::digits_b: digits(in_.b, c_.types.b, in_.a); break;
      default: inexact();
    }
    in_.c = scatter(c_.types.c);
    in_.bias = scatter(c_.types.extras());
    if (c_.scaling != Scaling::none) scales();
    return std::move(in_);
  }

 private:
  [[nodiscard]] bool signed_b() const { return c_.types.b != Type::u8; }

  Lines lines(std::int64_t count, bool flips) {
    return {count, c_.k,           std::vector<double>(static_cast<std::size_t>(count * c_.k)),
            1,     random_.bits(), flips};
  }

  double sign(const Lines& of) { return of.flips && random_.one_in(2) ? -1 : 1; }

  /// Never 0, so that no term can be lost unseen.
  double whole(const Lines& of, std::int64_t most) {
    const double first = sign(of);
    return first * static_cast<double>(random_.between(1, most));
  }

  /// The largest whole number of which so many squares fit in the room.
  [[nodiscard]] std::int64_t most_for(Type input, double room, std::int64_t terms) const {
    return std::clamp(static_cast<std::int64_t>(
                          std::sqrt(room / static_cast<double>(std::max<std::int64_t>(terms, 1)))),
                      std::int64_t{1}, largest_whole(c_, input));
  }

  /// The terms cancel in pairs, but for two or three, so the answer fits in any output. Partners
  /// are anywhere along k, and partial sums are as large as can still be exact.
  void pairs() {
    std::vector<std::int64_t> places(static_cast<std::size_t>(c_.k));
    std::iota(places.begin(), places.end(), 0);
    for (std::int64_t i = c_.k - 1; i > 0; --i) std::swap(places[i], places[random_.between(0, i)]);
    const std::int64_t lone = std::min<std::int64_t>(c_.k, 2 + (c_.k % 2));
    const std::int64_t count = (c_.k - lone) / 2;
    const double room = std::ldexp(1, exact_digits(c_) - 1) / std::max(std::abs(c_.alpha), 1.0);
    // Where even ones would be too many, each row of A takes its own share of the pairs.
    in_.thinning = static_cast<std::int64_t>(std::ceil(static_cast<double>(count) / room));
    std::vector<double> turns(static_cast<std::size_t>(count));
    for (double& turn : turns) turn = sign(in_.b);

    // Three products times 4, with C times 4 and the bias, must fit in the output.
    const Format& out = format_of(c_.types.out);
    const double answers =
        std::min({std::ldexp(1, std::min(exact_digits(c_) - 1, std::max(out.digits, 7))),
                  static_cast<double>(out.max)});
    for (const bool first : {true, false}) {
      Lines& side = first ? in_.a : in_.b;
      const Type type = first ? c_.types.a : c_.types.b;
      side.most = most_for(type, room, count);
      side.most_alone = std::min<std::int64_t>(7, most_for(type, answers - 20, 12));
      for (std::int64_t line = 0; line < side.count; ++line) {
        for (std::int64_t i = 0; i < lone; ++i)
          side.at(line, places[i]) = whole(side, side.most_alone);
        for (std::int64_t pair = 0; pair < count; ++pair) {
          if (first && (pair + line) % in_.thinning != 0) continue;
          const double x = side.at(line, places[lone + (2 * pair)]) = whole(side, side.most);
          side.at(line, places[lone + (2 * pair) + 1]) = x * (first ? -turns[pair] : turns[pair]);
        }
      }
    }
  }

  /// Exact sums that have more digits than a narrow output.
  void sums() {
    in_.a.most = most_for(c_.types.a, room_for_sums(c_), c_.k);
    in_.b.most = most_for(c_.types.b, room_for_sums(c_), c_.k);
    for (double& x : in_.a.numbers) x = whole(in_.a, in_.a.most);
    for (double& x : in_.b.numbers) x = whole(in_.b, in_.b.most);
  }

  /// One side uses every digit of its format, and each line of the other picks one of its numbers.
  void digits(Lines& full, Type type, Lines& picker) {
    const int count = is_integer(type) ? 7 : format_of(multiplied_as(c_, type)).digits;
    const std::int64_t least = std::int64_t{1} << (count - 1);
    full.most = (2 * least) - 1;
    for (double& x : full.numbers) {
      x = sign(full);
      x *= std::ldexp(static_cast<double>(random_.between(least, full.most) | 1),
                      is_integer(type) ? 0 : 1 - count);
    }
    for (std::int64_t line = 0; line < picker.count; ++line)
      picker.at(line, line == 0 ? c_.k - 1 : random_.between(0, c_.k - 1)) = sign(picker);
  }

  /// From 1/4 to 2, with every digit of the format in use.
  double fraction(Type type) {
    const auto power = static_cast<int>(random_.between(-2, 0));
    const double x = std::ldexp(1.5 + (random_.symmetric() / 2), power);
    const Format& format = format_of(stored_as(type));
    return is_small(type) ? 2 * std::max(format.round(x / 2), static_cast<double>(format.least))
                          : format.round(x);
  }

  void inexact() {
    const bool positive = c_.input == Input::positive;
    for (const auto& [side, type] : {std::pair{&in_.a, c_.types.a}, {&in_.b, c_.types.b}}) {
      for (double& x : side->numbers) {
        x = fraction(type);
        if (!positive) x *= sign(*side);
      }
    }
    if (c_.input >= Input::nan)
      in_.a.at(0, random_.between(0, c_.k - 1)) = c_.input == Input::nan ? NAN : INFINITY;
    if (c_.input != Input::spread) return;
    // The products stay as they were, but fixed point cannot hold a line. After Demmel and others,
    // "Grading the BLAS".
    in_.widest = std::min(format_of(multiplied_as(c_, c_.types.a)).max_exponent / 3, 100);
    const auto range = random_.between(in_.widest / 8, in_.widest);
    for (std::int64_t place = 0; place < c_.k; ++place) {
      const double power = std::ldexp(1, static_cast<int>(random_.between(-range, range)));
      for (std::int64_t line = 0; line < in_.a.count; ++line) in_.a.at(line, place) *= power;
      for (std::int64_t line = 0; line < in_.b.count; ++line) in_.b.at(line, place) /= power;
    }
  }

  Scatter scatter(Type type) {
    Scatter made{.salt = random_.bits()};
    for (double& x : made.numbers)
      x = c_.is_exact() ? whole(in_.a, 4) : sign(in_.a) * fraction(type);
    return made;
  }

  /// Only scales in f32 can have a sign and digits of their own.
  void scales() {
    const auto factor = [this] { return sign(in_.a) * (c_.is_exact() ? 1 : fraction(Type::f32)); };
    if (c_.scaling < Scaling::run32) {
      in_.a.factor = factor();
      in_.b.factor = factor();
    }
    if (c_.scaling != Scaling::tensor) return;
    in_.scale_c = factor() / 2;
    if (is_small(c_.types.out)) in_.scale_d = factor() / 4;
  }

  const Case& c_;
  Random random_;
  Inputs in_;
};

}  // namespace

std::int64_t index_in_c(const Case& c, std::int64_t batch, std::int64_t row, std::int64_t column) {
  if (c.broadcast) (c.row_major ? row : column) = 0;
  if (c.storage[Part::c].shared && !c.in_place) batch = 0;
  return (((batch * c.n) + column) * c.m) + row;
}

Inputs make_inputs(const Case& c, std::uint64_t seed) { return Maker(c, seed).make(); }

}  // namespace mathcts::matmul
