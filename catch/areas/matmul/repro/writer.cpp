// Puts the reproducer of a product together.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "mathcts/repro_needs.hpp"
#include "matmul/operands.hpp"
#include "matmul/probe.hpp"
#include "matmul/repro/parts.hpp"
#include "matmul/scales.hpp"

namespace mathcts::matmul {
namespace {

using repro::literal;
using repro::Values;
using repro::when;

std::string type_name(Type type) {
  switch (stored_as(type)) {
    case Type::f64: return "double";
    case Type::f32: return "float";
    case Type::i8: return "int8_t";
    case Type::u8: return "uint8_t";
    case Type::i32: return "int32_t";
    default: return std::string(name_of(type));
  }
}

/// Of the formats that C++ lacks.
std::string formats_of(const Values& used) {
  std::string text;
  for (auto i = static_cast<int>(Type::f16); i <= static_cast<int>(Type::e2m1); ++i) {
    const Format& format = format_of(static_cast<Type>(i));
    const Encoding& e = format.encoding;
    if (!used.contains(fmt::format("uses_{}", e.name))) continue;
    text += fmt::format("using {} = Narrow<uint{}_t, {}, {}, {}, {:#x}, {:#x}, {:#x}>;\n", e.name,
                        8 * e.bytes(), e.exponent_bits, e.fraction_bits, e.bias,
                        format.bits_of(static_cast<double>(format.max)),
                        e.specials == Specials::ieee ? format.bits_of(INFINITY) : 0,
                        e.specials == Specials::none ? 0 : format.bits_of(NAN));
  }
  return text;
}

std::string constants_of(const Case& c, const Values& used) {
  std::vector<std::string> all;
  const auto add = [&](const std::string& name, std::int64_t value) {
    if (used.contains("uses_" + name)) all.push_back(fmt::format("{} = {}", name, value));
  };
  for (const auto& [name, value] :
       {std::pair{"m", c.m}, {"n", c.n}, {"k", c.k}, {"batch", c.batch}})
    add(name, value);
  for (const Part part : {Part::a, Part::b, Part::c, Part::d, Part::aux}) {
    add(fmt::format("ld{}", operand_names[part]), layout_of(c, part).ld);
    add(fmt::format("stride_{}", operand_names[part]), layout_of(c, part).stride);
  }
  return repro::listed(all);
}

bool is_output(Part part) { return part >= Part::d && part <= Part::amax; }

bool has(const Case& c, Part part) {
  switch (part) {
    case Part::c: return !c.in_place;
    case Part::aux: return c.auxiliary != Auxiliary::none;
    case Part::amax: return c.amax;
    case Part::bias: return c.bias;
    case Part::scale_a:
    case Part::scale_b: return c.scaling != Scaling::none;
    case Part::scale_c: return c.scaling == Scaling::tensor && c.beta != 0;
    case Part::scale_d: return c.scaling == Scaling::tensor && is_small(c.types.out);
    case Part::alpha:
    case Part::beta: return c.device_scalars;
    default: return true;
  }
}

std::string array_of(Part part) {
  return fmt::format("{}{}", part >= Part::alpha ? "device_" : "", operand_names[part]);
}

std::string address_of(const Case& c, Part part) {
  if (part == Part::c && c.in_place) part = Part::d;
  if (!has(c, part)) return part >= Part::alpha ? fmt::format("&{}", operand_names[part]) : "";
  const Layout layout = layout_of(c, std::min(part, Part::d));
  const int bits = bits_of(layout.type);
  const std::int64_t offset = part > Part::d ? 0 : layout.offset * std::min(bits, 8) / 8;
  return fmt::format("{}.data({})", array_of(part), offset == 0 ? "" : std::to_string(offset));
}

/// Declares the operands, fills them and sends them, as Operands does.
class OperandsText {
 public:
  OperandsText(const Case& c, const Inputs& inputs, const repro::Fault& fault, bool tiled,
               const repro::Program& program)
      : c_(c), inputs_(inputs), fault_(fault), tiled_(tiled), program_(program) {}

  [[nodiscard]] std::string of(Part part) const {
    return (part <= Part::aux ? matrix(part) : vector(part)) + array_of(part) + ".send();\n";
  }

  /// The statements that give each element of an output to `statement`, in which {} is its index.
  [[nodiscard]] std::string each_of(Part part, const std::string& statement) const {
    const auto with = [&](const std::string& index) {
      return fmt::format(fmt::runtime(statement), index);
    };
    if (part == Part::amax) return with("0") + '\n';
    const Layout layout = layout_of(c_, part);
    return for_each(program_, c_.batch, layout.rows == c_.m ? "m" : "ldaux", "n",
                    with(index_in(c_, part, "i", "j")));
  }

 private:
  [[nodiscard]] std::string declaration(Part part, Type type, std::int64_t count,
                                        std::int64_t guard = 0) const {
    const bool packed = bits_of(type) < 8;
    const auto bytes = static_cast<std::int64_t>(format_of(stored_as(type)).bytes);
    if (packed) count = count * bits_of(type) / 8;
    // Libraries ask that these be aligned to 16 bytes.
    if (c_.edge == Edge::end && (bytes == 1 || part > Part::aux))
      count = ((count * bytes) + 15) / 16 * 16 / bytes;
    // A NaN that was never written must not pass for one that was kept.
    const bool finite =
        packed || is_integer(type) || (part == Part::d && fault_.check == "nan-lost");
    return fmt::format("Array<{0}> {1}{{\"{1}\", {2}, {3}{4}}};\n",
                       type_name(packed ? Type::u8 : type), array_of(part), count,
                       finite ? "93" : "NAN", guard > 1024 ? fmt::format(", {0}, {0}", guard) : "");
  }

  [[nodiscard]] std::string matrix(Part part) const {
    const Layout layout = layout_of(c_, part);
    const std::string name = array_of(part);
    const bool sparse = !program_.values.at("sparse").empty();
    // A tile that runs too far writes whole lines beyond the end.
    const bool wide =
        fault_.check == "guard-written" && is_output(part) && !sparse && c_.edge == Edge::none;
    std::string text =
        declaration(part, layout.type, layout.end(),
                    wide ? std::min<std::int64_t>((layout.ld / 128) + 1, 256) * 1024 : 0);
    if (sparse && bits_of(layout.type) >= 8) {
      const int margin = c_.edge == Edge::none ? 32 : 0;
      text +=
          "// Only the lines, with what is beside them, are filled and copied.\n" +
          for_each(
              program_, layout.batches, std::to_string(layout.line_length() + (2 * margin)),
              std::to_string(layout.lines()),
              fmt::format("{0}[{1} + i + j * ld{0}{2}] = {0}.filler;", name, layout.offset - margin,
                          layout.batches > 1 ? " + item * stride_" + name : ""));
    }
    if (part == Part::a || part == Part::b) return text + factor(part, layout);
    if (c_.beta == 0 || part != (c_.in_place ? Part::d : Part::c)) return text;
    return text + for_each(program_, layout.batches, "m", "n",
                           fmt::format("{}[{}] = {};", name, index_in(c_, part, "i", "j"),
                                       program_.values.at("c_at")));
  }

  [[nodiscard]] std::string factor(Part part, const Layout& layout) const {
    const bool first = part == Part::a;
    const std::string name = array_of(part);
    const std::string& line = program_.values.at(first ? "row" : "column");
    const std::string_view along = first ? "j" : "i";
    std::string value = fmt::format("{}[{}][{}]", first ? 'A' : 'B', line, along);
    if (!program_.values.contains("written_out")) {
      value = fmt::format("{}[{} % {}][{}]", first ? 'A' : 'B', line, first ? "rows" : "columns",
                          along);
      if ((first ? inputs_.a : inputs_.b).flips)
        value = fmt::format("sign_of_{}({}) * {}", first ? "row" : "column", line, value);
    }
    if (c_.scaling != Scaling::none)
      value += fmt::format(" / step_{}({})", name, first ? "i, j" : "j, i");
    const std::string index = index_in(c_, part, "i", "j");
    const int bits = bits_of(layout.type);
    return for_each(program_, layout.batches, first ? "m" : "k", first ? "k" : "n",
                    bits < 8 ? fmt::format("pack({}, {}, {}, {}({}).bits);", name, index, bits,
                                           type_name(layout.type), value)
                             : fmt::format("{}[{}] = {};", name, index, value));
  }

  [[nodiscard]] std::string vector(Part part) const {
    const auto one = [&](Type type, const std::string& value) {
      return declaration(part, type, 1) + fmt::format("{}[0] = {};\n", array_of(part), value);
    };
    switch (part) {
      case Part::amax: return one(Type::f32, "NAN");
      case Part::bias:
        return declaration(part, c_.types.extras(), c_.m) +
               fmt::format("for (long i = 0; i < m; ++i) bias[i] = {};\n",
                           program_.values.at("bias_at"));
      case Part::scale_a:
      case Part::scale_b: return scales(part);
      case Part::scale_c: return one(Type::f32, literal(inputs_.scale_c));
      case Part::scale_d: return one(Type::f32, literal(inputs_.scale_d));
      default: return one(c_.types.scalars(), std::string(operand_names[part]));
    }
  }

  /// The places are those of Scales::place_of.
  [[nodiscard]] std::string scales(Part part) const {
    const bool first = part == Part::scale_a;
    const Lines& lines = first ? inputs_.a : inputs_.b;
    const Scales scales(c_, first ? Part::a : Part::b, lines);
    const std::int64_t count = std::ssize(scales.bits(tiled_));
    const std::int64_t across = (scales.runs() + 3) / 4 * 4;
    const std::string size = first ? "m" : "n";
    std::string place = fmt::format("run * {} + i", size);
    if (scales.height() > 1) place = fmt::format("i / 128 * {} + run", across);
    if (c_.scaling >= Scaling::run32)
      place =
          tiled_
              ? fmt::format(
                    "(i / 128 * {} + run / 4 * 4) * 128 + i % 32 * 16 + i % 128 / 32 * 4 + run % 4",
                    across)
              : fmt::format("i * {} + run", scales.runs());
    return declaration(part, scales.type(), count) +
           program_.text("matmul/scales",
                         {{std::string(name_of(c_.scaling)), "1"},
                          {"name", array_of(part)},
                          {"step", first ? "step_a" : "step_b"},
                          {"factor", literal(lines.factor)},
                          {"count", std::to_string(count)},
                          {"padded", when(scales.height() > 1 || c_.scaling >= Scaling::run32)},
                          {"lines", size},
                          {"height", std::to_string(scales.height())},
                          {"run", std::to_string(scales.run())},
                          {"runs", std::to_string(scales.runs())},
                          {"place", place}});
  }

  const Case& c_;
  const Inputs& inputs_;
  const repro::Fault& fault_;
  bool tiled_;
  const repro::Program& program_;
};

/// The case with the one algorithm that is at fault.
Case narrowed(const Case& c, const repro::Fault& fault) {
  if (c.algorithms.count == 0) return c;
  if (fault.evidence.alone.empty())
    throw Unsupported(
        "it tries many algorithms, and the failure does not tell which is at fault; try them one "
        "at a time, with algo= in place of algos=");
  return parse_id(fault.evidence.alone);
}

/// What is done with the operands before and after a call, but for the check of their values.
Values steps_of(const Case& c, const repro::Fault& fault, const OperandsText& operands,
                const Values& used) {
  Values steps{{"operands", ""}, {"keeps", ""}, {"resets", ""}, {"checks", ""}};
  for (std::size_t i = 0; i < part_count; ++i) {
    const auto part = static_cast<Part>(i);
    const std::string name = array_of(part);
    if (!has(c, part) || (part == Part::c && !used.contains("uses_c"))) continue;
    steps["operands"] += operands.of(part);
    if (!is_output(part)) {
      if (fault.check == "input-changed")
        steps["checks"] += fmt::format("{0}.receive(); {0}.check_the_rest();\n", name);
      continue;
    }
    steps["keeps"] += fmt::format("const auto {0}_before = {0}.copy;\n", name);
    steps["resets"] += fmt::format("{0}.copy = {0}_before; {0}.send();\n", name);
    if (fault.check != "input-changed") steps["checks"] += name + ".receive();\n";
    if (fault.check.ends_with("-written"))
      steps["checks"] += operands.each_of(part, name + ".may_write({});") +
                         fmt::format("{}.check_the_rest();\n", name);
    if (fault.check != "same-bits") continue;
    steps["keeps"] += fmt::format("auto {0}_first = {0};\n", name);
    steps["checks"] += fmt::format("if (time == 0) {0}_first.copy = {0}.copy;\n", name) +
                       operands.each_of(part, fmt::format(R"(const long at = {{}};
if (memcmp(&{0}[at], &{0}_first[at], sizeof {0}[at]) != 0)
  wrong("{0}[%ld] is %.17g, and should be %.17g as in the first call.", at, (double){0}[at], (double){0}_first[at]);)",
                                                          name));
  }
  return steps;
}

void write(const Case& given, const Caller& caller, const repro::Fault& fault,
           repro::Program& program) {
  const Case c = narrowed(given, fault);
  const std::string& check = fault.check;
  const Inputs inputs = c.probe ? probe_inputs(c) : make_inputs(c, fault.seed);
  const bool guarded = check.ends_with("-written") || check == "input-changed";
  repro::use_arrays(program,
                    {.guarded = guarded,
                     .sparse = std::ranges::any_of(
                         matrices, [&c](Part part) { return is_sparse(layout_of(c, part)); }),
                     .edge = c.edge});
  program.values["watches_workspaces"] =
      when(check == "guard-written" && c.workspace == Workspace::exact);
  for (std::size_t i = 0; i < part_count; ++i)
    program.values[std::string(operand_names.all.at(i))] = address_of(c, static_cast<Part>(i));
  const Calls calls = caller.calls(c, fault, program);
  describe_numbers(c, inputs, fault, program.values);

  const Values used = repro::names_in(calls.plan + calls.launch);
  Values steps = steps_of(c, fault, {c, inputs, fault, caller.tiles_scales(), program}, used);
  // A library with no status refuses by leaving its output alone.
  if (check == "refused" ? program.values.contains("host")
                         : !fault.needs_no_reference() && !guarded && check != "same-bits")
    steps["checks"] += write_values_check(c, inputs, fault, program);
  if (!program.values["watches_workspaces"].empty() && used.contains("uses_workspace"))
    steps["checks"] += "check_around_workspaces();";
  if (check == "same-bits") steps["checks"] += "#include <cstring>";
  // The suite calls twice where rounding leaves a choice, and bits that vary may need more tries.
  const int count = fault.repeat * (check == "same-bits" ? 20 : c.is_exact() ? 1 : 2);
  const bool draws = c.probe || !program.values.contains("written_out");
  steps.insert({{"draw", draws ? program.text("matmul/draw") : ""},
                {"plan", calls.plan},
                {"launch", calls.launch},
                {"calls", count > 1 ? std::to_string(count) : ""}});
  const std::string main = program.text("matmul/main", steps);
  const std::string numbers = repro::needed_by(main, program, "matmul/numbers");
  const std::string scalar = type_name(c.types.scalars());
  const Values names = repro::names_in(main + numbers + scalar);
  const auto scalar_of = [&c](double x) {
    return is_integer(c.types.scalars()) ? fmt::to_string(x) : literal(x);
  };
  program.values.insert({{"formats", formats_of(names)},
                         {"constants", constants_of(c, names)},
                         {"scalar", scalar},
                         {"alpha_value", scalar_of(c.alpha)},
                         {"beta_value", scalar_of(c.beta)}});
  program.define(repro::needed_by(main + numbers, program, "matmul/definitions") + '\n' + numbers);
  program.add(main);
}

const bool registered = repro::register_writer("matmul", write);

}  // namespace

std::string index_in(const Case& c, Part part, std::string row, std::string column) {
  const Layout layout = layout_of(c, part);
  const std::string_view name = operand_names[part];
  if (((part == Part::a && c.trans_a) || (part == Part::b && c.trans_b)) != layout.row_major)
    std::swap(row, column);
  return fmt::format("{}{} + {} * ld{}{}",
                     layout.offset == 0 ? "" : fmt::format("{} + ", layout.offset), row, column,
                     name, layout.batches > 1 ? fmt::format(" + item * stride_{}", name) : "");
}

std::string for_each(const repro::Program& program, std::int64_t batches, std::string_view rows,
                     std::string_view columns, const std::string& statements) {
  const bool block = statements.find('\n') != std::string::npos;
  const std::string loops = program.filled(
      block ? "for (long j = 0; j < @columns@; ++j)\n  for (long i = 0; i < @rows@; ++i) {\n    "
              "@body@\n  }"
            : "for (long j = 0; j < @columns@; ++j)\n  for (long i = 0; i < @rows@; ++i) @body@",
      {{"rows", std::string(rows)}, {"columns", std::string(columns)}, {"body", statements}});
  return batches == 1 ? loops
                      : program.filled("for (long item = 0; item < batch; ++item)\n  @loops@",
                                       {{"loops", loops}});
}

}  // namespace mathcts::matmul
