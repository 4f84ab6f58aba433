#include "complex_text.hpp"

#include <fmt/format.h>

#include "mathcts/complex/catalogue.hpp"
#include "routines/complex_call.hpp"

namespace mathcts::routines {
namespace {

std::string real_type(Precision precision) {
  return precision == Precision::f32 ? "float" : "double";
}

}  // namespace

std::string class_call(const complex::Case& c, const std::string& space) {
#define ROW_OF_TEXT(name, arity, call) {#name, #call},
  static const std::map<std::string, std::string> rows{
      MATHCTS_CXX_COMPLEX_ROWS(ROW_OF_TEXT, ROW_OF_TEXT, SPACE)};
  if (const auto other = complex::function_named(c.function).cast_to)
    return fmt::format("{}::complex<{}>(x)", space, real_type(*other));
  const auto row = rows.find(c.function);
  if (row == rows.end()) throw Unsupported("the runtime has no such function for this type");
  return repro::replaced(repro::replaced(row->second, "SPACE", space), "T(",
                         real_type(c.precision) + '(');
}

std::string complex_statements(const complex::Case& c, const repro::Mapping& mapping,
                               const std::string& type, const std::string& call) {
  if (c.inputs == complex::Inputs::layout)
    return fmt::format("out[i] = {{sizeof({0}), alignof({0})}};", type);
  const std::string loads =
      c.function == "make" || c.function == "polar"
          ? fmt::format("const {} x = in0[i].re, y = in0[i].im;", real_type(c.precision))
          : fmt::format("C {};\n{}", mapping.each("{0}", ", "),
                        mapping.each("memcpy(&{0}, &in{1}[i], sizeof {0});"));
  return fmt::format(
      "#include <cstring>\nusing C = {};\n{}\nconst auto value = {};\n"
      "memcpy(&out[i], &value, sizeof value);",
      type, loads, call);
}

}  // namespace mathcts::routines
