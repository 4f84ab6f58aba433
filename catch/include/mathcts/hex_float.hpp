// How an id writes a number exactly.
#pragma once

#include <fmt/format.h>

#include <cmath>
#include <span>
#include <string>

namespace mathcts {

/// As printf's %a writes it. From version 10 on, fmt alone would write a zero as 0x0p-1022.
inline std::string hex_float(double x) {
  if (x == 0) return std::signbit(x) ? "-0x0p+0" : "0x0p+0";
  return fmt::format("{:a}", x);
}

/// The same, with commas between them.
inline std::string hex_floats(std::span<const double> numbers) {
  std::string text;
  for (const double x : numbers) text.append(text.empty() ? "" : ",").append(hex_float(x));
  return text;
}

}  // namespace mathcts
