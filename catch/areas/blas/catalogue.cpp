#include "mathcts/blas/catalogue.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <deque>

#include "blas/declarations.hpp"

namespace mathcts::blas {
namespace {

struct Catalogue {
  Catalogue() {
    for (const auto declare : declared::all) {
      const Declaration& one = declarations.emplace_back(declare());
      add(one, Batching::none);
      for (const Batching batching : one.batched) {
        Declaration many = declare();
        many.name = texts.emplace_back(
            fmt::format("{}-{}", one.name, batching == Batching::listed ? "batched" : "strided"));
        add(declarations.emplace_back(std::move(many)), batching);
      }
    }
    std::ranges::stable_sort(rows, {}, [](const Descriptor& row) {
      return named<Routine>(row.name()).value_or(static_cast<Routine>(names(Routine{}).size()));
    });
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].routine = static_cast<Routine>(i);
  }

  void add(const Declaration& one, Batching batching) {
    std::string& operands = texts.emplace_back();
    std::string& written = texts.emplace_back();
    for (const Parameter& operand : one.operands) {
      operands += operand.name;
      if (operand.access != Parameter::Access::input) written += operand.name;
    }
    const auto scalars =
        std::ranges::count_if(one.options, [](Option o) { return o >= Option::alpha; });
    rows.push_back({{},
                    static_cast<Form>(one.meaning.index()),
                    operands,
                    written,
                    static_cast<int>(one.sizes.size()),
                    static_cast<int>(scalars),
                    batching,
                    &one});
  }

  std::deque<Declaration> declarations;
  std::deque<std::string> texts;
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

bool Descriptor::is_real(Option scalar) const {
  return std::ranges::count(declared->real_scalars, scalar) != 0;
}

int Descriptor::level() const {
  if (!takes(Option::order)) return 1;
  return operands.find('x') == std::string_view::npos ? 3 : 2;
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
