#include "functions_caller.hpp"

#include <fmt/format.h>

#include "mathcts/math/caller.hpp"
#include "mathcts/math/catalogue.hpp"

namespace mathcts::host {
namespace {

/// In these, T is the case's type.
struct Spelling {
  std::string prototype;
  std::string statements;
};

Spelling spelling_of(Signature signature, const math::Function& function,
                     const repro::Mapping& mapping) {
  using enum Signature;
  const std::string integer =
      function.name == "ldexp" || function.name == "scalbn" ? "int" : "long";
  const std::map<Signature, Spelling> all{
      {plain,
       {function.shape == math::Shape::with_integer ? "T (*)(T, " + integer + ")"
                                                    : "T (*)(" + mapping.each("T", ", ") + ")",
        "out[i] = function(" + mapping.each("in{1}[i]", ", ") + ");"}},
      {gives_int, {"int (*)(T)", "out[i] = function(in0[i]);"}},
      {gives_long, {"long (*)(T)", "out[i] = function(in0[i]);"}},
      {gives_truth, {"int (*)(T)", "out[i] = function(in0[i]) != 0;"}},
      {order_first, {"T (*)(int, T)", "out[i] = function(in1[i], in0[i]);"}},
      {beside_int, {"T (*)(T, int*)", "int n = 0;\nout[i] = function(in0[i], &n);"}},
      {int_beside, {"T (*)(T, int*)", "int n = 0;\nfunction(in0[i], &n);\nout[i] = n;"}},
      {beside_real, {"T (*)(T, T*)", "T other;\nout[i] = function(in0[i], &other);"}},
      {real_beside, {"T (*)(T, T*)", "function(in0[i], &out[i]);"}},
      {first_pointer, {"void (*)(T, T*, T*)", "T other;\nfunction(in0[i], &out[i], &other);"}},
      {second_pointer, {"void (*)(T, T*, T*)", "T other;\nfunction(in0[i], &other, &out[i]);"}},
      {beside_quotient,
       {"T (*)(T, T, int*)", "int n = 0;\nout[i] = function(in0[i], in1[i], &n);"}},
      {quotient_beside,
       {"T (*)(T, T, int*)", "int n = 0;\nfunction(in0[i], in1[i], &n);\nout[i] = n % 8;"}},
      {first_member, {"Pair (*)(T)", "out[i] = function(in0[i]).first;"}},
      {second_member, {"Pair (*)(T)", "out[i] = function(in0[i]).second;"}}};
  return all.at(signature);
}

class FunctionsCaller final : public math::Caller {
 public:
  FunctionsCaller(std::vector<std::string> libraries, EntryPoint (*entry_point)(const math::Case&))
      : libraries_(std::move(libraries)), entry_point_(entry_point) {}

  void set_up(repro::Program& program) const override {
    program.values["by_address"] = repro::when(true);
    repro::on_host(program, libraries_);
  }

  void define(const math::Case& c, repro::Mapping& mapping,
              repro::Program& program) const override {
    const EntryPoint entry = entry_point_(c);
    const auto [prototype, statements] =
        spelling_of(entry.signature, math::function_named(c.function), mapping);
    if (prototype.starts_with("Pair"))
      program.define(fmt::format("struct Pair {{ {} first, second; }};", mapping.in));
    program.define(
        program.text("host_common/evaluate",
                     mapping.values({{"prototype", repro::replaced(prototype, "T", mapping.in)},
                                     {"symbol", repro::string_literal(entry.symbol)},
                                     {"body", repro::replaced(statements, "T", mapping.in)}})));
  }

 private:
  std::vector<std::string> libraries_;
  EntryPoint (*entry_point_)(const math::Case&);
};

}  // namespace

std::shared_ptr<const repro::Caller> math_caller(std::vector<std::string> libraries,
                                                 EntryPoint (*entry_point)(const math::Case&)) {
  return std::make_shared<FunctionsCaller>(std::move(libraries), entry_point);
}

}  // namespace mathcts::host
