#include "row_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "rtc_common/rows.hpp"

namespace mathcts::gpu {
namespace {

using repro::replaced;

const rtc::Row& row_named(const std::string& name) {
  for (const std::span rows : {rtc::plain_rows(), rtc::small_format_rows()}) {
    const auto row = std::ranges::find(rows, name, &rtc::Row::name);
    if (row != rows.end()) return *row;
  }
  throw Unsupported("the toolkit has no such function");
}

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Undoes type_names.hpp.
std::string with_vendors_types(const std::string& text, bool hip) {
  const std::string bf16 = hip ? "__hip_bfloat16" : "__nv_bfloat16";
  const std::map<std::string, std::string> types{
      {"i8", "signed char"}, {"u8", "unsigned char"},
      {"i16", "short"},      {"u16", "unsigned short"},
      {"i32", "int"},        {"u32", "unsigned"},
      {"i64", "long long"},  {"u64", "unsigned long long"},
      {"f32", "float"},      {"f64", "double"},
      {"f16", "__half"},     {"f16x2", "__half2"},
      {"bf16", bf16},        {"bf16x2", bf16 + "2"}};
  std::string result;
  std::string word;
  for (const char c : text + '\n') {
    if (std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_') {
      word += c;
      continue;
    }
    if (const auto type = types.find(word); type != types.end())
      word = c == '(' && has(type->second, " ") ? '(' + type->second + ')' : type->second;
    result += std::exchange(word, "") + c;
  }
  return result;
}

/// A row may write to the arguments that its function does not take.
std::string declarations_for(const std::string& call, const std::string& type) {
  std::string text;
  for (const std::string name : {"y", "z"}) {
    if (has(call, '&' + name)) text += fmt::format("{} {} = 0;\n", type, name);
  }
  if (has(call, "all)")) text += fmt::format("{} all[] = {{x, y, z, w}};\n", type);
  return has(call, "&n") ? text + "int n = 0;\n" : text;
}

/// A compiler at run time has no <cmath>.
std::string constant(const std::string& literal) {
  return replaced(replaced(literal, "INFINITY", "__longlong_as_double(0x7ff0000000000000)"), "NAN",
                  "__longlong_as_double(0x7ff8000000000000)");
}

std::string folded(const std::string& call, const repro::Mapping& mapping) {
  std::string text;
  for (std::size_t i = 0; const repro::Literals& input : mapping.constants) {
    text += "{ ";
    for (std::size_t a = 0; a < input.size(); ++a)
      text += fmt::format("const {} {} = {}; ", mapping.in, "xyzw"[a], constant(input[a]));
    text += fmt::format("{}out[{}] = {}; }}\n",
                        replaced(declarations_for(call, mapping.in), "\n", " "), i++, call);
  }
  return text;
}

/// As elements.hpp has it for each kind.
std::string body_of(const std::string& kind, const std::string& call, const repro::Mapping& mapping,
                    const repro::Program& program) {
  if (!mapping.constants.empty()) return folded(call, mapping);
  const std::size_t open = kind.find('<');
  const std::string given =
      open == std::string::npos ? "" : kind.substr(open + 1, kind.size() - open - 2);
  if (kind.starts_with("Screened")) {
    return program.text("gpu_common/screen", {{"type", given},
                                              {"call", call},
                                              {"binary", repro::when(has(call, "(x, y)"))},
                                              {"declarations", declarations_for(call, given)}});
  }
  if (kind.starts_with("Raw")) {
    const std::string times = mapping.lanes > 1 ? fmt::format("{} * ", mapping.lanes) : "";
    return fmt::format(
        "{0} {1};\n{2}\nconst auto value = {3};\nmemcpy(&out[{4}i], &value, {4}sizeof out[0]);",
        given, mapping.each("{0}", ", "),
        mapping.each("memcpy(&{0}, &in{1}[" + times + "i], sizeof {0});"), call, times);
  }
  std::string type = given;
  if (type.empty()) type = kind == "FloatPairs" ? "float" : (kind[0] == 'F' ? "f16" : "bf16");
  if (!kind.ends_with("Pairs")) {
    return fmt::format("{}\n{}out[i] = {};",
                       mapping.each(given.empty() ? "const " + type + " {0}(in{1}[i]);"
                                                  : type + " {0} = in{1}[i];"),
                       declarations_for(call, type), given.empty() ? "float(" + call + ')' : call);
  }
  const bool floats = type == "float";
  return fmt::format("{}\nconst auto value = {};\nout[2 * i] = {};\nout[2 * i + 1] = {};",
                     mapping.each(fmt::format("const {0} {{0}}{{{{{1}(in{{1}}[2 * i]), "
                                              "{1}(in{{1}}[2 * i + 1])}}}};",
                                              floats ? "float2" : type + "x2", type)),
                     call, floats ? "value.x" : "__low2float(value)",
                     floats ? "value.y" : "__high2float(value)");
}

}  // namespace

repro::Values row_values(const std::string& name, const repro::Mapping& mapping,
                         const repro::Program& program) {
  const rtc::Row& row = row_named(name);
  std::string call = row.expression;
  for (const auto& [ours, bare] :
       {std::pair{"if_ocp(x)", "x"},
        {"if_fnuz(x)", "x"},
        {"&Four<T>{{x, y, z, w}}.all[0]", "all"},
        {"to_tf32(x)", "__float_as_uint(nvcuda::wmma::__float_to_tf32(x)) >> 13"}})
    call = replaced(call, ours, bare);
  const std::string body =
      with_vendors_types(body_of(row.kind, call, mapping, program), program.values.contains("hip"));
  repro::Values values{{"body", body}};
  for (const char* word :
       {"fp8", "fp6", "fp4", "wmma", "holding", "spread", "packed", "in_both_lanes"})
    values[word] = repro::when(has(body, word));
  if (has(name, "e8m0")) values["fp8"] = repro::when(true);
  values["bf16"] = repro::when(has(name, "bf16"));
  values["small"] = repro::when(has(name, "f16")) + values["fp8"] + values["fp6"] + values["fp4"];
  return values;
}

}  // namespace mathcts::gpu
