// What an area needs to read its ids and word its findings.
#pragma once

#include <charconv>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mathcts {

/// Cuts at each of the separators. Empty pieces are kept.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// Nothing unless the whole text is a decimal number that fits.
template <class T>
std::optional<T> parse_number(std::string_view text) {
  T value{};
  const char* end = std::to_address(text.end());
  const auto [stop, status] = std::from_chars(std::to_address(text.begin()), end, value);
  if (status != std::errc{} || stop != end) return std::nullopt;
  return value;
}

/// Of ASCII letters, whatever the locale.
std::string lower_case(std::string_view text);

/// "1 case", "2 cases".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace mathcts
