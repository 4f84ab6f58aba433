#include "mathcts/area.hpp"

#include "lapack/area.hpp"

namespace mathcts::lapack {
namespace {

double number(std::int64_t value) { return static_cast<double>(value); }

Traits describe(const Case& c) {
  const double flops = flops_of(c) * number(c.callers);
  Facts facts{{"m", number(c.m)},
              {"n", number(c.n)},
              {"nrhs", number(c.nrhs)},
              {"batch", number(c.batch)},
              {"shortest", number(std::min(c.m, c.n))},
              {"longest", number(std::max(c.m, c.n))},
              {"scale", number(c.scale)},
              {"of_range", number(c.scale) / format_of(c.type).max_exponent},
              {"threads", number(c.threads)},
              {"flops", flops},
              {"odd", number(c.n % 2)},
              {"upper", c.upper ? 1 : 0},
              {"column_multiple", number(c.column & -c.column)},
              {"empty", std::min({c.m, c.n, c.nrhs}) == 0 ? 1 : 0},
              {"reach", 0}};
  double elements = 0;
  for (const Part part : all_parts) {
    const Layout layout = layout_of(c, part);
    elements += number(layout.rows * layout.columns) * number(c.matrices());
    facts["reach"] = std::max(facts["reach"], number(layout.stride() * c.matrices()));
  }
  const bool iterates = !c.about().jobs.empty();
  return {.facts = std::move(facts),
          .cost = 2e-3 + (2e-7 * elements) + (3e-5 * number(c.batch)) + (3e-11 * flops),
          .plot = {"backward-error", number(std::max(c.m, c.n)),
                   iterates ? "values and vectors" : "factors and solutions"},
          .timeouts = std::max({1.0, flops / 1e10, number(c.nrhs) / 1e4}),
          .degenerate = std::min({c.m, c.n, c.nrhs}) == 0 || (c.about().takes("k") && c.k == 0)};
}

std::vector<Check> checks() {
  return {
      {.name = "backward-error",
       .unit = ratio_unit,
       .promise = "The answer, multiplied out, gives back the input to within rounding."},
      {.name = "forward-error",
       .unit = ratio_unit,
       .promise = "The solution is as close to the exact one as the matrix's condition allows."},
      {.name = "orthogonality",
       .unit = ratio_unit,
       .promise = "Vectors that should be orthogonal, or of length 1, are so to within rounding."},
      {.name = "spectrum",
       .unit = ratio_unit,
       .promise =
           "The eigenvalues or singular values are those of the matrix, to within rounding."},
      {.name = "info",
       .unit = count_unit,
       .promise = "The status info is 0, or names the first zero pivot or the first minor that is "
                  "not definite."},
      {.name = "found",
       .promise = "The solver finds every eigenvalue in the range that it is given, and no other."},
      {.name = "order",
       .promise = "Eigenvalues and singular values come in the order that LAPACK documents."},
      {.name = "signs", .promise = "What LAPACK documents as real, or as not negative, is so."},
      {.name = "pivots",
       .promise = "Each pivot names a row that is left, and in an LU factorization that of the "
                  "largest element."},
      {.name = "not-finite", .promise = "A finite input gives a finite answer."},
      {.name = "nan-lost",
       .promise = "A NaN or an infinity in the input shows in the answer or in the status info."},
      {.name = "other-triangle",
       .promise = "A routine that is given one triangle of a matrix leaves the other as it was."},
      {"gap-written"},
      {"guard-written"},
      {"input-changed"}};
}

Area area() {
  return {.name = "lapack",
          .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler_cases},
          .checks = checks(),
          .canaries = {"lapack/getrf/f64/3x3", "lapack/potrf/f32/2", "lapack/geqrf/c64/4x2"},
          .finding_facts = {"overrun", "on_diagonal"},
          .refuses_by_printing = true};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::lapack
