// A reproducer's reference, which follows from the routine's meaning as that of checks.cpp does.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "blas/equation.hpp"
#include "blas/ranges.hpp"
#include "blas/repro/operand_text.hpp"

namespace mathcts::blas {
namespace {

using repro::when;

/// About a second's work for the program.
constexpr double most_terms = 3e7;

class Comparison {
 public:
  Comparison(const std::vector<OperandText>& operands, const repro::Fault& fault,
             repro::Program& program)
      : operands_(operands), fault_(fault), program_(program) {
    const bool by_residual = c_.about().form == Form::solve && c_.input != Input::integers;
    const auto limit = fault.limits.find(by_residual ? "residual" : "bound");
    const bool in_f64 = out_.holds == Parameter::Holds::f64;
    const bool special =
        c_.input == Input::stale || c_.input == Input::nan || c_.input == Input::inf;
    program.values.insert(
        {{"limit", repro::literal(limit == fault.limits.end() ? 1.0 : limit->second)},
         {"u", fmt::format("0x1p-{}L", in_f64 ? 53 : Format(precision_of(c_.type)).digits)},
         {"exact", when(exact_)},
         {"special", when(special || !is_finite(c_.alpha) || !is_finite(c_.beta))},
         {"lost", when(fault.check == "nan-lost")},
         {"loose", when(is_complex(c_.type) && !c_.about().reduces())}});
  }

  std::string text(int first_index) {
    switch (c_.about().form) {
      case Form::move: return move(*meaning_of<Move>(c_));
      case Form::product: return product(*meaning_of<Product>(c_));
      case Form::rotation: return rotation();
      case Form::solve: return solve();
      case Form::givens: return givens();
      case Form::modified_givens: return modified_givens();
      case Form::sum:
      case Form::norm: return norm();
      case Form::index: break;
    }
    return search(first_index);
  }

 private:
  [[nodiscard]] const OperandText& named(char letter) const {
    return operands_.at(c_.about().operands.find(letter));
  }

  [[nodiscard]] static std::string label(const OperandText& o) {
    return o.place(o.name == "r" ? "The result" : o.name);
  }

  [[nodiscard]] std::string scalar(const std::string& name) const {
    return c_.each ? name + "_of(t)" : name;
  }

  /// The scalars repeat after six batches.
  [[nodiscard]] bool in_any_batch(
      const std::function<bool(Scalar alpha, Scalar beta)>& holds) const {
    for (std::int64_t t = 0; t < std::min<std::int64_t>(c_.batch, 6); ++t) {
      if (holds(c_.alpha_of(t), c_.beta_of(t))) return true;
    }
    return false;
  }

  [[nodiscard]] std::string move(const Move& meaning) const {
    std::string text = "@use blas/same\n";
    for (std::size_t i = 0; i < meaning.to.size(); ++i) {
      const OperandText& to = named(meaning.to[i]);
      text += to.for_each(fmt::format("expect_same({}, {}, {});", to.got(),
                                      named(meaning.from[i]).input(), label(to)));
    }
    return text;
  }

  [[nodiscard]] std::string factor(Factor f, const std::string& i, const std::string& j) const {
    if (f.operand == 0) return "1";
    const std::string value =
        f.op == Op::n ? named(f.operand).input(i, j) : named(f.operand).input(j, i);
    return f.op == Op::c ? "std::conj(" + value + ')' : value;
  }

  /// The statement that adds a term, or a row of them, to the output's element.
  [[nodiscard]] std::string term_text(const Term& term, const std::string& weight,
                                      bool inverted = false) const {
    const OperandText* left = term.left.operand == 0 ? nullptr : &named(term.left.operand);
    if (left != nullptr && left->is_empty) return "";
    const bool sums = left != nullptr && (left->is_matrix || out_.is_result);
    const std::string row = out_.is_result ? "0" : out_.row;
    const std::string inner = sums ? "l" : "0";
    std::array factors{factor(term.left, row, inner), factor(term.right, inner, out_.column)};
    if (inverted && sums) {
      factors[0] = fmt::format("(l == {} ? 1.0L : -1.0L) * {} / ({} * {})", row, factors[0],
                               left->input(row, row), left->input("l", "l"));
    }
    // A 0 in the first gives no term, and so keeps the bound tight.
    if (c_.input == Input::permutation_b) std::swap(factors[0], factors[1]);
    std::string add = fmt::format("sum.add({}, {});\n", weight, fmt::join(factors, ", "));
    if (!sums) return add;
    return (left->is_matrix ? left->along(left->p.band, row, "l") : counting("l", left->rows)) +
           ' ' + add;
  }

  [[nodiscard]] std::string unless_zero(const std::string& name,
                                        const std::string& statement) const {
    if (!c_.each || statement.empty()) return statement;
    return fmt::format("if ({}_of(t) != Number(0)) {}", name, statement);
  }

  std::string product(const Product& meaning) {
    const bool idle = c_.about().declared->does_nothing(c_);
    if (idle && (c_.empty() || fault_.check == "negative-increment"))
      return move({out_.name, out_.name});
    std::string terms;
    for (const Term& term : meaning.terms) {
      const std::string alpha = scalar("alpha");
      if (term.weight == Term::Weight::one) {
        terms += term_text(term, "1");
      } else if (c_.each || c_.alpha != 0.0 || meaning.reads_at_zero) {
        const bool plain = term.weight == Term::Weight::alpha;
        terms += unless_zero("alpha", term_text(term, plain ? alpha : "std::conj(" + alpha + ')'));
      }
    }
    const bool has_beta = c_.about().takes(Option::beta) && (c_.each || c_.beta != 0.0);
    if (meaning.adds) terms += fmt::format("sum.add_old(1, {});\n", out_.input());
    if (has_beta)
      terms +=
          unless_zero("beta", fmt::format("sum.add_old({}, {});\n", scalar("beta"), out_.input()));
    const auto quotient_by = [&](bool by_alpha) {
      return has_beta && in_any_batch([=](Scalar alpha, Scalar beta) {
               return alpha != 0.0 && beta != 0.0 && !divides_exactly(by_alpha ? alpha : beta);
             });
    };
    std::string allowed = allowance(quotient_by(true), quotient_by(false));
    // The sum may be rounded to f32 before alpha is added, and then again.
    if (meaning.in_f64 && out_.holds != Parameter::Holds::f64 && !exact_)
      allowed =
          "bound(2) * (fabsl(sum.value) + fabsl(alpha) + sum.size * (sum.terms + 2) * 0x1p-29L)";
    return elements(out_, terms, allowed, idle);
  }

  /// As in equation.cpp, where a library may divide by a scalar.
  [[nodiscard]] std::string allowance(bool divides_by_alpha, bool divides_by_beta) const {
    const int quotient = is_complex(c_.type) ? 6 : 1;
    const int product = is_complex(c_.type) ? 3 : 1;
    if (!exact_) {
      return fmt::format("bound({}{}) * sum.size", roundings("sum.terms"),
                         divides_by_alpha ? fmt::format(" + {}", quotient) : "");
    }
    const std::string& u = program_.values["u"];
    Words slack;
    if (divides_by_alpha)
      slack.push_back(fmt::format("{} * {} * sum.size", quotient + (2 * product) + 2, u));
    if (divides_by_beta) {
      slack.push_back(
          fmt::format("{} * {} * (magnitude(sum.value) + magnitude({}) * magnitude({}))",
                      quotient + (2 * product) + 1, u, scalar("beta"), out_.input()));
    }
    return slack.empty() ? "0" : fmt::to_string(fmt::join(slack, " + "));
  }

  [[nodiscard]] std::string roundings(const std::string& terms) const {
    return is_complex(c_.type) ? fmt::format("2 * ({} + 2)", terms) : terms + " + 2";
  }

  /// Empty if the program can afford every element. The one that the suite found wrong stays.
  [[nodiscard]] std::string sample(const OperandText& o) const {
    const double terms = used_elements(c_, o.index) * static_cast<double>(terms_of(c_)) * o.width;
    const auto step = static_cast<std::int64_t>(terms / most_terms) | 1;
    if (step == 1 || c_.about().level() == 1) return "";
    std::string kept;
    const std::string& place = fault_.evidence.place;
    if (const std::size_t open = place.find('['); open != std::string::npos) {
      char* end = nullptr;
      kept = fmt::format("i == {}", std::strtol(&place[open + 1], &end, 10));
      if (o.is_matrix && *end == ',')
        kept += fmt::format(" && j == {}", std::strtol(end + 1, nullptr, 10));
    }
    return fmt::format("if (visited++ % {} != 0{}) continue;  // All would take too long.", step,
                       kept.empty() ? "" : " && !(" + kept + ')');
  }

  [[nodiscard]] std::string spoiled_column(const OperandText& o) const {
    const bool planted = c_.input == Input::nan || c_.input == Input::inf;
    if (!planted || c_.holder() != 1 || operands_[0].p.band.width() >= 2 * Band::whole) return "";
    if (c_.alpha == 0.0 && !c_.each) return "";
    return o.is_matrix ? fmt::format("{} == {}", o.column, c_.at.front() % o.p.columns) : "true";
  }

  std::string elements(const OperandText& o, const std::string& terms, const std::string& allowed,
                       bool may_do_nothing = false) {
    const auto is_large = [](Scalar z) { return magnitude(z) > 64; };
    const bool large =
        exact_ && !o.is_result &&
        (is_large(c_.alpha) || is_large(c_.beta) || std::ranges::any_of(c_.of, is_large));
    program_.values.insert({{"sized", when(large || allowed.find("sum.size") != std::string::npos)},
                            {"has_terms", when(terms.find("sum.add(") != std::string::npos)},
                            {"has_old", when(terms.find("sum.add_old(") != std::string::npos)}});
    const std::string skip = sample(o);
    const std::string body =
        program_.text("blas/element", {{"skip", skip},
                                       {"terms", terms},
                                       {"got", o.got()},
                                       {"hermitian", when(o.p.stored == Stored::hermitian)},
                                       {"spoiled", spoiled_column(o)},
                                       {"may_do_nothing", when(may_do_nothing)},
                                       {"old", o.input()},
                                       {"large", when(large)},
                                       {"slack", when(exact_ && allowed != "0")},
                                       {"allowed", allowed},
                                       {"place", label(o)}});
    if (o.is_empty) return "";
    return fmt::format("@use blas/sum\n{}{}", skip.empty() ? "" : "long visited = 0;\n",
                       o.for_each(body));
  }

  std::string rotation() {
    const Turn h = meaning_of<Rotation>(c_)->matrix(c_);
    std::string text;
    for (std::size_t i = 0; i < 2; ++i) {
      std::string terms;
      for (std::size_t j = 0; j < 2; ++j)
        terms += fmt::format("sum.add({}, {}, 1);\n", number_text(c_, h.at((2 * i) + j), false),
                             operands_[j].input());
      text += elements(operands_[i], terms, allowance(false, false));
    }
    return text;
  }

  std::string solve() {
    const std::string alpha = c_.about().takes(Option::alpha) ? scalar("alpha") : "1";
    if (c_.alpha == 0.0 && !c_.each) return elements(out_, "", "0");
    if (c_.input == Input::integers) {
      const bool divides =
          in_any_batch([](Scalar z, Scalar) { return z != 0.0 && !divides_exactly(z); });
      const Term term{'a', out_.name.front(), Term::Weight::alpha};
      return elements(
          out_,
          "// The inverse of this A is known element by element.\n" + term_text(term, alpha, true),
          allowance(divides, false));
    }
    // How far a NaN spreads within its own column depends on the method.
    std::string spoiled = spoiled_column(out_);
    if (!spoiled.empty() && out_.is_batched) spoiled += " && t == 0";
    if (fault_.check != "not-finite" && fault_.check != "nan-lost") return residual(alpha, spoiled);
    const std::string others =
        spoiled.empty() ? ""
                        : fmt::format("if ({}) continue;  // The NaN may spread here.\n", spoiled);
    const std::string rule =
        fault_.check == "nan-lost"
            ? fmt::format(
                  "if (!std::isfinite(magnitude({})) && std::isfinite(magnitude(got))) report(got, "
                  "\"NaN or infinite\"",
                  out_.input())
            : others + "if (!std::isfinite(magnitude(got))) report(got, \"finite\"";
    return "@use blas/text\n@use blas/magnitude\n" +
           out_.for_each(
               fmt::format("const Value got = {};\n{}, {});", out_.got(), rule, label(out_)));
  }

  [[nodiscard]] std::string residual(const std::string& alpha, const std::string& spoiled) const {
    const OperandText& a = operands_[0];
    const std::string skip = sample(out_);
    if (out_.is_empty || spoiled == "true") return "";
    Words heads;
    if (out_.is_matrix) heads.push_back(counting(out_.column, out_.columns));
    if (out_.is_batched) heads.insert(heads.begin(), counting("t", "batch"));
    const std::string body = program_.text(
        "blas/residual",
        {{"skip",
          spoiled.empty() ? "" : fmt::format("if ({}) continue;  // It has the NaN.", spoiled)},
         {"over_rows", counting(out_.row, out_.rows)},
         {"sample", skip},
         {"got", out_.got()},
         {"along", a.along(a.p.band, out_.row, "l")},
         {"a", a.input(out_.row, "l")},
         {"solution", out_.got("l", out_.column)},
         {"right", fmt::format("Value({}) * {}", alpha, out_.input())},
         {"roundings", roundings("terms")},
         {"place", out_.place(c_.right ? "(X op(A))" : "(op(A) X)")}});
    return fmt::format("// The solution X is put back into its equation.\n{}{}",
                       skip.empty() ? "" : "long visited = 0;\n", nested(heads, body));
  }

  [[nodiscard]] std::string norm() const {
    const OperandText& x = operands_[0];
    const bool backwards = c_.storage[0].inc < 0;
    const bool is_norm = c_.about().form == Form::norm;
    const bool about_that = fault_.check == "negative-increment";
    if (x.is_empty)
      return fmt::format("@use blas/expect\nexpect({}, 0, 0, {});", out_.got(), label(out_));
    return program_.text("blas/norm", {{"does_nothing", when(backwards && about_that && !is_norm)},
                                       {"may_do_nothing", when(backwards && !about_that)},
                                       {"norm", when(is_norm)},
                                       {"loop", counting("i", x.rows)},
                                       {"x", x.input()},
                                       {"got", out_.got()},
                                       {"place", label(out_)}});
  }

  [[nodiscard]] std::string search(int first_index) const {
    std::string condition = fault_.check == "tie" ? "found != best" : "size(found) != size(best)";
    // BLAS does not say what a search makes of a NaN.
    if (c_.input == Input::nan)
      condition = fault_.check == "nan-index" ? condition + " && !std::isnan(size(found))" : "";
    return program_.text("blas/search",
                         {{"nothing", when(c_.n == 0 || c_.about().declared->does_nothing(c_))},
                          {"x", operands_[0].input()},
                          {"got", out_.got()},
                          {"better", meaning_of<Search>(c_)->largest ? ">" : "<"},
                          {"first", std::to_string(first_index)},
                          {"condition", condition}});
  }

  [[nodiscard]] std::string givens() const {
    const OperandText& x = operands_[0];
    return program_.text("blas/givens", {{"a", x.input("0", "0")},
                                         {"b", x.input("1", "0")},
                                         {"r", x.got("0", "0")},
                                         {"z", x.got("1", "0")},
                                         {"c", operands_[1].got()},
                                         {"s", operands_[2].got()},
                                         {"roundings", is_complex(c_.type) ? "16" : "8"}});
  }

  [[nodiscard]] std::string modified_givens() const {
    const OperandText& x = operands_[0];
    return program_.text("blas/modified_givens", {{"flag", operands_[1].got("0", "0")},
                                                  {"old", '&' + x.input("0", "0")},
                                                  {"d1", x.got("0", "0")},
                                                  {"d2", x.got("1", "0")},
                                                  {"x1", x.got("2", "0")}});
  }

  const std::vector<OperandText>& operands_;
  const repro::Fault& fault_;
  repro::Program& program_;
  const OperandText& out_ = operands_.back();
  const Case& c_ = out_.c;
  bool exact_ =
      fault_.check == "mismatch" && c_.about().form != Form::norm && c_.input == Input::integers;
};

}  // namespace

std::string comparison(const std::vector<OperandText>& operands, const repro::Fault& fault,
                       int first_index, repro::Program& program) {
  return Comparison(operands, fault, program).text(first_index);
}

}  // namespace mathcts::blas
