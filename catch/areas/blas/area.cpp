#include "mathcts/area.hpp"

#include <algorithm>

#include "blas/area.hpp"
#include "blas/placement.hpp"
#include "mathcts/format.hpp"

namespace mathcts::blas {
namespace {

Traits describe(const Case& c) {
  const Descriptor& about = c.about();
  const auto number = [](auto value) { return static_cast<double>(value); };
  double elements = 0;
  Facts facts{{"incx", 1}, {"incy", 1}, {"offset", 0}, {"backwards", 0}, {"packed", 1}};
  for (std::size_t i = 0; i < about.operands.size(); ++i) {
    const Storage& storage = c.storage.at(i);
    elements += most_elements(c, i);
    if (about.is_vector(i)) facts[std::string("inc") + about.operands[i]] = number(storage.inc);
    if (!about.is_result(i)) facts["offset"] = std::max(facts["offset"], number(storage.offset));
    if (storage.inc < 0) facts["backwards"] = 1;
    if (storage.inc != 1 || storage.pad != 0 || storage.gap != 0) facts["packed"] = 0;
  }
  const auto [shortest, longest] =
      std::ranges::minmax(about.declared->sizes, {}, [&c](Size one) { return c.*one; });
  const double size = number(c.m) * number(c.n) * number(c.k);
  const Format format(precision_of(c.type));
  // An input is at least 1/32 before it is scaled, and n of their squares are summed.
  const bool extreme = 2 * (c.scale - 5) < format.min_exponent ||
                       (2 * c.scale) + std::log2(number(c.n + 1)) + 1 >= format.max_exponent;
  facts.insert({{"m", number(c.m)},
                {"n", number(c.n)},
                {"k", number(c.k)},
                {"size", size},
                {"batch", number(c.batch)},
                {"shortest", number(c.*shortest)},
                {"longest", number(c.*longest)},
                {"scale", c.scale},
                {"infinities", number(c.input == Input::inf ? c.at.size() : 0)},
                {"extremity", number(c.scale != 0 && extreme)}});
  const Placement first = placement_of(c, 0);
  const double terms = about.form == Form::solve
                           ? size * number(c.m)
                           : number(first.rows * first.columns) *
                                 number(placement_of(c, about.operands.size() - 1).columns);
  const double products = terms * number(c.batch);
  const bool dense = c.input == Input::random || c.input >= Input::stale;
  return {.facts = std::move(facts),
          .cost = 4e-4 +
                  (width_of(c.type) * ((elements * 25e-9) + (products * (dense ? 2e-9 : 1e-10)))),
          .needs_answer = c.misuse != Misuse::none,
          .plot = {"bound", size}};
}

Area area() {
  return {
      .name = "blas",
      .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler_cases},
      .checks = {{"bound", bound_unit},
                 {"residual", bound_unit},
                 {"mismatch", count_unit},
                 {"index", count_unit},
                 {"tie"},
                 {"nan-index"},
                 {"negative-increment"},
                 {"not-finite"},
                 {"nan-lost"},
                 {"alpha-zero"},
                 {"beta-zero"},
                 {"unwritten"},
                 {"gap-written"},
                 {"guard-written"},
                 {"input-changed"}},

      .canaries = {"blas/copy/f32/4", "blas/axpy/f64/5", "blas/asum/c32/3", "blas/gemm/f32/2x3x4"},
      .finding_facts = {"overrun"},
      .refuses_by_printing = true};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::blas
