// A reproducer's inputs: a table if they are few, and otherwise a function of the place. That gives
// the suite's own values, but where those are drawn in a way that only a table can hold: sparse
// matrices, permutations, random triangles, and the inputs of all callers but the first.
#include "blas/inputs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "blas/ranges.hpp"
#include "blas/repro/operand_text.hpp"

namespace mathcts::blas {
namespace {

using repro::when;

constexpr double most_in_a_table = 1000;
constexpr std::ptrdiff_t most_lines = 10;  ///< Of a table, where a function would be as good.
constexpr std::ptrdiff_t most_needed_lines = 40;

std::string hexadecimal(std::uint64_t bits) { return fmt::format("{:#x}UL", bits); }
std::uint64_t state_of(const Random& random) { return std::bit_cast<std::uint64_t>(random); }

/// By the program's own row and column.
Scalar element(const OperandText& o, const Matrix& matrix, std::int64_t i, std::int64_t j) {
  const bool turned = o.is_matrix ? o.c.right : matrix.rows == 1;
  return turned ? matrix.at(j, i) : matrix.at(i, j);
}

std::string braced(const Words& items, bool on_lines) {
  const std::string inside =
      on_lines ? fmt::to_string(fmt::join(items, ",\n")) : repro::listed(items);
  std::string text = "{";
  for (const char c : inside) text += c == '\n' ? "\n " : std::string(1, c);
  return text + '}';
}

std::string table_of(const OperandText& o, const Matrix& matrix) {
  const auto line = [&](std::int64_t length, auto at) {
    Words items;
    for (std::int64_t i = 0; i < length; ++i)
      items.push_back(number_text(o.c, at(i), is_complex(o.c.type)));
    return braced(items, false);
  };
  if (!o.is_matrix)
    return line(matrix.rows * matrix.columns,
                [&](std::int64_t i) { return element(o, matrix, i, 0); });
  Words lines;
  for (std::int64_t i = 0; i < (o.c.right ? matrix.columns : matrix.rows); ++i) {
    lines.push_back(line(o.c.right ? matrix.rows : matrix.columns,
                         [&](std::int64_t j) { return element(o, matrix, i, j); }));
  }
  return braced(lines, true);
}

/// Of every caller and every batch.
std::string whole_table(const OperandText& o, std::uint64_t seed) {
  const int count = o.c.callers * o.c.streams;
  Words callers;
  for (int caller = 0; caller < count; ++caller) {
    const Operands inputs = make_inputs(o.c, seed + mix(caller));
    Words batches;
    for (const Matrix& matrix : inputs.at(o.index)) batches.push_back(table_of(o, matrix));
    const bool several = o.is_batched && !o.c.storage.at(o.index).shared;
    callers.push_back(several ? braced(batches, true) : batches.front());
  }
  return count > 1 ? braced(callers, true) : callers.front();
}

class Formula {
 public:
  Formula(const OperandText& o, const Matrix& first, std::uint64_t seed)
      : o_(o), c_(o.c), first_(first), seed_(seed) {
    add_shape();
    add_exceptions();
    const bool zeros = c_.input == Input::zeros || (c_.input == Input::sparse && !o.is_matrix);
    const bool permutes = c_.input == (o.index == 0 ? Input::permutation_a : Input::permutation_b);
    if (const WholeNumbers* numbers = first.whole_numbers()) {
      add_whole_numbers(*numbers);
    } else if (zeros && o.index == 0) {
      values["result"] = "0";
    } else if (c_.about().form == Form::index) {
      add_search();
    } else if (is_stale(c_, o.index)) {
      draw("stale(seed, {})", "stale");
    } else if (permutes && o.index < 2) {
      add_permutation();
    } else {
      add_random();
    }
  }

  repro::Values values{{"mirror", ""}, {"exceptions", ""}, {"zero", ""}};
  bool is_the_suites = c_.callers * c_.streams == 1;

 private:
  void add_shape() {
    const Placement& p = o_.p;
    values.insert({{"row", o_.row},
                   {"column", o_.column},
                   {"unit", when(p.unit)},
                   {"hermitian", when(p.stored == Stored::hermitian)}});
    if (!p.mirrored()) return;
    const std::string other = o_.input(o_.column, o_.row);
    values["mirror"] =
        fmt::format("if ({} {} {}) return {};", o_.row, p.lower ? '<' : '>', o_.column,
                    p.stored == Stored::hermitian ? "std::conj(" + other + ')' : other);
  }

  void add_exceptions() {
    const std::int64_t count = first_.rows * first_.columns;
    std::vector<std::int64_t> places;
    if (o_.index == c_.holder()) places = c_.at;
    const bool only_in_first = !places.empty() && o_.is_batched && !c_.storage.at(o_.index).shared;
    if (c_.about().form == Form::move && c_.input != Input::integers)
      places.insert(places.end(), {count / 2, count / 3});
    const bool sparse_vector = c_.input == Input::sparse && o_.index == 0 && !o_.is_matrix;
    for (std::int64_t i = 0; i < count && sparse_vector; ++i) {
      if (first_.values[i] != 0.0) places.push_back(i);
    }
    for (const std::int64_t place : places) {
      const auto [i, j] = std::div(place, first_.columns);
      values["exceptions"] +=
          fmt::format("if ({}{}) return {};\n", only_in_first ? "t == 0 && " : "",
                      o_.is_matrix ? fmt::format("{} == {} && {} == {}", o_.row, i, o_.column, j)
                                   : fmt::format("i == {}", place),
                      number_text(c_, first_.at(i, j), is_complex(c_.type)));
    }
  }

  /// `pattern` makes a part from the number of its draw.
  void draw(const std::string& pattern, const std::string& helper) {
    const auto part = [&](const char* number) {
      return fmt::format(fmt::runtime(pattern), number);
    };
    const Band band = first_.band;
    const bool narrow = first_.whole_numbers() == nullptr && band.width() < first_.columns;
    values["element"] = !o_.is_matrix ? "i"
                        : narrow      ? fmt::format("i * {} + j + {}", band.width() - 1, band.below)
                                      : fmt::format("{} * {} + {}", o_.row, o_.columns, o_.column);
    values["result"] = is_complex(c_.type)
                           ? fmt::format("Value({}, {})", part("2 * e"), part("2 * e + 1"))
                           : part("e");
    values["use"] = "@use blas/draw_" + helper;
  }

  void add_whole_numbers(const WholeNumbers& numbers) {
    draw(fmt::format("whole(seed, {{}}, {})", numbers.largest), "whole");
    values["whole_triangle"] = when(numbers.kind == WholeNumbers::Kind::triangle);
    if (numbers.thinning == 1) return;
    const std::string sum = o_.is_matrix ? "i - j" : "i";
    values["zero"] = fmt::format("({} - {}) % {} != 0", numbers.rows + numbers.columns - 2, sum,
                                 numbers.thinning);
  }

  void add_permutation() {
    is_the_suites = false;
    values["result"] = o_.index == 0
                           ? fmt::format("{} == {} * 7919 % {}", o_.column, o_.row, o_.columns)
                           : fmt::format("{} == {} * 7919 % {}", o_.row, o_.column, o_.rows);
  }

  void add_random() {
    const std::int64_t length = first_.row_length();
    const bool sparse = c_.input == Input::sparse && o_.index == 0;
    const bool triangle = c_.about().form == Form::solve && o_.index == 0;
    is_the_suites = is_the_suites && !sparse && !triangle;
    if (sparse) {
      values["zero"] = fmt::format(
          "{} && (i + j) % {} != 0",
          triangle ? "i != j" : fmt::format("{0} != 0 && {0} != {1} - 1", o_.column, o_.columns),
          (length / 4) + 1);
    }
    if (!triangle) return draw(fmt::format("fraction(seed, {{}}, {})", power()), "fraction");
    // The template moves the diagonal away from 0. The rest of a row sums to 1/2 at most.
    const auto count = static_cast<std::uint64_t>((sparse ? 4 : length) * width_of(c_.type));
    draw(fmt::format("fraction(seed, {{}}, i == j ? 0 : -{})", std::bit_width(count - 1) + 1),
         "fraction");
    values["dominant"] = "1";
  }

  [[nodiscard]] std::string power() const {
    const Spread spread = spread_of(c_, o_.index);
    const auto of = [this](Spread::Axis axis, const std::string& variable) {
      if (axis.sign == 0) return std::string();
      return fmt::format(" {} spread({}, {})", axis.sign < 0 ? '-' : '+',
                         hexadecimal(state_of(Random(seed_, axis.key))), variable);
    };
    const bool is_row = !o_.is_matrix && first_.rows == 1;
    return fmt::format("{}{}{}{}", scale_of(c_, o_.index), of(spread.rows, is_row ? "0" : o_.row),
                       of(spread.columns, is_row ? "i" : o_.column),
                       spread.alternates ? fmt::format(" * ({} % 2 ? -1 : 1)", o_.row) : "");
  }

  /// As index_input has it.
  void add_search() {
    const int digits = c_.input == Input::integers ? 8 : Format(precision_of(c_.type)).digits;
    const std::int64_t top = std::int64_t{1} << digits;
    const bool most = meaning_of<Search>(c_)->largest;
    const bool imaginary = c_.input == Input::imaginary;
    const int signs = c_.input == Input::ascending ? 0 : width_of(c_.type);
    const std::string rank = c_.input == Input::ascending ? "i" : "(n - 1 - i)";
    std::string size = fmt::format("{} + draw(seed, e) % {}", (top / 2) + 1, (top / 2) - 2);
    if (c_.input == Input::close || imaginary)
      size = std::to_string(most ? top - 2 : (top / 2) + 1);
    if (c_.input == Input::ascending || c_.input == Input::descending) {
      size = c_.n <= top / 2 ? fmt::format("{0} + {0} / n * {1}", top / 2, rank)
                             : fmt::format("{0} + {1} * {0} / n", top / 2, rank);
    }
    const auto sign = [&](int part) {
      return signs == 0
                 ? ""
                 : fmt::format("(draw(seed, e + {}) % 2 ? 1 : -1) * ", (imaginary ? 1 : 2) + part);
    };
    const int exponent = c_.input == Input::integers ? 0 : c_.scale - digits;
    const std::string split =
        !imaginary ? fmt::format("{} + draw(seed, e + 1) % (size - {})", top / 8, (top / 4) - 1)
        : most     ? std::to_string(top / 8)
                   : "size / 2";
    values.insert(
        {{"use", "@use blas/draw"},
         {"element", fmt::format("{} * i", (imaginary ? 1 : 2) + signs)},
         {"size", size},
         {"split", is_complex(c_.type) ? split : ""},
         {"result", is_complex(c_.type)
                        ? fmt::format("Value({1}ldexp(size - split, {0}), {2}ldexp(split, {0}))",
                                      exponent, sign(0), sign(1))
                        : fmt::format("{}ldexp(size, {})", sign(0), exponent)}});
  }

  const OperandText& o_;
  const Case& c_;
  const Matrix& first_;
  std::uint64_t seed_;
};

std::string seed_text(const OperandText& o, const std::vector<Random>& origins) {
  const std::uint64_t first = state_of(origins.front());
  std::string text = hexadecimal(first);
  if (origins.size() > 1) text += " + t * " + hexadecimal(state_of(origins[1]) - first);
  if (o.c.callers * o.c.streams > 1) text += " + caller * " + hexadecimal(mix(first));
  return text;
}

}  // namespace

void define_inputs(std::vector<OperandText>& operands, std::uint64_t seed,
                   repro::Program& program) {
  const Case& c = operands.front().c;
  Origins origins;
  const Operands inputs = make_inputs(c, seed, &origins);
  program.values.insert({{"widest_spread", c.spread ? std::to_string(widest_spread(c)) : ""},
                         {"digits", std::to_string(Format(precision_of(c.type)).digits)}});
  for (OperandText& o : operands) {
    if (o.is_result || o.is_empty) continue;
    const Matrix& first = inputs.at(o.index).front();
    Formula formula(o, first, seed);
    repro::Values& values = formula.values;
    const double count = static_cast<double>(first.rows) * static_cast<double>(first.columns) *
                         static_cast<double>(inputs.at(o.index).size()) * c.callers * c.streams;
    const std::string table = count <= most_in_a_table ? whole_table(o, seed) : "";
    const bool given = c.about().declared->operands[o.index].kind == Parameter::Kind::numbers;
    o.in_table =
        given || (!table.empty() && std::ranges::count(table, '\n') <
                                        (formula.is_the_suites ? most_lines : most_needed_lines));
    Words indices = o.input_indices(o.row, o.column);
    values["parameters"] = fmt::format("long {}", fmt::join(indices, ", long "));
    for (std::string& index : indices) {
      index = index == "caller" ? std::to_string(c.callers * c.streams)
              : index == "t"    ? "batch"
              : index == o.row  ? o.rows
                                : o.columns;
    }
    values.insert({{"name", o.values},
                   {"letter", o.values.substr(o.values.size() - 1)},
                   {"transposed", o.p.op == Op::n   ? ""
                                  : o.p.op == Op::t ? "transpose"
                                                    : "conjugate transpose"},
                   {"sizes", fmt::format("[{}]", fmt::join(indices, "]["))},
                   {"table", o.in_table ? (given ? whole_table(o, seed) : table) : ""},
                   {"one_line", when(table.find('\n') == std::string::npos)},
                   {"seed", seed_text(o, origins.at(o.index))}});
    program.define(program.text("blas/input", values));
  }
}

}  // namespace mathcts::blas
