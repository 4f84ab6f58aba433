// A problem is flags, the lengths, and perhaps * or v and the batch. An axis is n, n:s or n:is:os.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "fft/notations.hpp"
#include "mathcts/errors.hpp"
#include "mathcts/text.hpp"

namespace mathcts::fft {
namespace {

struct Dimension {
  std::int64_t n = 1;
  std::array<std::int64_t, 2> strides{};  ///< For each side. 0 where it is to be filled in.
  Kind kind = Kind::r2hc;
};
using Tensor = std::vector<Dimension>;

std::int64_t times(std::int64_t a, std::int64_t b) {
  std::int64_t result = 0;
  if (__builtin_mul_overflow(a, b, &result)) throw Error("its size would overflow");
  return result;
}

class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text) {}

  [[nodiscard]] std::string_view rest() const { return rest_; }

  /// The next character, in lower case, if it is one of these. Otherwise 0.
  char take(std::string_view choices) {
    const char c = rest_.empty()
                       ? '\0'
                       : static_cast<char>(std::tolower(static_cast<unsigned char>(rest_.front())));
    if (c == '\0' || choices.find(c) == std::string_view::npos) return 0;
    rest_.remove_prefix(1);
    return c;
  }

  Tensor tensor() {
    Tensor axes;
    do {
      Dimension& axis = axes.emplace_back();
      axis.n = number();
      if (take(":") != 0) axis.strides.fill(number());
      if (take(":") != 0) axis.strides[1] = number();
      axis.kind = kind();
    } while (take("x") != 0);
    return axes;
  }

 private:
  std::int64_t number() {
    const bool negative = take("+-") == '-';
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    if (digits.empty())
      throw Error(rest_.empty() ? "it ends where a number should be"
                                : fmt::format("'{}' is not a number", rest_));
    rest_.remove_prefix(digits.size());
    auto value = parse_number<std::int64_t>(digits);
    if (!value) throw Error(fmt::format("'{}' would overflow", digits));
    if (take("k") != 0) value = times(*value, 1024);
    if (take("m") != 0) value = times(*value, std::int64_t{1024} * 1024);
    return negative ? -*value : *value;
  }

  Kind kind() {
    const char letter = take("fbheo");
    if (letter == 'b' || letter == 'h') return letter == 'b' ? Kind::hc2r : Kind::dht;
    if (letter != 'e' && letter != 'o') return Kind::r2hc;
    constexpr std::array<std::int64_t, 4> types{0, 10, 1, 11};
    const auto* type = std::ranges::find(types, number());
    if (type == types.end()) throw Error("a kind's digits are 00, 01, 10 or 11");
    return static_cast<Kind>((letter == 'o' ? 4 : 0) + (type - types.begin()));
  }

  std::string_view rest_;
};

/// From the fastest axis on, a missing stride steps over the axis before it.
void fill_strides(const Problem& problem, Tensor& size, Tensor& batch, bool batch_fastest) {
  for (const Side side : both_sides) {
    const Layout plain = packed_layout(problem, side);
    const std::int64_t row = size.size() > 1 ? plain.strides[size.size() - 2] : plain.distance;
    std::int64_t next = 1;
    for (Tensor* tensor : batch_fastest ? std::array{&batch, &size} : std::array{&size, &batch}) {
      for (auto axis = tensor->rbegin(); axis != tensor->rend(); ++axis) {
        std::int64_t& stride = axis->strides.at(static_cast<std::size_t>(side));
        if (stride == 0) stride = next;
        next = times(stride, &*axis == &size.back() ? row : axis->n);
      }
    }
  }
}

/// The output has its first two axes exchanged in memory.
void transpose(Tensor& tensor) {
  if (tensor.size() < 2) return;
  tensor[0].strides[1] = tensor[1].strides[1];
  tensor[1].strides[1] = times(tensor[0].strides[1], tensor[0].n);
}

Extents column(const Tensor& tensor, std::optional<Side> side) {
  Extents values;
  for (const Dimension& axis : tensor)
    values.push_back(side ? axis.strides.at(static_cast<std::size_t>(*side)) : axis.n);
  return values;
}

}  // namespace

Case parse_fftw_problem(std::string_view text) {
  Reader reader(text);
  Case c;
  Problem& problem = c.problem;
  problem.precision = Precision::f64;
  std::string flags = "ocf";
  while (const char flag = reader.take("iocrkf-b+d/t")) flags += flag;
  const auto last_of = [&flags](std::string_view group) {
    return flags[flags.find_last_of(group)];
  };
  const bool backward = last_of("fb-+") == 'b' || last_of("fb-+") == '+';
  if (last_of("io") == 'i') problem.placement = Placement::in_place;
  if (last_of("crk") == 'r') problem.operation = backward ? Operation::c2r : Operation::r2c;
  if (last_of("crk") == 'k') problem.operation = Operation::r2r;
  if (backward && problem.operation != Operation::r2r) problem.direction = Direction::inverse;

  Tensor size = reader.tensor();
  const char join = reader.take("*v");
  Tensor batch = join == 0 ? Tensor(1) : reader.tensor();
  if (!reader.rest().empty()) throw Error(fmt::format("'{}' is left over", reader.rest()));
  problem.lengths = column(size, {});
  set_batch(problem, column(batch, {}));
  for (const Dimension& axis : size) {
    if (problem.operation == Operation::r2r) problem.kinds.push_back(axis.kind);
  }
  fill_strides(problem, size, batch, join == 'v');
  if (flags.find('t') != std::string::npos) {
    transpose(size);
    transpose(batch);
  }
  for (const Side side : both_sides) {
    Layout& layout = problem.layout(side);
    layout.strides = column(size, side);
    layout.outer_distances = column(batch, side);
    layout.distance = layout.outer_distances.back();
    layout.outer_distances.pop_back();
    layout.planar = flags.find('/') != std::string::npos && !is_real(problem, side);
  }
  validate(c);
  return c;
}

}  // namespace mathcts::fft
