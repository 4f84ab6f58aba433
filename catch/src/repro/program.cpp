// Templates, and the source file that is put together from them.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/installation.hpp"
#include "core/text.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::repro {
namespace {

std::vector<std::string> lines_of(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  return text.empty() ? std::vector<std::string>() : split(text, "\n");
}

bool holds(std::string_view condition, const Values& values) {
  const bool negated = condition.starts_with('!');
  const auto value = values.find(condition.substr(negated ? 1 : 0));
  return negated != (value != values.end() && !value->second.empty());
}

/// A value of several lines keeps the indentation of its blank's line. An empty one that is alone
/// on its line takes the line with it.
std::string with_blanks_filled(const std::string& line, const Values& values) {
  const std::vector<std::string> pieces = split(line, "@");
  if (pieces.size() % 2 == 0 || line.starts_with("@use ")) return line + '\n';
  const std::string new_line = '\n' + line.substr(0, line.find_first_not_of(' '));
  std::string text;
  for (bool blank = true; const std::string& piece : pieces) {
    blank = !blank;
    const auto value = values.find(piece);
    if (blank && value == values.end()) throw Error("a template has no value for " + piece);
    text += blank ? fmt::to_string(fmt::join(lines_of(value->second), new_line)) : piece;
  }
  return pieces.size() > 1 && trim(text).empty() ? "" : text + '\n';
}

/// Takes the lines that belong elsewhere out of code.
struct Assembly {
  const Program& program;
  std::set<std::string> includes{};
  std::set<std::string> used{};
  std::string definitions{};

  // NOLINTNEXTLINE(misc-no-recursion): each template is used once.
  std::string take(std::string_view code, std::string_view indent) {
    std::string rest;
    for (const std::string& line : lines_of(code)) {
      const std::string_view words = trim(line);
      if (words.starts_with("#include <")) {
        includes.emplace(words);
      } else if (words.starts_with("@use ")) {
        if (used.emplace(words).second) define(program.text(words.substr(5)));
      } else if (!words.empty()) {
        rest += fmt::format("{}{}\n", indent, line);
      } else if (!rest.empty() && !rest.ends_with("\n\n")) {
        rest += '\n';
      }
    }
    return rest;
  }

  // NOLINTNEXTLINE(misc-no-recursion)
  void define(std::string_view code) {
    const std::string rest = take(code, "");
    if (!rest.empty()) definitions += rest.ends_with("\n\n") ? rest : rest + '\n';
  }
};

}  // namespace

std::string Program::text(std::string_view name, Values more) const {
  return filled(read_file(template_folder() / fmt::format("{}.in", name)), std::move(more));
}

std::string Program::filled(std::string_view pattern, Values more) const {
  more.insert(values.begin(), values.end());
  std::string text;
  std::vector<bool> conditions;
  for (const std::string& line : lines_of(pattern)) {
    const std::string_view words = trim(line);
    if (words.starts_with("@if ")) {
      conditions.push_back(holds(words.substr(4), more));
    } else if ((words == "@else" || words == "@end") && conditions.empty()) {
      throw Error(fmt::format("a template has an {} with no @if", words));
    } else if (words == "@else") {
      conditions.back().flip();
    } else if (words == "@end") {
      conditions.pop_back();
    } else if (std::ranges::count(conditions, false) == 0) {
      text += with_blanks_filled(line, more);
    }
  }
  if (!conditions.empty()) throw Error("a template has an @if with no @end");
  return text;
}

void Program::define(std::string_view code) { definitions_.append(code).append("\n\n"); }

void Program::add(std::string_view statements) {
  statements_.append(statements).append(statements.ends_with('\n') ? "" : "\n");
}

std::string Program::source() const {
  Assembly file{*this};
  file.define("@use kit/verdict");
  const std::string main = file.take(
      filled("setvbuf(stdout, nullptr, _IONBF, 0);\nputs(@promise@);") + statements_, "  ");
  file.define(definitions_);
  return fmt::format("{}\n\n{}int main({}) {{\n{}  return finish();\n}}\n",
                     fmt::join(file.includes, "\n"), file.definitions,
                     toolchain.libraries.empty() ? "" : "int argc, char** argv", main);
}

}  // namespace mathcts::repro
