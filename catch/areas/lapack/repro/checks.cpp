// A reproducer's check. It follows those of ../examination.cpp, and forms each residual in full.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lapack/repro/parts.hpp"
#include "mathcts/repro_needs.hpp"

namespace mathcts::lapack {
namespace {

using enum Routine;
using repro::Values;
using repro::when;

/// About a second's worth.
constexpr double most_multiplications = 5e7;

/// A matrix that the call left.
struct Output {
  std::string name;
  std::string words;
  std::string expression;
  bool is_answer = true;
};

std::string got(const Case& c, Part part) {
  std::string all = fmt::format("{}.get({})", operand_names[part], c.batch > 0 ? "item" : "");
  if (layout_of(c, part).written == Region::all) return all;
  return fmt::format(fmt::runtime(c.unit ? "unit({}({}))" : "{}({})"), c.upper ? "upper" : "lower",
                     all);
}

/// As columns.
std::string vectors_of(const Case& c, bool left) {
  const std::string all = got(c, (left ? c.left_job() : c.right_job()) == 'o' ? Part::a
                                 : left                                       ? Part::left
                                                                              : Part::right);
  if (c.routine == geev) return is_complex(c.type) ? all : fmt::format("paired({}, W)", all);
  if (c.about().purpose == Purpose::eigenvalues)
    return c.wanted() == c.n ? all : fmt::format("corner({}, n, {})", all, c.wanted());
  if (left) return c.left_job() == 'o' ? fmt::format("corner({}, m, {})", all, c.wanted()) : all;
  if (c.right_job() == 'o') return fmt::format("adjoint(corner({}, {}, n))", all, c.wanted());
  return c.routine == gesvdj ? all : fmt::format("adjoint({})", all);
}

std::vector<Output> outputs_of(const Case& c, bool factored) {
  std::vector<Output> all;
  const auto is_written = [&c](Part part) { return layout_of(c, part).written != Region::none; };
  const bool iterates = !c.about().jobs.empty();
  if (is_written(Part::a) && !iterates && c.routine != gels && factored)
    all.push_back({"F", "A", got(c, Part::a)});
  if (is_written(Part::pivots)) all.push_back({"P", "ipiv", got(c, Part::pivots), false});
  if (is_written(Part::tau)) all.push_back({"Tau", "tau", got(c, Part::tau)});
  if (c.routine == gels) {
    const char rows = c.trans == Transpose::n ? 'n' : 'm';
    all.push_back({"X", "X", fmt::format("corner({}, {}, nrhs)", got(c, Part::b), rows)});
  } else if (is_written(Part::b)) {
    all.push_back({"X", "B", got(c, Part::b)});
  }
  if (!iterates) return all;
  std::string values = got(c, Part::values);
  if (c.routine == geev && !is_complex(c.type)) {
    all.push_back({"parts", "", values, false});
    values =
        "make(n, 1, [&](long i, long) { return Wide(parts(i, 0).real(), parts(i, 1).real()); })";
  }
  if (c.range != Range::all) values = fmt::format("corner({}, {}, 1)", values, c.wanted());
  all.push_back({"W", "the values", values});
  if (c.left_job() != 'n') all.push_back({"U", "the left vectors", vectors_of(c, true)});
  if (c.right_job() != 'n') all.push_back({"V", "the right vectors", vectors_of(c, false)});
  return all;
}

/// What the defect alone makes of it. Zeros stay zeros, and LU takes a row of them last.
std::int64_t info_of_defect(const Case& c) {
  if (c.defect == Defect::none || c.defect >= Defect::nan) return 0;
  if (c.routine == getrf || c.routine == gesv) {
    if (c.defect == Defect::zero_row) return c.m <= c.n ? c.m : 0;
    return c.column <= c.m ? c.column : 0;
  }
  if (c.routine == sygvd) return c.defect == Defect::indefinite ? c.n + c.column : 0;
  return c.routine == geqrf || !c.about().jobs.empty() ? 0 : c.column;
}

/// op(A) times the matrix, where A may be given as its factors.
std::string product_with(const Case& c, std::string_view x) {
  const std::string_view op = c.trans == Transpose::t ? "transpose" : "adjoint";
  if (c.routine == potrs)
    return fmt::format(fmt::runtime(c.upper ? "adjoint(A) * (A * {})" : "A * (adjoint(A) * {})"),
                       x);
  if (c.routine != getrs && c.routine != getri) return fmt::format("A * {}", x);
  if (c.trans == Transpose::n) return fmt::format("pivoted(P, L * (R * {}))", x);
  return fmt::format("{0}(R) * ({0}(L) * pivoted(P, {1}, true))", op, x);
}

Values values_of(const Case& c, bool several) {
  const bool svd = c.about().purpose == Purpose::singular_values;
  const bool inverse = c.about().purpose == Purpose::inverse;
  const bool left = c.left_job() != 'n';
  const bool right = c.right_job() != 'n';
  const std::int64_t info = info_of_defect(c);
  const std::int64_t skipped = c.range == Range::all ? 0 : c.first - 1;
  return {{"got_info", c.batch > 0 ? "info[item]" : "info"},
          {"expected_info", several && info != 0
                                ? fmt::format("(index == {} ? {} : 0)", c.bad - 1, info)
                                : std::to_string(info)},
          {"defect", when(info != 0)},
          {"is_upper", when(c.upper)},
          {"factor", c.routine == sygvd ? "X" : "F"},
          {"definite", c.routine == sygvd ? "B" : "A"},
          {"conj", c.routine == hetrf ? "conj" : ""},
          {"op", c.routine == hetrf ? "adjoint" : "transpose"},
          {"from_right", when(c.right)},
          {"backwards", (c.trans != Transpose::n) != c.right ? ", true" : ""},
          {"from_lu", when(c.routine == getrs || c.routine == getri)},
          {"inverse", when(inverse)},
          {"whole", c.routine == getri ? "pivoted(P, L * R)" : "A"},
          {"product", product_with(c, inverse ? "F" : "X")},
          {"size_of_a", c.takes_factors() && c.routine != trtri ? "norm_of_a" : "norm1(A)"},
          {"overdetermined", when(c.trans == Transpose::n ? c.m > c.n : c.n > c.m)},
          {"wanted", c.about().takes("range") ? std::to_string(c.wanted()) : ""},
          {"all_values", when(c.wanted() == c.n)},
          {"svd", when(svd)},
          {"has_spectrum", when(c.matrix < Kind::random && (c.routine != sygvd || !right))},
          {"place_in_spectrum", svd           ? "W.rows - 1 - i"
                                : skipped > 0 ? fmt::format("{} + i", skipped)
                                              : "i"},
          {"left_vectors", when(left)},
          {"right_vectors", when(right)},
          {"both_sides", when(left && right)},
          {"sides", left && right ? "U, V"
                    : left        ? "U"
                                  : "V"},
          {"itype3", when(c.itype == 3)},
          {"pencil_words", std::array{"A V - B V W", "A B V - V W", "B A V - V W"}.at(c.itype - 1)},
          {"pencil_residual",
           std::array{"A * V - B * (V * diagonal(W))", "A * (B * V) - V * diagonal(W)",
                      "B * (A * V) - V * diagonal(W)"}
               .at(c.itype - 1)}};
}

/// Where forming every column of a residual would take long, it takes some, with the one at fault.
void choose_columns(const Case& c, const repro::Fault& fault, Values& values) {
  const auto longest = static_cast<double>(std::max(c.m, c.n));
  const bool square = c.left_job() == 'a' || c.right_job() == 'a';
  const double work = (square ? longest * longest * longest : flops_of(c)) +
                      (static_cast<double>(c.nrhs) * longest * static_cast<double>(c.n));
  const auto step = static_cast<std::int64_t>(std::ceil(work / most_multiplications));
  const std::int64_t first = step > 1 ? (number_after("column ", fault) - 1) % step : 0;
  values["sampled"] = when(step > 1);
  values["first_column"] = std::to_string(first);
  values["next_column"] = step > 1 ? fmt::format("j += {}", step) : "++j";
}

class Checks {
 public:
  Checks(const Case& c, const repro::Fault& fault, bool factored, repro::Program& program)
      : c_(c), check_(fault.check), program_(program), factored_(factored) {
    values_[check_] = "1";
  }

  [[nodiscard]] std::string text() const {
    const bool poisoned = c_.defect >= Defect::nan;
    const bool is_spoilt = poisoned || (check_ == "spectrum" && c_.defect != Defect::none);
    if (check_ == "nan-lost")
      return poisoned ? (several_ ? skip_if(is_bad("!=")) : "") + with_outputs(nan_lost()) : "";
    if (is_spoilt && !several_) return "";
    const std::string checks = with_outputs(of_finite_input());
    return is_spoilt && !checks.empty() ? skip_if(is_bad("==")) + checks : checks;
  }

 private:
  [[nodiscard]] std::string is_bad(std::string_view relation) const {
    return fmt::format("index {} {}", relation, c_.bad - 1);
  }
  [[nodiscard]] std::string skip_if(const std::string& condition) const {
    const bool in_loop = c_.batch > 0 || !program_.values.at("loops").empty();
    return fmt::format("if ({}) {};\n", condition, in_loop ? "continue" : "return finish()");
  }
  [[nodiscard]] std::string part(std::string_view name) const {
    return program_.text(fmt::format("lapack/check_{}", name), values_);
  }

  [[nodiscard]] std::string with_outputs(std::string text) const {
    for (auto one = outputs_.rbegin(); one != outputs_.rend(); ++one) {
      if (repro::names_in(text).contains("uses_" + one->name))
        text.insert(0, fmt::format("const Matrix {} = {};\n", one->name, one->expression));
    }
    return text;
  }

  [[nodiscard]] std::string nan_lost() const {
    std::vector<std::string> names;
    for (const Output& one : outputs_) {
      if (one.is_answer && !(c_.routine == gesv && one.name == "F") &&
          !(c_.routine == sygvd && one.name == "X"))
        names.push_back(one.name);
    }
    return fmt::format(R"(bool lost = {} == 0;
for (const Matrix& answer : {{{}}}) lost = lost && std::all_of(answer.x.begin(), answer.x.end(), is_finite);
if (lost) wrong("info is 0 and the whole answer is finite, and one of them should show that A is not.");
)",
                       values_.at("got_info"), fmt::join(names, ", "));
  }

  /// LU and LDL^T are complete even if the matrix is singular.
  [[nodiscard]] std::string of_finite_input() const {
    const bool lu = c_.routine == getrf || (c_.routine == gesv && factored_);
    const bool ldl = c_.routine == sytrf || c_.routine == hetrf;
    std::string text = lu ? part("lu") : "";
    if (ldl && (check_ == "info" || check_ == "pivots" || check_ == "backward-error"))
      text = part("ldl");
    if (check_ == "not-finite" && (lu || ldl)) text = "expect_finite(\"A\", F);\n";
    // With nothing to solve, it need not factor either.
    if (c_.routine == gesv && c_.nrhs == 0 && !text.empty())
      text.insert(0, skip_if("info == 0 && F.x == A.x"));
    if (c_.routine == getrf || ldl || (lu && check_ == "info")) return text;
    if (check_ == "info") {
      return program_.filled(
          R"(if (@got_info@ != @expected_info@) wrong("info is %ld, and should be %ld.", (long)@got_info@, (long)@expected_info@);)",
          values_);
    }
    const std::string rest = of_regular_input(lu);
    const bool may_stop = info_of_defect(c_) != 0 && !rest.empty();
    if (may_stop && !several_) return text;
    return text + (may_stop ? skip_if(is_bad("==")) : "") + rest;
  }

  [[nodiscard]] std::string of_regular_input(bool has_factors) const {
    const Purpose purpose = c_.about().purpose;
    if (std::min(c_.m, c_.n) == 0 && check_ != "found") return "";
    std::string text;
    if (check_ == "not-finite") {
      for (const Output& one : outputs_) {
        if (one.is_answer && !(has_factors && one.name == "F"))
          text += fmt::format("expect_finite(\"{}\", {});\n", one.words, one.name);
      }
      return text;
    }
    if (purpose == Purpose::solution || purpose == Purpose::inverse) return part("solution");
    if (c_.routine == geqrf || purpose == Purpose::product) return part("qr");
    if (c_.routine == potrf || c_.routine == sygvd) text = part("cholesky");
    if (c_.routine != potrf) text += part("values");
    return c_.left_job() == 'n' && c_.right_job() == 'n' ? text : text + part("vectors");
  }

  const Case& c_;
  std::string check_;
  const repro::Program& program_;
  bool factored_;
  bool several_ = c_.matrices() * c_.callers > 1;
  Values values_ = values_of(c_, several_);
  std::vector<Output> outputs_ = outputs_of(c_, factored_);
};

}  // namespace

std::string write_checks(const Case& c, const repro::Fault& fault, bool factored,
                         repro::Program& program) {
  if (const auto limit = fault.limits.find(fault.check); limit != fault.limits.end())
    program.values["limit"] = fmt::to_string(limit->second);
  std::string text = Checks(c, fault, factored, program).text();
  if (text.empty()) throw Unsupported("the case has nothing that " + fault.check + " checks");
  const bool residual =
      fault.check == "backward-error" || (fault.check == "orthogonality" && c.routine != geev);
  if (residual) choose_columns(c, fault, program.values);
  program.values["subtracts"] = when(residual);
  program.values["multiplies"] = when(residual && c.routine != geqrf && !c.about().takes("k"));
  return text;
}

}  // namespace mathcts::lapack
