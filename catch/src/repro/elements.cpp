// The inputs and the checks of a function that gives one result for each input.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "mathcts/element_caller.hpp"

namespace mathcts::repro {
namespace {

constexpr std::size_t most_written_out = 64;
constexpr std::size_t neighbourhood = 32;  // A warp.
constexpr std::size_t longest_table = std::size_t{1} << 15U;
constexpr std::uint64_t largest_batch = std::uint64_t{1} << 20U;

/// A sound runtime gets through so many inputs within any timeout.
constexpr std::uint64_t quick_count = std::uint64_t{1} << 24U;

std::uint64_t rounded_up(std::uint64_t count, std::uint64_t step) {
  return (count + step - 1) / step * step;
}

char argument_name(std::size_t argument) { return std::string_view("xyzw").at(argument); }

/// Fills the last vector as the adapter does.
void pad(std::vector<Literals>& inputs, const Mapping& mapping) {
  const Literals spare = mapping.repeats_last ? inputs.back() : Literals(mapping.arity, "0");
  inputs.resize(rounded_up(inputs.size(), mapping.lanes), spare);
}

Literals column(std::span<const Literals> inputs, std::size_t argument) {
  Literals values;
  for (const Literals& input : inputs) values.push_back(input.at(argument));
  return values;
}

/// Input i has `values[i / stride % values.size()]`. In a set of all combinations they are few.
struct Table {
  Literals values;
  std::size_t stride = 1;
};

Table table_of(const Literals& all) {
  const auto differs = [](const std::string& from) {
    return [&from](const std::string& value) { return value != from; };
  };
  Table table{{all.front()}, 0};
  table.stride = std::ranges::find_if(all, differs(all.front())) - all.begin();
  for (std::size_t i = table.stride; i < all.size() && all[i] != all.front(); i += table.stride)
    table.values.push_back(all[i]);
  if (all.size() % (table.stride * table.values.size()) != 0) return {all};
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (all[i] != table.values[i / table.stride % table.values.size()]) return {all};
  }
  return table;
}

/// Defines the tables, and gives the formulas that read them. Nothing if one would be too long.
Literals tabulated(Program& program, const Mapping& mapping, std::span<const Literals> inputs) {
  Literals formulas;
  std::string tables;
  for (std::size_t argument = 0; argument < mapping.arity; ++argument) {
    const auto [values, stride] = table_of(column(inputs, argument));
    if (values.size() > longest_table) return {};
    tables += program.filled(
        "const @in@ @name@_values[] = {\n    @values@};",
        {{"in", mapping.in}, {"name", {argument_name(argument)}}, {"values", listed(values)}});
    formulas.push_back(fmt::format("{}_values[i{} % {}]", argument_name(argument),
                                   stride > 1 ? fmt::format(" / {}", stride) : "", values.size()));
  }
  program.define(tables);
  return formulas;
}

/// Of the result at `place`, and with a step of every one that is so much further on.
std::string check(const Program& program, const Mapping& mapping, const Demand& demand,
                  std::size_t place, std::size_t step) {
  std::string where = step > 0 ? "At index %zu, " : "";
  if (step == 0 && (place > 0 || mapping.lanes > 1))
    where = fmt::format("{} {}, ", place < mapping.lanes ? "In lane" : "At index", place);
  return program.text(
      "kit/element_check",
      {{"remark", demand.remark},
       {"place", std::to_string(place)},
       {"step", step > 0 ? std::to_string(step) : ""},
       {"condition", demand.condition},
       {"is", string_literal(fmt::format("{}{} is {}, ", where, demand.subject, demand.format))},
       {"should", string_literal(fmt::format("and should {}.", demand.should))},
       {"shown", (step > 0 ? "i, " : "") + demand.values}});
}

std::string call(const Program& program, const Mapping& mapping, const Fault& fault,
                 const std::string& checks) {
  std::string once =
      program.text("kit/element_call",
                   {{"arguments", mapping.constants.empty() ? mapping.each("{0}", ", ") : ""},
                    {"checks", checks}});
  if (fault.repeat <= 1) return once;
  return program.filled("for (int run = 0; run < @runs@; ++run) {\n  @once@\n}",
                        {{"runs", std::to_string(fault.repeat)}, {"once", once}});
}

void write_out(Program& program, const Mapping& mapping, std::span<const Literals> inputs) {
  for (std::size_t argument = 0; argument < mapping.arity && mapping.constants.empty(); ++argument)
    program.add(fmt::format("const std::vector<{}> {} = {{{}}};", mapping.in,
                            argument_name(argument),
                            replaced(listed(column(inputs, argument)), "\n", "\n    ")));
}

void generate(Program& program, const Mapping& mapping, const InputSet& set,
              const std::string& calls) {
  std::string pushes;
  for (std::size_t argument = 0; argument < mapping.arity; ++argument)
    pushes += fmt::format("{}.push_back({});\n", argument_name(argument), set.formulas[argument]);
  const auto uses = [&](const char* word) { return when(pushes.find(word) != std::string::npos); };
  program.define(
      program.text("kit/element_makers", {{"from_bits", uses("from_bits")},
                                          {"half", uses("from_half")},
                                          {"uniform", uses("uniform")},
                                          {"random", uses("random_bits") + uses("uniform")},
                                          {"state", fmt::format("{:#x}", set.state)}}));
  const std::uint64_t count = rounded_up(set.count, mapping.lanes);
  const std::uint64_t batch = largest_batch / std::bit_ceil(mapping.lanes) * mapping.lanes;
  program.add(program.text("kit/element_loop",
                           {{"in", mapping.in},
                            {"arguments", mapping.each("{0}", ", ")},
                            {"count", std::to_string(count)},
                            {"batch", count > largest_batch ? std::to_string(batch) : ""},
                            {"pushes", pushes},
                            {"calls", calls}}));
}

/// Where the vector lies among the inputs, or else their number.
std::size_t place_of(std::span<const Literals> inputs, std::span<const Literals> vector,
                     std::size_t lanes) {
  const std::size_t step = vector.size() > 1 ? lanes : 1;
  for (std::size_t place = 0; place + vector.size() <= inputs.size(); place += step) {
    if (std::ranges::equal(vector, inputs.subspan(place, vector.size()))) return place;
  }
  return inputs.size();
}

}  // namespace

std::string Mapping::each(std::string_view pattern, std::string_view between) const {
  Literals parts;
  for (std::size_t argument = 0; argument < arity; ++argument)
    parts.push_back(fmt::format(fmt::runtime(pattern), argument_name(argument), argument));
  return fmt::to_string(fmt::join(parts, between));
}

Values Mapping::values(Values more) const {
  const std::string count = constants.empty() ? "in0.size()" : std::to_string(constants.size());
  more.insert({{"in", in},
               {"out", out},
               {"lanes", std::to_string(lanes)},
               {"parameters", constants.empty() ? each("std::vector<" + in + "> in{1}", ", ") : ""},
               {"count", count},
               {"calls", lanes > 1 ? fmt::format("{} / {}", count, lanes) : count}});
  return more;
}

void call_on_all(Program& program, const Mapping& mapping, const Fault& fault, InputSet set,
                 const std::optional<Demand>& demand) {
  const std::string calls =
      call(program, mapping, fault, demand ? check(program, mapping, *demand, 0, 1) : "");
  const bool whole = set.listed.size() >= set.count;
  if (whole && (set.listed.size() <= most_written_out || !mapping.constants.empty())) {
    pad(set.listed, mapping);
    write_out(program, mapping, set.listed);
    return program.add(calls);
  }
  if (whole) set.count = set.listed.size();
  if (fault.check == "timeout" && set.count > quick_count)
    throw Unsupported("a program could not tell a hang from the time that so many inputs take");
  const Literals read =
      whole && !set.faithful ? tabulated(program, mapping, set.listed) : Literals();
  if (!read.empty()) set.formulas = read;
  generate(program, mapping, set, calls);
}

void call_around(Program& program, const Mapping& mapping, const Fault& fault, InputSet set,
                 const std::vector<Literals>& vector, std::span<const Demand> demands) {
  std::vector<Literals>& inputs = set.listed;
  std::size_t place = place_of(inputs, vector, mapping.lanes);
  if (place == inputs.size()) {
    // It came later, or from a search. Then it is tried in every place.
    inputs = vector;
    if (vector.size() > 1) pad(inputs, mapping);
    set.count = std::clamp<std::uint64_t>(set.count, neighbourhood, std::uint64_t{1} << 16U);
    place = 0;
  } else {
    pad(inputs, mapping);
    set.count = inputs.size();
  }
  const bool short_enough =
      set.count == inputs.size() && (set.count <= most_written_out || !mapping.constants.empty());
  const std::size_t period =
      std::min<std::size_t>(inputs.size(), rounded_up(neighbourhood, mapping.lanes));
  std::string checks;
  for (const Demand& demand : demands) {
    const std::size_t own = place + demand.lane;
    checks += short_enough ? check(program, mapping, demand, own, 0)
                           : check(program, mapping, demand, own % period, period);
  }
  const std::string calls = call(program, mapping, fault, checks);
  if (short_enough) {
    write_out(program, mapping, inputs);
    return program.add(calls);
  }
  const std::size_t before = std::min(place, period / 2) / mapping.lanes * mapping.lanes;
  const std::size_t first = std::min(place - before, inputs.size() - period);
  std::vector<Literals> near(period);
  for (std::size_t i = first; i < first + period; ++i) near[i % period] = inputs[i];
  set.formulas = tabulated(program, mapping, near);
  program.add(
      "// The input does not fail alone. It is repeated with its neighbours, in its own places.");
  generate(program, mapping, set, calls);
}

const std::string& alone(const Fault& fault) {
  if (fault.evidence.alone.empty()) throw Unsupported("the finding names no input");
  return fault.evidence.alone;
}

double limit_of(const Fault& fault, const std::string& check) {
  const auto found = fault.limits.find(check);
  if (found == fault.limits.end()) throw Unsupported("the case has no limit on " + check);
  return found->second;
}

std::vector<std::size_t> wrong_lanes(const Fault& fault, std::size_t lanes) {
  std::vector<std::size_t> all;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    if (fault.evidence.place.ends_with(fmt::format(" in lane {}", lane))) return {lane};
    all.push_back(lane);
  }
  return all;
}

long double furthest(long double from, long double bound,
                     const std::function<bool(long double)>& allowed) {
  // The steps grow until one fails, and then shrink. So they reach nothing beyond a wide gap.
  bool growing = true;
  for (int power = 0; power >= 0; power += growing ? 1 : -1) {
    const long double step = std::ldexp(1.0L, power);
    const long double next = from + std::copysign(step, bound - from);
    if (step <= std::abs(bound - from) && allowed(next)) {
      from = next;
    } else {
      growing = false;
    }
  }
  return from;
}

std::pair<double, double> range_around(const Format& format, double from,
                                       const std::function<bool(double)>& allowed) {
  const auto rank_of = [&](double x) {
    return std::copysign(static_cast<long double>(format.bits_of(std::abs(x))), x);
  };
  const auto at = [&](long double rank) {
    const double size = format.from_bits(static_cast<std::uint64_t>(std::abs(rank)));
    return std::signbit(rank) ? -size : size;
  };
  const auto end = [&](double bound) {
    return at(furthest(rank_of(from), rank_of(bound),
                       [&](long double rank) { return allowed(at(rank)); }));
  };
  return {end(-HUGE_VAL), end(HUGE_VAL)};
}

std::string unsigned_type(std::size_t bytes) {
  return std::array{"unsigned char", "unsigned short", "unsigned", "unsigned long long"}.at(
      std::countr_zero(bytes));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

}  // namespace mathcts::repro
