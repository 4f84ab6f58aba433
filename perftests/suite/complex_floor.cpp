#include <algorithm>

#include "complex/inputs.hpp"
#include "complex/reference.hpp"
#include "floor.hpp"
#include "mathcts/complex/backend.hpp"

namespace mathcts::bare {
namespace {

using namespace complex;

void make_references(const Case& c, std::span<const Input> inputs) {
  const Function& function = function_named(c.function);
  const Exact exact(function,
                    Format(result_precision(function, c.precision).value_or(c.precision)));
  const Estimator estimate =
      is_drawn(c.inputs) ? declaration_of(c.function).estimate.in(c.precision) : nullptr;
  for (const Input& input : inputs) estimate != nullptr ? estimate(input) : exact(input).value;
}

std::string problem_of(const std::string& id) {
  Case c = parse_id(id);
  c.type = Type::c;
  return to_id(c);
}

void run(mathcts::Backend& backend, const Ids& ids, std::uint64_t seed) {
  auto& runtime = dynamic_cast<complex::Backend&>(backend);
  const Case c = parse_id(ids.front());
  if (c.inputs == Inputs::layout || c.inputs == Inputs::arguments) return;
  InputMaker maker(c, seed);
  std::vector<Input> inputs =
      is_drawn(c.inputs) ? std::vector<Input>(std::size_t{1} << c.log2_count) : maker.listed();
  if (is_drawn(c.inputs)) std::ranges::generate(inputs, [&maker] { return maker.draw(); });
  if (c.inputs != Inputs::host) make_references(c, inputs);

  std::vector<Number> results(std::min(largest_batch, inputs.size()));
  for (const std::string& id : ids) {
    const Case each = parse_id(id);
    for (std::size_t done = 0; done < inputs.size(); done += largest_batch) {
      const auto batch =
          std::span(inputs).subspan(done, std::min(largest_batch, inputs.size() - done));
      runtime.evaluate(each, batch, std::span(results).first(batch.size()));
      if (c.inputs == Inputs::host)
        runtime.evaluate_on_host(each, batch, std::span(results).first(batch.size()));
    }
  }
}

}  // namespace

const Floor complex_floor{problem_of, run};

}  // namespace mathcts::bare
