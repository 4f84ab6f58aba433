// The reproducer of an operation on bit patterns.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "intrinsic/inputs.hpp"
#include "intrinsic/lane.hpp"
#include "mathcts/intrinsic/caller.hpp"

namespace mathcts::intrinsic {
namespace {

using repro::Literals;

/// Every width divides it.
constexpr std::uint64_t batch = std::uint64_t{3} << 15U;

repro::InputSet input_set(const Case& c, const repro::Fault& fault) {
  InputMaker maker(c, fault.seed);
  const std::size_t arity = c.operation->arity;
  repro::InputSet set{.count = maker.count(), .state = fault.seed};
  for (std::size_t i = 0; i < arity; ++i) {
    set.formulas.push_back(c.inputs == Inputs::all ? fmt::format("i >> {}", i * c.type.bits())
                                                   : "random_bits()");
  }
  for (std::uint64_t index = 0; index < std::min(set.count, batch); ++index) {
    const std::array input = maker.at(index);
    Literals& arguments = set.listed.emplace_back();
    for (const Code code : std::span(input).first(arity))
      arguments.push_back(fmt::format("{:#x}", code));
  }
  return set;
}

/// Of a case of one vector.
std::vector<repro::Demand> demands_of(const Case& c, const repro::Fault& fault) {
  const std::size_t arity = c.operation->arity;
  std::array<std::vector<Code>, 3> codes;
  for (std::size_t i = 0; i < c.at.size(); ++i) codes.at(i % arity).push_back(c.at[i]);
  const bool numbers = !c.operation->compares;
  std::vector<repro::Demand> demands;
  for (const std::size_t lane : repro::wrong_lanes(fault, c.width)) {
    const std::optional<Code> right = exact_result(c, {codes[0], codes[1], codes[2]}, lane);
    if (!right) continue;
    Literals arguments;
    for (const auto& array : std::span(codes).first(arity))
      arguments.push_back(code_text(c.type, array[lane]));
    const bool any_nan = numbers && decode(c.type, *right).is == Decoded::nan;
    demands.push_back(
        {.subject = fmt::format("{}({})", c.operation->name, fmt::join(arguments, ", ")),
         .format = "0x%llx",
         .values = "(unsigned long long)result",
         .condition = any_nan ? fmt::format("(result & {:#x}) > {:#x}", all_ones(c.type) / 2,
                                            largest_code(c.type) + 1)
                              : fmt::format("result == {:#x}", *right),
         .should = "be " + (numbers ? code_text(c.type, *right) : fmt::format("{:#x}", *right)),
         .lane = lane});
  }
  if (demands.empty()) throw Unsupported("the result of this input is undefined");
  return demands;
}

void write(const Case& c, const Caller& caller, const repro::Fault& fault,
           repro::Program& program) {
  const std::string type = repro::unsigned_type(c.type.bytes());
  repro::Mapping mapping{type, type, c.operation->arity, static_cast<std::size_t>(c.width)};
  caller.define(c, mapping, program);
  program.add("// The inputs and the results are bit patterns.");
  const repro::InputSet set = input_set(c, fault);
  if (fault.needs_no_reference()) return repro::call_on_all(program, mapping, fault, set);
  const Case one = c.inputs == Inputs::at ? c : parse_id(repro::alone(fault));
  repro::call_around(program, mapping, fault, set, input_set(one, fault).listed,
                     demands_of(one, fault));
}

const bool registered = repro::register_writer("intrinsic", write);

}  // namespace
}  // namespace mathcts::intrinsic
