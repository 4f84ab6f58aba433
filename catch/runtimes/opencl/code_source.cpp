#include "code_source.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

namespace mathcts::opencl {
namespace {

using convert::Way;

std::string lanes(int width) { return width == 1 ? "" : std::to_string(width); }

std::string load(int array, int width) {
  return width == 1 ? fmt::format("in{}[i]", array) : fmt::format("vload{}(i, in{})", width, array);
}

std::string store(const std::string& type, int width, const std::string& value) {
  return width == 1 ? fmt::format("((global {}*)out)[i] = {}", type, value)
                    : fmt::format("vstore{}({}, i, (global {}*)out)", width, value, type);
}

std::string integer_type(char sign, int bits) {
  return type_of(encoding_named(fmt::format("{}{}", sign, bits)));
}

std::string suffix(Direction rounding) {
  return std::array{"_rte", "_rtp", "_rtn", "_rtz"}.at(static_cast<std::size_t>(rounding));
}

/// These need no extension. An aligned vector of 3 takes the room of 4, so those go through a
/// variable.
std::string through_memory(const convert::Case& c, const Dialect& dialect) {
  const std::string n = lanes(c.width);
  const bool aligned = c.way == Way::aligned_memory;
  if (c.saturate || (aligned && c.width == 1)) return "";
  if (c.from.name == "f16" && c.to.name == "f32" && c.rounding == Direction::nearest &&
      c.way != Way::implied_memory) {
    if (!aligned) return store("float", c.width, fmt::format("vload_half{}(i, in0)", n));
    return fmt::format(
        "ushort{0} h = vload{0}(i, (global const ushort*)in0); {1}", n,
        store("float", c.width, fmt::format("vloada_half{}(0, (private half*)&h)", n)));
  }
  if (c.to.name != "f16" || c.from.bits() < 32 || c.from.is_integer() || dialect.lacks(c.from))
    return "";
  if (c.way == Way::implied_memory && c.rounding != Direction::nearest) return "";
  const std::string mode = c.way == Way::implied_memory ? "" : suffix(c.rounding);
  if (!aligned)
    return fmt::format("vstore_half{}{}({}, i, (global half*)out)", n, mode, load(0, c.width));
  return fmt::format("ushort{0} h; vstorea_half{0}{1}({2}, 0, (private half*)&h); {3}", n, mode,
                     load(0, c.width), store("ushort", c.width, "h"));
}

std::string comparison(const intrinsic::Case& c) {
  static const std::map<std::string_view, std::pair<std::string, std::string>> spellings{
      {"eq", {"x == y", "isequal"}},     {"ne", {"x != y", "islessgreater"}},
      {"lt", {"x < y", "isless"}},       {"le", {"x <= y", "islessequal"}},
      {"gt", {"x > y", "isgreater"}},    {"ge", {"x >= y", "isgreaterequal"}},
      {"neu", {"", "isnotequal"}},       {"ordered", {"", "isordered"}},
      {"unordered", {"", "isunordered"}}};
  const auto found = spellings.find(c.operation->name);
  if (found == spellings.end() ||
      c.truth != (c.width == 1 ? intrinsic::Truth::one : intrinsic::Truth::mask))
    return "";
  return c.type.is_integer() ? found->second.first : found->second.second + "(x, y)";
}

std::string integer_expression(const intrinsic::Case& c, const Dialect& dialect) {
  static const std::set<std::string_view> built_in{
      "abs", "abs_diff", "add_sat",  "sub_sat", "hadd",     "rhadd", "max",
      "min", "clamp",    "mul_hi",   "mad_hi",  "mad_sat",  "mul24", "mad24",
      "clz", "ctz",      "popcount", "rotate",  "bitselect"};
  const std::string_view name = c.operation->name;
  const char sign = c.type.name.front();
  if (name == "ctz" && dialect.version < '2') return "";
  if (built_in.contains(name))
    return fmt::format("{}({})", name,
                       std::array{"x", "x, y", "x, y, z"}.at(c.operation->arity - 1));
  // The overflow of a signed integer is undefined.
  if ((name == "add" || name == "sub") && sign == 'u')
    return name == "add" ? "(V)(x + y)" : "(V)(x - y)";
  if (name != "upsample") return "";
  return fmt::format("upsample(convert_{0}{2}(x), convert_{1}{2}(y))",
                     integer_type(sign, c.type.bits() / 2), integer_type('u', c.type.bits() / 2),
                     lanes(c.width));
}

}  // namespace

std::string statement(const convert::Case& c, const Dialect& dialect) {
  if (c.rounding == Direction::away || c.way == Way::lanes) return "";
  if (c.way >= Way::memory && c.way <= Way::aligned_memory) return through_memory(c, dialect);
  if (dialect.lacks(c.from) || dialect.lacks(c.to) || (c.saturate && !c.to.is_integer())) return "";
  const std::string to = type_of(c.to);
  const bool usual = c.rounding == (c.to.is_integer() ? Direction::zero : Direction::nearest);
  std::string function =
      fmt::format("convert_{}{}{}", to, lanes(c.width), c.saturate ? "_sat" : "");
  if (c.way == Way::function) function += suffix(c.rounding);
  if (c.way == Way::cast) function = fmt::format("({})", to);
  if (c.way == Way::bits) function = fmt::format("as_{}{}", to, lanes(c.width));
  const bool exists =
      c.way == Way::bits
          ? c.from.bits() == c.to.bits() && !c.saturate && c.rounding == Direction::nearest
          : c.way == Way::function ||
                (usual && (c.way == Way::implied || (c.width == 1 && !c.saturate)));
  return exists ? store(to, c.width, fmt::format("{}({})", function, load(0, c.width))) : "";
}

std::string statement(const intrinsic::Case& c, const Dialect& dialect) {
  if (dialect.lacks(c.type)) return "";
  const bool compares = c.operation->compares;
  const std::string value = compares ? comparison(c) : integer_expression(c, dialect);
  if (value.empty()) return "";
  const std::string bits = integer_type('u', c.type.bits());
  const std::string cast = compares && c.width == 1 ? fmt::format("({})", bits)
                                                    : fmt::format("as_{}{}", bits, lanes(c.width));
  std::string loads;
  for (int i = 0; i < static_cast<int>(c.operation->arity); ++i)
    loads += fmt::format("V {} = {}; ", "xyz"[i], load(i, c.width));
  return fmt::format("typedef {}{} V; {}{}", type_of(c.type), lanes(c.width), loads,
                     store(bits, c.width, fmt::format("{}({})", cast, value)));
}

std::string code_options(const Dialect& dialect) {
  // Without the option the language is 1.2, which has no ctz.
  return dialect.version < '2' ? "" : fmt::format("-cl-std=CL{}.0", dialect.version);
}

std::vector<convert::Case> siblings(const convert::Case& c) {
  std::vector<Encoding> targets(encodings.begin(), encodings.end());
  targets.insert(targets.end(), other_encodings.begin(), other_encodings.end());
  std::vector<convert::Case> all;
  for (const Encoding& to : targets) {
    for (std::size_t way = 0; way < names(Way{}).size(); ++way) {
      for (std::size_t rounding = 0; rounding < names(Direction{}).size(); ++rounding) {
        for (const bool saturate : {false, true})
          all.push_back({c.from, to, static_cast<Direction>(rounding), saturate, c.width,
                         static_cast<Way>(way)});
      }
    }
  }
  return all;
}

std::vector<intrinsic::Case> siblings(const intrinsic::Case& c) {
  std::vector<intrinsic::Case> all;
  for (const intrinsic::Operation& operation : intrinsic::catalogue()) {
    const auto truth =
        operation.compares && c.width > 1 ? intrinsic::Truth::mask : intrinsic::Truth::one;
    if (operation.takes(c.type)) all.push_back({&operation, c.type, c.width, truth});
  }
  return all;
}

}  // namespace mathcts::opencl
