// A reproducer's inputs. A few are written out, and more are made as ../inputs.cpp makes them.
#include "lapack/inputs.hpp"

#include <fmt/format.h>

#include "lapack/repro/parts.hpp"
#include "mathcts/repro_needs.hpp"

namespace mathcts::lapack {
namespace {

using enum Routine;
using repro::Values;
using repro::when;

constexpr std::int64_t most_literals = 160;

/// By Kind: the size of value i, or else the entry at i and j, where x is random.
constexpr std::array<std::string_view, names(Kind{}).size()> formulas{
    "1 - i / @last@ / 2",
    "pow(epsilon, i / @last@ / 2)",
    "pow(fmin(20 * @count@ * epsilon, 0.1), i / @last@)",
    "pow(epsilon, i / @last@)",
    "(i % 2 == 0 ? 1 : 0.5) * (1 - i * epsilon)",
    "1.0 / (1 + i % 3)",
    "(i <= @count@ / 128 ? 1 : 0) + 1e-7",
    "i / @last@ > 0.5 ? 0 : 1 - i / @last@",
    "1 - i / @last@ / 2",
    "1",
    "0",
    "",
    "dominant",
    "@graded@ * pow(epsilon, (i + j) / @longest@.0 / @grade@)",
    "i > j ? 0 : dominant",
    "i == j ? labs(10 - i % 21) : labs(i - j) > 1 ? 0 : std::max(i, j) % 21 ? 1 : sqrt(epsilon)",
    "i == j || i == j + 1 ? 1 : 0",
    "i == (j + 1) % @m@ ? 1 : 0"};

std::string text_of(const Case& c, const Matrix& a, bool exact) {
  const auto real = [&](double x) {
    if (x == std::trunc(x) && std::abs(x) < 1e6 && !std::signbit(x)) return fmt::to_string(x);
    return is_double(c.type) || !exact ? repro::literal(x) : repro::literal(static_cast<float>(x));
  };
  std::string text;
  for (std::int64_t j = 0; j < a.columns && a.rows > 0; ++j) {
    std::vector<std::string> column;
    for (std::int64_t i = 0; i < a.rows; ++i) {
      const Entry z = a(i, j);
      column.push_back(z.imag() == 0 ? real(z.real())
                                     : fmt::format("Wide({}, {})", real(z.real()), real(z.imag())));
    }
    text += (j > 0 ? ",\n" : "") + repro::listed(column);
  }
  if (text.find('\n') != std::string::npos) {
    text.insert(0, "  // Column after column.\n");
    for (std::size_t at = 0; (at = text.find('\n', at + 1)) != std::string::npos;)
      text.insert(at + 1, "    ");
  }
  return fmt::format("{{{}, {}, {{{}}}}}", a.rows, a.columns, text);
}

std::string literal_of(const Case& c, const Problem& p, const std::string& name) {
  if (name == "norm_of_a") return repro::literal(static_cast<double>(p.norm));
  if (name == "solution") return text_of(c, p.solution, false);
  if (name == "spectrum") {
    Matrix values(std::ssize(p.spectrum), 1);
    values.entries = p.spectrum;
    return text_of(c, values, false);
  }
  if (name == "A" && c.takes_factors())
    return text_of(c, p.given[Part::a].part(c.n, c.n, layout_of(c, Part::a).given), true);
  const std::map<std::string, Part> parts{
      {"A", Part::a}, {"B", Part::b}, {"P", Part::pivots}, {"Tau", Part::tau}};
  return text_of(c, p.given[parts.at(name)], true);
}

std::string written_out(const Case& c, std::uint64_t seed, const std::vector<std::string>& names) {
  std::string text;
  const std::int64_t count = c.matrices() * c.callers;
  for (const std::string& name : names) {
    const std::string type = name == "norm_of_a" ? "long double" : "Matrix";
    std::string all;
    for (std::int64_t i = 0; i < count; ++i)
      all += (i > 0 ? ",\n  " : "") + literal_of(c, make_problem(c, seed, i), name);
    text += count == 1 ? fmt::format("const {} {} = {};\n", type, name, all)
                       : fmt::format("const {0} {1} = std::vector<{0}>{{\n  {2}}}[index];\n", type,
                                     name, all);
  }
  return text;
}

std::string defect_of(const Case& c) {
  const std::int64_t i = c.row - 1;
  const std::int64_t j = c.column - 1;
  switch (c.defect) {
    case Defect::none: return "";
    case Defect::zero_row: return fmt::format("for (long j = 0; j < n; ++j) A({}, j) = 0;", i);
    case Defect::zero_column:
      return fmt::format("for (long i = 0; i < A.rows; ++i) A(i, {}) = {}0;", j,
                         c.about().takes("uplo") ? fmt::format("A({}, i) = ", j) : "");
    case Defect::indefinite:
      return fmt::format("{0}({1}, {1}) *= -1;", c.routine == sygvd ? 'B' : 'A', j);
    default:
      return fmt::format("A({}, {}) = {};", i, j, c.defect == Defect::nan ? "NAN" : "INFINITY");
  }
}

class Generator {
 public:
  Generator(const Case& c, const repro::Fault& fault, const repro::Program& program)
      : c_(c),
        program_(program),
        index_(number_after("matrix ", fault) - 1),
        of_a_(random_of_a(c, fault.seed, index_)) {}

  [[nodiscard]] std::string text(const Values& used) const {
    const Descriptor& about = c_.about();
    const bool made = c_.matrix < Kind::random;
    const std::string formula = formula_of(c_.matrix);
    const std::string defect = defect_of(c_);
    const Layout a = layout_of(c_, Part::a);
    const bool updates = c_.matrix != Kind::dominant;
    Values values = repro::names_in(formula);
    values.insert(used.begin(), used.end());
    values["uses_x"] = when(c_.matrix <= Kind::triangular);
    values["uses_P"] = when(layout_of(c_, Part::pivots).given != Region::none);
    values.insert(
        {{"reflectors", when(about.structure == Structure::reflectors)},
         {"shape_of_a", fmt::format("{}, {}", a.rows, a.columns)},
         {"spectral", made ? spectral() : ""},
         {"pencil", c_.routine == sygvd ? pencil() : ""},
         {"formula", formula},
         {"sign", about.structure == Structure::definite ? "" : "(x.real() < 0 ? -1 : 1) * "},
         {"of_a", state_of(of_a_)},
         {"rest", state_of(rest_)},
         {"needs_rest", when(about.takes("nrhs") || (c_.routine == getri && !updates))},
         {"mirrors", when(about.takes("uplo") && c_.routine != trtri)},
         {"takes_factors", when(c_.takes_factors())},
         {"updates", when(updates)},
         {"row_factor", row_factor()},
         {"factors", !about.takes("uplo")
                         ? "A"
                         : fmt::format(fmt::runtime(c_.upper ? "{}" : "adjoint({})"),
                                       c_.unit ? "unit(upper(A))" : "upper(A)")},
         {"b_rows", about.takes("nrhs") ? std::to_string(std::max(c_.m, c_.n)) : ""},
         {"scaled", scaled(c_.scale)},
         {"b_scaled", scaled(c_.routine == gels ? c_.scale : c_.scale / 2)},
         {"two_to_scale", c_.scale == 0 ? "" : fmt::format("0x1p{}L * ", c_.scale)},
         {"unscaled", c_.scale == 0 ? "" : fmt::format(" * 0x1p{}L", -c_.scale)},
         {"with_b", c_.routine != sygvd ? ""
                    : c_.itype == 1     ? " * (1.0 / e[i])"
                                        : " * e[i]"},
         {"defect", several() && !defect.empty()
                        ? fmt::format("if (index == {}) {}", c_.bad - 1, defect)
                        : defect}});
    return program_.text("lapack/inputs", values);
  }

 private:
  [[nodiscard]] bool several() const { return c_.matrices() * c_.callers > 1; }
  static std::string scaled(std::int64_t scale) {
    return scale == 0 ? "" : fmt::format(", {}", scale);
  }

  /// Of several problems, the one that was found wrong gets the suite's own numbers.
  [[nodiscard]] std::string state_of(Random random) const {
    return fmt::format("{:#x}u{}", std::bit_cast<std::uint64_t>(random) - index_,
                       several() ? " + index" : "");
  }

  [[nodiscard]] std::string row_factor() const {
    if (c_.routine == potrs) return fmt::format("sqrtl(0x1p{}L / A(i, i).real())", c_.scale);
    if (c_.unit) return "1.0L / A(i, i)";
    return c_.scale == 0 ? "" : fmt::format("0x1p{}L", c_.scale);
  }

  [[nodiscard]] std::string formula_of(Kind kind) const {
    const std::int64_t count = std::min(c_.m, c_.n);
    const std::string line =
        program_.filled(formulas.at(static_cast<std::size_t>(kind)),
                        {{"count", std::to_string(count)},
                         {"last", fmt::format("{}.0", std::max<std::int64_t>(count - 1, 1))},
                         {"graded", needs_full_rank(c_) ? "dominant" : "x"},
                         {"grade", needs_full_rank(c_) ? "4" : "2"}});
    return line.substr(0, line.find('\n'));
  }

  [[nodiscard]] std::string from_spectrum(Kind kind, Random left, Values values) const {
    values.insert({{"formula", formula_of(kind)},
                   {"count", program_.values.at("shortest")},
                   {"dense", when(kind < Kind::diagonal)},
                   {"values_are", "eigenvalues"},
                   {"state", state_of(left)},
                   {"left", state_of(left)},
                   {"right", state_of(left)}});
    return program_.text("lapack/from_spectrum", values);
  }

  [[nodiscard]] std::string spectral() const {
    const Structure structure = c_.about().structure;
    const bool similar = structure != Structure::general || c_.routine == geev;
    const bool signs = similar && structure != Structure::definite && c_.matrix != Kind::low_rank &&
                       c_.matrix != Kind::identity;
    const bool turns =
        c_.routine == geev && signs && c_.matrix != Kind::clustered && c_.matrix != Kind::repeated;
    Values values{{"name", "A"},
                  {"d", "d"},
                  {"random", "of_a"},
                  {"signs_vary", when(signs)},
                  {"turns", when(turns && is_complex(c_.type))},
                  {"pairs", when(turns && !is_complex(c_.type) && c_.matrix != Kind::diagonal)}};
    if (Random next = of_a_; !similar) {
      values["right"] = state_of(Random(next.bits(), "right"));
      values["state"] = state_of(next);
      values["values_are"] = "singular values";
    }
    return from_spectrum(c_.matrix, of_a_, values);
  }

  [[nodiscard]] std::string pencil() const {
    const bool commutes = c_.right_job() == 'n';
    return from_spectrum(commutes && c_.matrix == Kind::diagonal ? Kind::diagonal : Kind::even,
                         commutes ? of_a_ : Random(rest_.bits_after(0), "b"),
                         {{"name", "B"}, {"d", "e"}, {"random", "of_b"}});
  }

  const Case& c_;
  const repro::Program& program_;
  std::int64_t index_;
  Random of_a_;
  Random rest_ = random_of_the_rest(of_a_);
};

}  // namespace

Definitions write_inputs(const Case& c, const repro::Fault& fault, const Values& used,
                         const repro::Program& program) {
  Definitions made;
  std::int64_t numbers = 0;
  for (const auto& [part, name] :
       {std::pair{Part::a, "A"}, {Part::b, "B"}, {Part::pivots, "P"}, {Part::tau, "Tau"}}) {
    const Layout layout = layout_of(c, part);
    if (layout.given == Region::none) continue;
    made.names.emplace_back(name);
    numbers += std::min(layout.rows * layout.columns, most_literals + 1);
  }
  for (const std::string name : {"spectrum", "solution", "norm_of_a"}) {
    if (used.contains("uses_" + name)) made.names.push_back(name);
  }
  numbers = std::max<std::int64_t>(numbers, 1) * c.matrices() * c.callers;
  made.text = numbers * (is_complex(c.type) ? 2 : 1) <= most_literals
                  ? written_out(c, fault.seed, made.names)
                  : Generator(c, fault, program).text(used);
  return made;
}

}  // namespace mathcts::lapack
