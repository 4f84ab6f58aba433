// The area: how its ids are read, what is known of a case, and how one is run and checked.
#include <mathcts/area.hpp>
#include <mathcts/executor.hpp>
#include <mathcts/fp_state.hpp>
#include <mathcts/guarded_operand.hpp>
#include <mathcts/hash.hpp>
#include <mathcts/id.hpp>

#include "scan.hpp"

namespace scan {
namespace {

using namespace mathcts;

Case parse(std::string_view text) {
  return read_id("scan", text, [](Id& id) {
    const Case c{word<Precision>("the format", id.format),
                 parse_integer("the length", id.next_word("scan/sum/FORMAT/LENGTH"))};
    if (id.operation != "sum" || bytes_of(c.precision) < 4 || c.n < 1 || c.n > 1'000'000)
      throw Error("it must be a sum, in f32 or f64, of 1 to 1000000 numbers");
    return c;
  });
}

Traits describe(const Case& c) {
  const auto n = static_cast<double>(c.n);
  return {.facts = {{"n", n}}, .plot = {.check = "partial-sum", .size = n}};
}

std::vector<Case> simpler(const Case& c) {
  std::vector<Case> all;
  for (const std::int64_t n : numbers_below(c.n)) all.push_back({c.precision, n});
  return all;
}

Area area() {
  return {.name = "scan",
          .cases = CaseFunctions<Case>{parse, to_id, describe, simpler},
          .checks = {{.name = "partial-sum",
                      .unit = "absolute",
                      .promise = "Each element is the sum of the input up to its place."},
                     {"guard-written"}},
          .canaries = {"scan/sum/f32/2"},
          .finding_facts = {"overrun"}};
}

void run(const Case& c, scan::Backend& backend, const Job& job, Observation& seen) {
  // Whole numbers whose sums stay below 2^24, so that every order of adding is exact.
  Random random(job.seed, "scan");
  std::vector<double> input(c.n);
  for (double& x : input) x = static_cast<double>(random.between(1, 16));

  const Format format(c.precision);
  GuardedOperand data("the data", format, {.inside = {0, c.n}}, backend);
  data.load(input);
  job.started();
  watching_fp_state(seen, Symptom::executing, "the scan", [&] { backend.sum(c, data.pointer()); });
  const std::vector<double> got = data.unload(seen);

  double sum = 0;
  for (std::size_t i = 0; i < got.size(); ++i) {
    sum += input[i];
    seen.measure("partial-sum", "absolute", std::abs(got[i] - sum), symptom_of(sum, got[i]), [&] {
      return Evidence{.place = "element " + std::to_string(i),
                      .expected = format.text(sum),
                      .got = format.text(got[i])};
    });
  }
}

const bool registered = register_area(area) && register_executor("scan", run);

}  // namespace
}  // namespace scan
