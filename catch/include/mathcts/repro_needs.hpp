// Keeps out of a reproducer what nothing in it uses.
#pragma once

#include <cctype>

#include "mathcts/repro.hpp"

namespace mathcts::repro {

/// A condition "uses_NAME" for each name in the code, but for its comments and strings.
inline Values names_in(std::string_view code) {
  Values names;
  std::string name;
  for (std::size_t i = 0; i <= code.size(); ++i) {
    const char letter = i < code.size() ? code[i] : ' ';
    if (std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_') {
      name += letter;
      continue;
    }
    if (!name.empty()) names["uses_" + name] = "1";
    name.clear();
    if (letter == '"' || code.substr(i).starts_with("//"))
      i = std::min(code.find(letter == '"' ? '"' : '\n', i + 1), code.size());
  }
  return names;
}

/// The template, under those conditions for the code and for all that this brings in.
inline std::string needed_by(std::string_view code, const Program& program, std::string_view name) {
  Values names = names_in(code);
  while (true) {
    std::string text = program.text(name, names);
    const std::size_t before = names.size();
    names.merge(names_in(text));
    if (names.size() == before) return text;
  }
}

}  // namespace mathcts::repro
