#include "mathcts/area.hpp"

#include <algorithm>

#include "blas/area.hpp"
#include "blas/placement.hpp"
#include "blas/ranges.hpp"
#include "mathcts/format.hpp"

namespace mathcts::blas {
namespace {

double number(std::int64_t value) { return static_cast<double>(value); }

Facts layout_facts(const Case& c) {
  const Descriptor& about = c.about();
  Facts facts{{"incx", 1}, {"incy", 1}, {"offset", 0}, {"backwards", 0}, {"packed", 1}};
  double of_increments = 0;
  double of_lines = 0;
  double of_batches = 0;
  for (std::size_t i = 0; i < about.operands.size(); ++i) {
    const Storage& storage = c.storage.at(i);
    if (about.is_vector(i)) facts[std::string("inc") + about.operands[i]] = number(storage.inc);
    if (!about.is_result(i)) facts["offset"] = std::max(facts["offset"], number(storage.offset));
    if (storage.inc < 0) facts["backwards"] = 1;
    if (storage.inc != 1 || storage.pad != 0 || storage.gap != 0) facts["packed"] = 0;
    const Placement p = placement_of(c, i);
    double& reach = about.is_matrix(i) ? of_lines : of_increments;
    reach = std::max(reach, number(p.lines) * number(std::max(std::abs(p.step), p.line_length)));
    if (c.batch > 1) of_batches = std::max(of_batches, most_elements(c, i));
  }
  facts.insert({{"vector_reach", of_increments},
                {"matrix_reach", of_lines},
                {"reach", std::max({of_increments, of_lines, of_batches})}});
  return facts;
}

Traits describe(const Case& c) {
  const Descriptor& about = c.about();
  std::vector<double> sizes;
  sizes.reserve(about.declared->sizes.size());
  for (const Size one : about.declared->sizes) sizes.push_back(number(c.*one));
  if (sizes.empty()) sizes = {1};
  const double size = number(c.m) * number(c.n) * number(c.k);
  const Format format(precision_of(c.type));
  // An input is at least 1/32 before it is scaled, and n of their squares are summed.
  bool extreme =
      c.scale != 0 && (2 * (c.scale - 5) < format.min_exponent ||
                       (2 * c.scale) + std::log2(number(c.n + 1)) + 1 >= format.max_exponent);
  for (const double x : c.of)
    extreme =
        extreme || (std::isnormal(x) && 2 * std::abs(std::ilogb(x)) + 4 >= format.max_exponent);
  // rotmg scales a weight back when it leaves 2^-24 to 2^24, and it may first halve it.
  if (about.form == Form::modified_givens)
    extreme =
        std::abs(std::ilogb(c.of[0])) > 22 || (c.of[1] != 0 && std::abs(std::ilogb(c.of[1])) > 22);
  Facts facts = layout_facts(c);
  facts.insert({{"m", number(c.m)},
                {"n", number(c.n)},
                {"k", number(c.k)},
                {"kl", number(c.kl)},
                {"ku", number(c.ku)},
                {"level", about.level()},
                {"size", size},
                {"batch", number(c.batch)},
                {"shortest", std::ranges::min(sizes)},
                {"longest", std::ranges::max(sizes)},
                {"scale", c.scale},
                {"threads", c.threads},
                {"infinities", number(c.input == Input::inf ? std::ssize(c.at) : 0)},
                {"extremity", extreme ? 1 : 0}});
  double elements = 0;
  for (std::size_t i = 0; i < about.operands.size(); ++i) {
    // A page costs as much as some hundred elements.
    elements += is_sparse(c, i) ? used_elements(c, i) + (300 * number(placement_of(c, i).lines))
                                : most_elements(c, i);
  }
  const Shape output = shape_of(c, about.operands.size() - 1);
  const double width = width_of(c.type);
  const double calls = c.callers * c.streams;
  const double products = number(output.rows) * number(output.columns) * number(terms_of(c)) *
                          number(c.batch) * width * width;
  const bool dense = (c.input == Input::random || c.input >= Input::stale) && !c.spread;
  const double cost = 4e-4 + (c.callers > 1 ? 0.01 : 0) +
                      (calls * ((elements * width * (c.input == Input::integers ? 8e-9 : 25e-9)) +
                                (products * (dense ? 1e-9 : 5e-11))));
  return {.facts = std::move(facts),
          .cost = cost,
          .needs_answer = c.misuse != Misuse::none,
          .plot = {"bound", size},
          // Reference BLAS does about 10^9 products a second, and a GPU a band's solve 10^6 rows.
          .timeouts = std::max({1.0, calls * products / 5e9, cost / 10}),
          .degenerate = c.empty() || (about.takes(Option::alpha) && c.alpha == 0.0)};
}

std::vector<Check> checks() {
  return {
      {.name = "bound",
       .unit = bound_unit,
       .promise = "Each element of the result is within the most that rounding can explain."},
      {.name = "residual",
       .unit = bound_unit,
       .promise = "The solution, multiplied by the matrix, gives back the right-hand side to "
                  "within rounding."},
      {.name = "mismatch",
       .unit = count_unit,
       .promise = "A result that needs no rounding, such as a copy or a sum of small whole "
                  "numbers, is exact."},
      {.name = "index",
       .unit = count_unit,
       .promise = "A search gives the index of the element whose magnitude is the largest, or for "
                  "iamin the smallest."},
      {.name = "tie", .promise = "Of equal elements, a search gives the first."},
      {.name = "nan-index",
       .promise = "A search over a NaN finds either the NaN or the extreme of the other elements."},
      {.name = "negative-increment",
       .promise = "A negative increment is treated as reference BLAS treats it."},
      {.name = "not-finite",
       .promise = "Finite inputs give a finite result, whatever lies in memory that the routine "
                  "must not read."},
      {.name = "nan-lost",
       .promise = "A NaN or an infinity in the input shows in each result that depends on it."},
      {.name = "alpha-zero", .promise = "With an alpha of 0, what alpha multiplies is not read."},
      {.name = "beta-zero",
       .promise = "With a beta of 0, what the output held before the call has no effect."},
      {.name = "diagonal", .promise = "The diagonal of a Hermitian result is real."},
      {"unwritten"},
      {"gap-written"},
      {"guard-written"},
      {"input-changed"}};
}

Area area() {
  return {
      .name = "blas",
      .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler_cases},
      .checks = checks(),

      .canaries = {"blas/copy/f32/4", "blas/axpy/f64/5", "blas/asum/c32/3", "blas/gemm/f32/2x3x4"},
      .finding_facts = {"overrun", "on_diagonal"},
      .refuses_by_printing = true};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::blas
