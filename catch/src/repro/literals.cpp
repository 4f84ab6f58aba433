// Values as C++ source.
#include <fmt/format.h>

#include <cmath>

#include "core/text.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::repro {
namespace {

template <class Real>
std::string number(Real value, std::string_view suffix) {
  const std::string_view sign = std::signbit(value) ? "-" : "";
  if (!std::isfinite(value)) {
    const std::string_view name = std::isnan(value) ? "NAN" : "INFINITY";
    return suffix.empty() ? fmt::format("{}double({})", sign, name)
                          : fmt::format("{}{}", sign, name);
  }
  const std::string digits = fmt::to_string(value);
  return fmt::format("{}{}{}", digits, digits.find_first_of(".e") == std::string::npos ? ".0" : "",
                     suffix);
}

}  // namespace

std::string literal(double value) { return number(value, ""); }
std::string literal(float value) { return number(value, "f"); }

std::string string_literal(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : printable(text)) {
    if (c == '"' || c == '\\' || c == '\n' || (c == '?' && quoted.back() == '?')) quoted += '\\';
    quoted += c == '\n' ? 'n' : c;
  }
  return quoted + '"';
}

std::string listed(std::span<const std::string> items) {
  constexpr std::size_t width = 90;
  std::string text;
  for (std::size_t column = 0; const std::string& item : items) {
    const bool fits = column + item.size() < width;
    if (!text.empty()) text += fits ? ", " : ",\n";
    column = (fits ? column : 0) + item.size() + 2;
    text += item;
  }
  return text;
}

}  // namespace mathcts::repro
