// Puts a reproducer together: its constants, its operands, the vendor's call, and one check.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "blas/call_memory.hpp"
#include "blas/repro/operand_text.hpp"

namespace mathcts::blas {
namespace {

using Kind = Argument::Kind;
using repro::when;

/// The arguments of the call, and the constants that they name.
class Arguments {
 public:
  explicit Arguments(const std::vector<OperandText>& operands) : c_(operands.front().c) {
    const Descriptor& about = c_.about();
    add_options();
    for (const Size size : about.declared->sizes) {
      add_integer(Kind::size, size == &Case::m ? "m" : size == &Case::n ? "n" : "k", c_.*size);
      if (size == &Case::n) spoil(Misuse::negative_size, "-1");
      if (size == &Case::n) spoil(Misuse::zero_size, "0");
    }
    if (about.takes(Option::band)) add_integer(Kind::size, "k", c_.kl);
    if (about.takes(Option::bands)) add_integer(Kind::size, "kl", c_.kl);
    if (about.takes(Option::bands)) add_integer(Kind::size, "ku", c_.ku);
    add_scalar(Option::alpha, "alpha", c_.alpha, "+ Real(t % 3)");
    for (const OperandText& o : operands) {
      if (&o == &operands.back()) add_scalar(Option::beta, "beta", c_.beta, "- Real(t % 2)");
      add_operand(o);
    }
    if (about.batching != Batching::none) add_integer(Kind::count, "batch", c_.batch);
    if (about.name() != "rot") return;
    add_number("cosine", c_.of[0], false);
    add_number("sine", c_.of[1], false);
  }

  std::vector<Argument> all;

  [[nodiscard]] std::string constants() const {
    return (integers_.empty() ? "" : "const long " + repro::listed(integers_) + ";\n") + others_;
  }

 private:
  void add_options() {
    const auto add = [this](Option option, auto choice) {
      if (c_.about().takes(option))
        all.push_back(
            {.kind = Kind::option, .option = option, .choice = static_cast<std::size_t>(choice)});
    };
    add(Option::order, !c_.row_major);
    add(Option::side, c_.right);
    add(Option::uplo, !c_.upper);
    add(Option::trans_a, c_.misuse == Misuse::bad_op ? 3 : static_cast<int>(c_.op_a));
    add(Option::trans_b, c_.op_b);
    add(Option::diag, c_.unit);
  }

  void add_integer(Kind kind, const std::string& name, std::int64_t value) {
    integers_.push_back(fmt::format("{} = {}", name, value));
    all.push_back({kind, name});
  }

  /// In that misuse, the last argument has this value instead.
  void spoil(Misuse misuse, const std::string& value) {
    if (c_.misuse != misuse) return;
    all.back().name.insert(0, "invalid_");
    others_ += fmt::format("const long {} = {};\n", all.back().name, value);
  }

  void add_number(const std::string& name, Scalar value, bool complex) {
    others_ += fmt::format("const {} {} = {};\n", complex ? "Number" : "Real", name,
                           number_text(c_, value, complex));
    all.push_back({.kind = Kind::scalar, .name = name, .complex = complex});
  }

  void add_scalar(Option which, const std::string& name, Scalar value, std::string_view change) {
    if (!c_.about().takes(which)) return;
    const bool complex = is_complex(c_.type) && !c_.about().is_real(which);
    add_number(name, value, complex);
    if (!c_.each) return;
    others_ += fmt::format("{0} {1}_of(long t) {{ return {1} {2}; }}  // Each batch has its own.\n",
                           complex ? "Number" : "Real", name, change);
  }

  void add_operand(const OperandText& o) {
    const bool culprit = o.index == c_.culprit;
    const bool is_vector = c_.about().is_vector(o.index);
    all.push_back(
        {.kind = o.is_result ? Kind::result : Kind::operand,
         .name = o.name,
         .complex = is_complex(c_.type) && o.holds == Parameter::Holds::elements,
         .offset = c_.storage.at(o.index).offset,
         .elements = o.operand.elements - (culprit && c_.misuse == Misuse::short_buffer ? 1 : 0),
         .width = o.width,
         .on_either_side = !is_vector && !o.is_matrix,
         .written = o.is_written});
    // rotg and rotmg take each of their numbers by itself.
    for (std::int64_t i = 1; c_.about().form >= Form::givens && o.index == 0 && i < o.p.rows; ++i)
      ++all.emplace_back(Argument(all.back())).offset;
    if (!is_vector && !has_leading_dimension(c_, o.index)) return;
    add_integer(Kind::size, o.step_name(), o.operand.step);
    if (culprit) spoil(Misuse::small_ld, o.step_name() + " - 1");
    if (culprit) spoil(Misuse::zero_inc, "0");
    if (c_.about().batching == Batching::strided)
      add_integer(Kind::count, "stride_" + o.name, o.operand.stride);
  }

  const Case& c_;
  Words integers_;
  std::string others_;
};

/// Each has a filler of its own, so that a gap that is copied shows. A search would step over a
/// NaN, so its gaps hold numbers that would win.
std::string array_of(const OperandText& o) {
  using Holds = Parameter::Holds;
  const Precision precision = o.holds == Holds::f64 ? Precision::f64 : precision_of(o.c.type);
  std::string type = o.holds == Holds::f64 ? "double" : "Real";
  std::string filler = precision == Precision::f16
                           ? fmt::format("Real::with_bits(0x7d0{})", o.index + 1)
                           : fmt::format("__builtin_nans{}(\"{}\")",
                                         precision == Precision::f32 ? "f" : "", o.index + 1);
  if (const auto* search = meaning_of<Search>(o.c))
    filler =
        number_text(o.c, search->largest ? static_cast<double>(Format(precision).max) : 0, false);
  if (o.holds == Holds::index) {
    type = o.c.int64 ? "long" : "int";
    filler = "-77";
  }
  return fmt::format("Array<{}> {}{{\"{}\", {}, {}}};\n", type, o.name, o.name,
                     o.operand.elements * o.width, filler);
}

/// With `margins`, a sparse array has its filler on both sides of each element.
std::string filling(const OperandText& o, bool sparse, bool margins) {
  if (o.is_result) {
    return !sparse ? ""
                   : fmt::format("{1} {0}[i] = {0}.filler;\n", o.name,
                                 counting("i", o.name + ".count"));
  }
  const std::string value =
      o.p.op == Op::c && o.width == 2 ? "std::conj(" + o.input() + ')' : o.input();
  std::string body = o.width == 1
                         ? fmt::format("{}[{}] = {};", o.name, o.entry(0), value)
                         : fmt::format("put({}, {}, {});", o.name, o.at(o.row, o.column), value);
  if (o.p.stored == Stored::hermitian) {
    body += fmt::format(
        "\nif (i == j) {}[{}] = {};  // It is not to be read.", o.name, o.entry(1),
        has_stray_imaginaries(o.c, o.index) ? fmt::to_string(stray_imaginary) : o.name + ".filler");
  }
  if (margins)
    body +=
        fmt::format("\nfor (long near = -32; near <= 32; ++near) {}[{} + near];  // Fills a gap.",
                    o.name, o.entry(0));
  return o.for_each(body);
}

std::string the_rest_is_unchanged(const OperandText& o) {
  Words calls;
  const int parts = o.holds == Parameter::Holds::elements ? o.width : 1;
  for (int part = 0; part < parts; ++part)
    calls.push_back(fmt::format("{}.may_write({})", o.name, o.entry(part)));
  const bool may_write = o.is_written && o.c.misuse == Misuse::none;
  return (may_write ? o.for_each(fmt::format("{};", fmt::join(calls, ", "))) : "") + o.name +
         ".check_the_rest();\n";
}

std::string is_written(const OperandText& o) {
  if (!o.is_result) return "";
  return fmt::format(
      "#include <cstring>\nif (memcmp(&{0}[{1}], &{0}.filler, sizeof {0}.filler) == 0) wrong(\"The "
      "result {0} was not written, and should be.\");\n",
      o.name, o.operand.start() * o.width);
}

std::string has_real_diagonal(const OperandText& o) {
  if (o.p.stored != Stored::hermitian || !o.is_written) return "";
  std::string condition = "i == j && part != 0";
  if (may_change_nothing(o.c, 0))
    condition += has_stray_imaginaries(o.c, o.index)
                     ? fmt::format(" && part != {}", stray_imaginary)
                     : " && !std::isnan(part)";
  return "@use blas/text\n" +
         o.for_each(fmt::format("const Real part = {}[{}];\nif ({}) report({}, \"real\", {});",
                                o.name, o.entry(1), condition, o.got(), o.place(o.name)));
}

/// A loop that runs too far along the slow axis writes whole steps beyond the end.
void widen_guards(const std::vector<OperandText>& operands, repro::Program& program) {
  std::int64_t guard = 1024;
  for (const OperandText& o : operands) {
    const std::int64_t steps = 2 * std::abs(o.operand.step) * o.width;
    if (steps < 1 << 20) guard = std::max(guard, (steps + 1023) / 1024 * 1024);
  }
  const Edge edge = operands.front().c.edge;
  program.values["front"] = std::to_string(edge == Edge::start ? 0 : guard);
  program.values["back"] = std::to_string(edge == Edge::end ? 0 : guard);
}

void run_once(const Case& c, const repro::Fault& fault, repro::Values parts,
              repro::Program& program) {
  Words conditions;
  Words quoted;
  for (const std::string& answer : fault.answers) {
    conditions.push_back("answer != " + repro::string_literal(answer));
    quoted.push_back('"' + answer + '"');
  }
  const bool judged = fault.check == "answer" && !quoted.empty();
  parts.insert(
      {{"is_wrong", fmt::to_string(fmt::join(conditions, " && "))},
       {"answers", judged ? repro::string_literal(fmt::to_string(fmt::join(quoted, " or "))) : ""},
       {"rounds", fault.repeat > 1 ? std::to_string(fault.repeat) : ""}});
  parts["run"] = c.misuse != Misuse::none
                     ? program.text("blas/misuse", parts)
                     : program.filled("@launch@\n@receive@\n\n@compare@", parts);
  program.add(program.text("blas/once", parts));
}

void run_several(const std::vector<OperandText>& operands, const repro::Fault& fault,
                 repro::Values parts, repro::Program& program) {
  const Case& c = operands.front().c;
  Words differs;
  for (const OperandText& o : operands) {
    if (!o.is_written) continue;
    parts["restore"] += fmt::format("{0}.copy = before.{0}.copy, {0}.send();\n", o.name);
    differs.push_back(
        program.values["sparse"].empty()
            ? fmt::format("memcmp(&{0}[0], &last->{0}[0], {0}.count * sizeof {0}.filler) != 0",
                          o.name)
            : "true");
  }
  parts.insert(
      {{"callers", when(c.callers > 1)},
       {"count", std::to_string(c.callers * c.streams)},
       {"differs",
        program.values["guarded"].empty() ? fmt::to_string(fmt::join(differs, " || ")) : "true"},
       {"repeat", std::to_string(fault.repeat)},
       {"seconds", std::to_string(std::min(1 + (fault.repeat / 50), 30))}});
  if (c.callers > 1 && !program.values.contains("host"))
    program.toolchain.link.emplace_back("-lpthread");
  program.define(program.text("blas/trial", parts));
  program.add(program.text("blas/several", parts));
}

void write(const Case& c, const Caller& caller, const repro::Fault& fault,
           repro::Program& program) {
  std::vector<OperandText> operands;
  operands.reserve(c.about().operands.size());
  for (std::size_t i = 0; i < c.about().operands.size(); ++i) operands.emplace_back(c, i);
  const auto over_all = [&operands](auto text_of) {
    std::string text;
    for (const OperandText& o : operands) text += text_of(o);
    return text;
  };
  const Arguments arguments(operands);
  const bool in_f64 = precision_of(c.type) == Precision::f64;
  program.values.insert(
      {{"f16", when(c.type == Type::f16)},
       {"real", in_f64 ? "double" : "float"},
       {"complex", when(is_complex(c.type))},
       {"decimals", in_f64 || operands.back().holds == Parameter::Holds::f64 ? "17" : "9"},
       {"constants", arguments.constants()}});
  program.add("@use blas/types");
  define_inputs(operands, fault.seed, program);
  if (const std::string placing = over_all(std::mem_fn(&OperandText::placing)); !placing.empty())
    program.define("// Where each element is in its array.\n" + placing);
  const Statements vendor =
      caller.write({c, fault, arguments.all, hash_text(0, to_id(c))}, program);

  const bool isolated = c.misuse != Misuse::none && vendor.refuses_by_printing;
  const bool guarded = isolated || fault.check == "gap-written" || fault.check == "guard-written" ||
                       fault.check == "input-changed";
  const bool sparse =
      std::ranges::any_of(operands, [&c](const OperandText& o) { return is_sparse(c, o.index); });
  const bool margins = sparse && c.edge == Edge::none && (guarded || fault.check == "not-finite");
  repro::use_arrays(program, {guarded, sparse, c.edge});
  widen_guards(operands, program);
  if (is_complex(c.type)) program.add("@use blas/pairs");
  if (c.about().batching == Batching::listed) program.add("@use blas/lists");

  // A library that refuses by printing shows that in its output, or by its exit.
  const bool by_values =
      !fault.needs_no_reference() || (fault.check == "refused" && vendor.refuses_by_printing);
  std::string compare;
  if (guarded) {
    compare = over_all(the_rest_is_unchanged);
  } else if (fault.check == "unwritten" || fault.check == "diagonal") {
    compare = over_all(fault.check == "diagonal" ? has_real_diagonal : is_written);
  } else if (by_values && c.misuse == Misuse::none) {
    compare = comparison(operands, fault, vendor.first_index, program);
  }
  const auto receiving = [&](const OperandText& o) {
    return guarded || (o.is_written && !compare.empty()) ? o.name + ".receive();\n" : "";
  };
  const repro::Values parts{
      {"declarations", over_all(array_of) + vendor.declarations},
      {"fill", over_all([&](const OperandText& o) {
         return filling(o, sparse, margins) + o.name + ".send();\n";
       })},
      {"launch", vendor.launch},
      {"receive", program.filled("@wait@", {{"wait", vendor.wait}}) + over_all(receiving)},
      {"compare", compare},
      {"isolated", when(isolated)}};
  c.callers* c.streams > 1 ? run_several(operands, fault, parts, program)
                           : run_once(c, fault, parts, program);
}

const bool registered = repro::register_writer("blas", write);

}  // namespace
}  // namespace mathcts::blas
