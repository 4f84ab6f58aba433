// Puts the reproducer of a solver together.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "lapack/inputs.hpp"
#include "lapack/repro/parts.hpp"
#include "mathcts/repro_needs.hpp"

namespace mathcts::lapack {
namespace {

using repro::Values;
using repro::when;

constexpr ByPart<std::string_view> given_names{{"A", "B", "P", "Tau"}};

/// Of a wider gap between columns, only the ends are copied.
constexpr std::int64_t widest_copied_gap = 4096;

bool is_of_memory(std::string_view check) {
  return check.ends_with("-written") || check == "input-changed" || check == "other-triangle";
}

/// As a condition on i and j.
std::string test_of(Region region) {
  return std::array{"false", "true", "i <= j", "i >= j", "i < j", "i > j"}.at(
      static_cast<std::size_t>(region));
}

/// Where the check allows a change. Empty if the operand is not its concern.
std::string may_change(const Layout& layout, const repro::Fault& fault) {
  if (fault.check.ends_with("-written")) return "true";
  if (fault.check == "input-changed")
    return layout.written == Region::none ? "!(" + test_of(layout.given) + ")" : "";
  if (layout.given == Region::all || layout.written == Region::all) return "";
  // A unit diagonal and the other triangle may have different promises.
  const bool diagonal = fault.evidence.place.starts_with("A(") &&
                        number_after("(", fault) == number_after(", ", fault);
  if (diagonal) return "i != j";
  return holds(layout.given, 0, 1) ? "i <= j" : "i >= j";
}

std::string declaration_of(const Case& c, Part part) {
  const Layout layout = layout_of(c, part);
  const std::string_view name = operand_names[part];
  const bool pairs = layout.element == Element::number && is_complex(c.type);
  const bool matrix = part != Part::pivots && part != Part::tau && part != Part::values;
  return fmt::format("Operand<{0}> {1}{{\"{1}\", {2}, {3}{4}{5}}};\n",
                     layout.element == Element::integer ? "Int"
                     : pairs                            ? "Real, 2"
                                                        : "Real",
                     name, layout.rows, layout.columns, matrix ? fmt::format(", ld{}", name) : "",
                     layout.offset == 0 ? "" : fmt::format(", {}", layout.offset));
}

std::string constants_of(const Case& c, const Values& used) {
  const auto ld = [&c](Part part) { return layout_of(c, part).ld; };
  std::vector<std::string> all;
  for (const auto& [name, value] : {std::pair<std::string, std::int64_t>{"m", c.m},
                                    {"n", c.n},
                                    {"k", c.k},
                                    {"nrhs", c.nrhs},
                                    {"batch", c.batch},
                                    {"lda", ld(Part::a)},
                                    {"ldb", ld(Part::b)},
                                    {"ldu", ld(Part::left)},
                                    {"ldv", ld(Part::right)}}) {
    if (used.contains("uses_" + name)) all.push_back(fmt::format("{} = {}", name, value));
  }
  return fmt::format("const Int {};", fmt::join(all, ", "));
}

/// As interval_of has it.
std::string interval(const Case& c) {
  const auto between = [&c](std::int64_t after) {
    if (after == 0 || after == c.n)
      return fmt::format("{}0x1p{}", after == 0 ? "-" : "", c.scale + 1);
    return fmt::format("(spectrum({}) + spectrum({})).real() / 2", after - 1, after);
  };
  return fmt::format("vl = {}, vu = {}", between(c.first - 1), between(c.last));
}

/// Those that every template may use.
Values values_of(const Case& c, const repro::Fault& fault) {
  const bool rectangular = c.about().takes("m");
  const bool batch = c.batch > 0;
  const Region given = layout_of(c, Part::a).given;
  // A race may need several tries to show.
  const int rounds = fault.repeat * (c.callers == 1 ? 1 : flops_of(c) < 1e6 ? 20 : 4);
  const std::string_view name = c.about().real_name.empty() ? "hetrf" : c.about().real_name;
  return {
      {std::string(name), "1"},
      {"complex", when(is_complex(c.type))},
      {"symmetric", when(c.about().structure == Structure::symmetric)},
      {"real", is_double(c.type) ? "double" : "float"},
      {"digits", is_double(c.type) ? "17" : "9"},
      {"roundoff", c.about().jobs.empty() ? "epsilon / 2" : "epsilon"},
      {"batch", when(batch)},
      {"callers", c.callers > 1 ? std::to_string(c.callers) : ""},
      {"rounds", std::to_string(rounds)},
      {"loops", when(rounds > 1)},
      {"m", rectangular ? "m" : "n"},
      {"shortest", c.m < c.n ? "m" : "n"},
      {"longest", std::to_string(std::max(c.m, c.n))},
      {"planted", when(is_planted(c))},
      {"op_a", c.trans == Transpose::n ? "A" : "adjoint(A)"},
      {"watches_workspaces", when(fault.check == "guard-written")},
      {"margin", c.edge == Edge::none ? "16" : "0"},
      {"triangle", given == Region::all ? "" : test_of(given)},
      {"filler", layout_of(c, Part::pivots).present()
                     ? ", std::is_integral_v<T> ? T(-99) : std::numeric_limits<T>::signaling_NaN()"
                     : ""},
      {"parts_times", is_complex(c.type) ? "parts * " : ""},
      {"times_batch", batch ? " * batch" : ""},
      {"column", batch ? "j + item * columns" : "j"},
      {"get_parameters", batch ? "long item" : ""},
      {"set_parameters", std::string(batch ? ", long item" : "") +
                             (given == Region::all ? "" : ", bool one_triangle = false")}};
}

/// Adds what is done with each operand.
void add_operands(const Case& c, const repro::Fault& fault, Values& body) {
  for (const Part part : all_parts) {
    const Layout layout = layout_of(c, part);
    if (!layout.present()) continue;
    const std::string_view name = operand_names[part];
    body["operands"] += declaration_of(c, part);
    if (layout.given != Region::none)
      body["sets"] +=
          fmt::format("{}.set({}{}{});\n", name, given_names[part], c.batch > 0 ? ", item" : "",
                      layout.given == Region::all ? "" : ", true");
    body["sends"] += fmt::format("{}.send(); ", name);
    const std::string test = is_of_memory(fault.check) ? may_change(layout, fault) : "";
    if (!test.empty())
      body["checks"] +=
          fmt::format("{}.expect_changes_only([](long i, long j) {{ return {}; }});\n", name,
                      test == "!(true)" ? "false" : test);
    if (repro::names_in(body["checks"]).contains(fmt::format("uses_{}", name)))
      body["receives"] += fmt::format("{}.array.receive(); ", name);
  }
  body["sends"].pop_back();
  if (!body["receives"].empty()) body["receives"].pop_back();
}

void write(const Case& c, const Caller& caller, const repro::Fault& fault,
           repro::Program& program) {
  program.values.merge(values_of(c, fault));
  const bool of_memory = is_of_memory(fault.check);
  const bool of_values = !of_memory && !fault.needs_no_reference();
  repro::use_arrays(program, {.guarded = of_memory,
                              .sparse = std::max(c.pad_a, c.pad) > widest_copied_gap,
                              .edge = c.edge});
  const Calls calls = caller.calls(c, fault, program);
  program.values["int"] = calls.wide_pivots ? "int64_t" : "int";

  Values body{{"call", calls.call},
              {"checks", of_values ? write_checks(c, fault, calls.factored, program) : ""},
              {"each_item", when(of_values && c.batch > 0)},
              {"interval", c.range == Range::value ? interval(c) : ""}};
  add_operands(c, fault, body);
  if (repro::names_in(calls.call).contains("uses_workspace") && fault.check == "guard-written")
    body["checks"] += "check_around_workspaces();";
  if (of_memory && body["checks"].empty())
    throw Unsupported("the case has nothing that " + fault.check + " checks");

  const Definitions inputs =
      write_inputs(c, fault, repro::names_in(body["checks"] + body["interval"]), program);
  std::string problems;
  body["inputs"] = inputs.text;
  if (c.matrices() * c.callers > 1) {
    const Values parts{{"inputs", inputs.text},
                       {"names", fmt::to_string(fmt::join(inputs.names, ", "))},
                       {"index", c.callers == 1 ? "item"
                                 : c.batch > 0  ? "caller * batch + item"
                                                : "caller"}};
    problems = program.filled(
        "#include <tuple>\nauto problem(long index) {\n  @inputs@\n  return "
        "std::tuple(@names@);\n}",
        parts);
    body["inputs"] = program.filled(
        "const long index = @index@;\nconst auto [@names@] = problem(index);", parts);
  }
  const std::string main = program.text(
      "lapack/main", {{"before", calls.before}, {"body", program.text("lapack/call", body)}});
  program.values["constants"] = constants_of(c, repro::names_in(main + problems));
  program.define(repro::needed_by(main + problems, program, "lapack/definitions") + '\n' +
                 problems);
  program.add(main);
}

const bool registered = repro::register_writer("lapack", write);

}  // namespace

std::int64_t number_after(std::string_view words, const repro::Fault& fault) {
  const std::string& place = fault.evidence.place;
  const std::size_t at = place.find(words);
  return at == std::string::npos
             ? 1
             : std::max(std::strtol(place.c_str() + at + words.size(), nullptr, 10), 1L);
}

}  // namespace mathcts::lapack
