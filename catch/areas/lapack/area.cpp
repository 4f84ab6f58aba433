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
          .timeouts = std::max({1.0, flops / 1e10, number(c.nrhs) / 1e4})};
}

Area area() {
  return {.name = "lapack",
          .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler_cases},
          .checks = {{"backward-error", ratio_unit},
                     {"forward-error", ratio_unit},
                     {"orthogonality", ratio_unit},
                     {"spectrum", ratio_unit},
                     {"info", count_unit},
                     {"found"},
                     {"order"},
                     {"signs"},
                     {"pivots"},
                     {"not-finite"},
                     {"nan-lost"},
                     {"other-triangle"},
                     {"gap-written"},
                     {"guard-written"},
                     {"input-changed"}},
          .canaries = {"lapack/getrf/f64/3x3", "lapack/potrf/f32/2", "lapack/geqrf/c64/4x2"},
          .finding_facts = {"overrun", "on_diagonal"},
          .refuses_by_printing = true};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::lapack
