#include "mathcts/area.hpp"

#include "matmul/area.hpp"

namespace mathcts::matmul {
namespace {

double number(std::int64_t value) { return static_cast<double>(value); }

/// Most of it is the loading of each kernel. A library has some hundreds for one problem.
double algorithms_tried(const Choice& choice) {
  return choice.count == Choice::every ? 4000 / number(choice.parts)
                                       : 1 + (8 * number(choice.count));
}

Traits describe(const Case& c) {
  const double size = number(c.m) * number(c.n) * number(c.k);
  Facts facts{{"m", number(c.m)},
              {"n", number(c.n)},
              {"k", number(c.k)},
              {"size", size},
              {"batch", number(c.batch)},
              {"shortest", number(std::min({c.m, c.n, c.k}))},
              {"longest", number(std::max({c.m, c.n, c.k}))},
              {"threads", number(c.threads)},
              {"alpha", c.alpha},
              {"beta", c.beta},
              {"ldc_differs", layout_of(c, Part::c).ld != layout_of(c, Part::d).ld ? 1 : 0},
              {"reach", 0},
              {"ld_bytes", 0},
              {"alignment", 256}};
  double elements = 0;
  for (const Part part : matrices) {
    const Layout layout = layout_of(c, part);
    elements += number(layout.elements());
    facts["reach"] = std::max(facts["reach"], number(layout.end()));
    facts["ld_bytes"] = std::max(facts["ld_bytes"], number(layout.ld * bits_of(layout.type) / 8));
    while (!is_aligned(layout, static_cast<int>(facts["alignment"]))) facts["alignment"] /= 2;
  }
  const double products = size * number(c.batch);
  const double outputs = number(c.m) * number(c.n) * number(c.batch);
  const double cost = 1e-3 + (1e-8 * elements) + (1e-6 * number(c.k)) + (2e-11 * products) +
                      ((algorithms_tried(c.algorithms) - 1) * (4e-3 + (2e-9 * outputs)));
  return {.facts = std::move(facts),
          .cost = cost,
          .plot = {"bound", number(c.k)},
          .timeouts = std::max(1.0, products / 5e9),
          .degenerate = c.alpha == 0};
}

std::vector<Check> checks() {
  return {
      {.name = "bound",
       .unit = bound_unit,
       .promise = "Each element of the product is within the most that rounding and truncation can "
                  "explain."},
      {.name = "mismatch",
       .unit = count_unit,
       .promise = "A product of small whole numbers is exact."},
      {.name = "rounding",
       .promise = "An exact sum is stored as the nearest number of the output's format."},
      {.name = "rounded-twice",
       .promise = "The product is rounded to the output's format once, after the bias and the "
                  "activation."},
      {.name = "nan-lost",
       .promise = "A NaN or an infinity in the input shows in each result that depends on it."},
      {.name = "auxiliary",
       .promise = "The auxiliary output holds the values before the activation, or their mask."},
      {.name = "amax", .promise = "The output amax is the largest magnitude in the result."},
      {.name = "accumulator",
       .promise = "Sums keep as many digits as the type of the computation promises."},
      {.name = "subnormals",
       .promise = "Subnormal numbers take part in a product, and are not taken for zeros."},
      {"same-bits"},
      {"gap-written"},
      {"guard-written"},
      {"input-changed"}};
}

Area area() {
  return {.name = "matmul",
          .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler_cases},
          .checks = checks(),
          .canaries = {"matmul/gemm/f32/4x4x4/trans=tn/inplace",
                       "matmul/gemm/bf16/8x8x8/trans=nn/inplace",
                       "matmul/gemm/f64/2x3x4/trans=nt/inplace"},
          .finding_facts = {"overrun", "algorithm", "piece_multiple", "left_over"},
          .refuses_by_printing = true};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::matmul
