#include "mathcts/blas/catalogue.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <deque>

#include "blas/declarations.hpp"

namespace mathcts::blas {
namespace {

struct Catalogue {
  Catalogue() {
    std::ranges::stable_sort(declarations, {}, [](const Declaration& one) {
      return named<Routine>(one.name).value_or(static_cast<Routine>(names(Routine{}).size()));
    });
    for (const Declaration& one : declarations) {
      std::string& operands = letters.emplace_back();
      std::string& written = letters.emplace_back();
      for (const Parameter& operand : one.operands) {
        operands += operand.name;
        if (operand.access != Parameter::Access::input) written += operand.name;
      }
      const auto scalars =
          std::ranges::count_if(one.options, [](Option o) { return o >= Option::alpha; });
      rows.push_back({static_cast<Routine>(rows.size()), static_cast<Form>(one.meaning.index()),
                      operands, written, static_cast<int>(one.sizes.size()),
                      static_cast<int>(scalars), one.batching, &one});
    }
  }

  std::vector<Declaration> declarations = declared::all();
  std::deque<std::string> letters;
  std::vector<Descriptor> rows;
};

}  // namespace

bool Descriptor::is_matrix(std::size_t operand) const {
  return declared->operands.at(operand).kind == Parameter::Kind::matrix;
}

bool Descriptor::is_vector(std::size_t operand) const {
  return declared->operands.at(operand).kind == Parameter::Kind::vector;
}

bool Descriptor::is_result(std::size_t operand) const {
  return declared->operands.at(operand).kind == Parameter::Kind::result;
}

bool Descriptor::takes(Option option) const {
  return std::ranges::count(declared->options, option) != 0;
}

bool Descriptor::has(Type type) const { return std::ranges::count(declared->types, type) != 0; }
std::string_view Descriptor::name() const { return declared->name; }

std::span<const Descriptor> routines() {
  static const Catalogue all;
  return all.rows;
}

std::span<const Descriptor> catalogue() { return routines().first(names(Routine{}).size()); }

const Descriptor& descriptor(Routine routine) {
  return routines()[static_cast<std::size_t>(routine)];
}

Routine routine_named(std::string_view name) {
  const auto found = std::ranges::find(routines(), name, &Descriptor::name);
  if (found != routines().end()) return found->routine;
  std::vector<std::string_view> known(routines().size());
  std::ranges::transform(routines(), known.begin(), &Descriptor::name);
  throw Error(fmt::format("the routine '{}' is not one of {}", name, fmt::join(known, ", ")));
}

}  // namespace mathcts::blas
