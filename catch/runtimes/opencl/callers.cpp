#include "callers.hpp"

#include <fmt/format.h>

#include "behaviour_backend.hpp"
#include "code_source.hpp"
#include "math_source.hpp"
#include "mathcts/element_caller.hpp"
#include "mathcts/math/catalogue.hpp"
#include "mathcts/opencl/caller.hpp"

namespace mathcts::opencl {
namespace {

using repro::Mapping;
using repro::Program;
using repro::replaced;

struct Kernel {
  std::string source;
  std::string options;
};

/// With just the extensions that these formats need.
Dialect dialect_for(char version, const Encoding& from, const Encoding& to, bool computes = true) {
  const auto has = [&](std::string_view name) { return from.name == name || to.name == name; };
  return {version, has("f64"), computes && has("f16")};
}

std::string source_of(const std::string& pragmas, const std::string& in, const std::string& out,
                      const std::string& body, const Mapping& mapping, const Program& program) {
  if (body.empty()) throw Unsupported("OpenCL C has no such function");
  return program.text("opencl/kernel",
                      {{"pragmas", pragmas},
                       {"result", out},
                       {"arrays", mapping.each("global const " + in + "* in{1}", ", ")},
                       {"body", replaced(body, "; ", ";\n") + ';'}});
}

/// As math_source has it, without its macros and its spare arguments.
std::string math_statements(const math::Case& c, const Mapping& mapping) {
  std::string call = math_expression(c);
  if (call.empty()) return "";
  const std::string n = c.width == 1 ? "" : std::to_string(c.width);
  const std::string scalar = type_of(encoding_of(c.precision));
  const std::string convert = "convert_" + scalar + n;
  const std::string load = c.width == 1 ? "in{1}[i]" : "vload" + n + "(i, in{1})";
  for (const auto& [macro, text] : std::initializer_list<std::pair<const char*, std::string>>{
           {"TO_INT(carried_y)", fmt::format("convert_int{}({})", n, replaced(load, "{1}", "1"))},
           {"TO_V(in3[i])", "w"},
           {"TO_V", convert},
           {"TRUTH(", convert + (c.width == 1 ? "(" : "(-")},
           {"V3", scalar + "3"},
           {"V4", scalar + "4"}})
    call = replaced(call, macro, text);
  Mapping reals = mapping;
  if (math::function_named(c.function).shape == math::Shape::with_integer) --reals.arity;
  const bool carried = scalar != mapping.in;
  std::string text =
      fmt::format("typedef {}{} V; V {}; ", scalar, n,
                  reals.each("{0} = " + (carried ? convert + '(' + load + ')' : load), ", "));
  if (call.find("&y") != std::string::npos) text += "V y = 0; ";
  if (call.find("&n") != std::string::npos) text += "int" + n + " n = 0; ";
  const std::string value = carried ? "convert_float" + n + "(value)" : "value";
  return fmt::format(
      "{}V value = {}; {}", text, call,
      c.width == 1 ? "out[i] = " + value : fmt::format("vstore{}({}, i, out)", n, value));
}

Kernel kernel_of(const math::Case& c, char version, const Mapping& mapping,
                 const Program& program) {
  if (c.inputs == math::Inputs::screen)
    return {replaced(screen_source(c),
                     ", global void* in1, global void* in2, uint first, global void* in3", ""),
            ""};
  const Encoding& type = encoding_of(c.precision);
  std::string pragmas = dialect_for(version, type, type).pragmas();
  if (c.form == math::Form::unfused) pragmas += "#pragma OPENCL FP_CONTRACT OFF";
  return {
      source_of(pragmas, mapping.in, mapping.out, math_statements(c, mapping), mapping, program),
      math_options(c, version)};
}

Kernel kernel_of(const convert::Case& c, char version, const Mapping& mapping,
                 const Program& program) {
  const bool in_memory = c.way >= convert::Way::memory && c.way <= convert::Way::aligned_memory;
  const Dialect dialect = dialect_for(version, c.from, c.to, !in_memory);
  return {source_of(dialect.pragmas(), type_of(c.from), "void", statement(c, dialect), mapping,
                    program),
          code_options(dialect)};
}

Kernel kernel_of(const intrinsic::Case& c, char version, const Mapping& mapping,
                 const Program& program) {
  const Dialect dialect = dialect_for(version, c.type, c.type);
  return {source_of(dialect.pragmas(), type_of(c.type), "void", statement(c, dialect), mapping,
                    program),
          code_options(dialect)};
}

template <class Interface>
class OnOpencl : public Interface {
 public:
  explicit OnOpencl(Description about) : about_(std::move(about)) {}
  void set_up(Program& program) const override { repro::on_opencl(program, about_); }

 protected:
  Description about_;
};

template <class Case>
class KernelCaller final : public OnOpencl<repro::ElementCaller<Case>> {
 public:
  using OnOpencl<repro::ElementCaller<Case>>::OnOpencl;

  void define(const Case& c, Mapping& mapping, Program& program) const override {
    const char version = version_in(this->about_.version_text).front();
    const auto [source, options] = kernel_of(c, version, mapping, program);
    program.define(program.text(
        "opencl/evaluate",
        mapping.values({{"source", source},
                        {"options", repro::string_literal(options)},
                        {"elements", c.width == 1 ? "items" : fmt::format("items * {}", c.width)},
                        {"resizes", mapping.each("in{1}.resize(out.size());")},
                        {"buffers", mapping.each("buffer_of(in{1})", ", ")}})));
  }
};

class BehaviourCaller final : public OnOpencl<ocl::Caller> {
 public:
  using OnOpencl::OnOpencl;

  [[nodiscard]] ocl::Claims claims() const override {
    ocl::Claims claims;
    if (!about_.version_text.empty()) claims.version = version_number(about_.version_text);
    claims.full_profile = about_.device.architecture.starts_with("FULL_PROFILE");
    return claims;
  }
};

}  // namespace

std::shared_ptr<const repro::Caller> caller_for(std::string_view area, const Description& about) {
  if (area == "opencl") return std::make_shared<BehaviourCaller>(about);
  if (area == "convert") return std::make_shared<KernelCaller<convert::Case>>(about);
  if (area == "intrinsic") return std::make_shared<KernelCaller<intrinsic::Case>>(about);
  return std::make_shared<KernelCaller<math::Case>>(about);
}

}  // namespace mathcts::opencl
