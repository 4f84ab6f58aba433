#include "family.hpp"

#include <fmt/format.h>

#include "mathcts/format.hpp"
#include "mathcts/names.hpp"

namespace mathcts::blas {

Family::Family(const Scope& of, std::string_view name)
    : scope(of),
      about(descriptor(of.routine)),
      random(of.seed, fmt::format("{}/{}/{}", name, name_of(of.routine), name_of(of.type))) {}

Case Family::plain(Sizes sizes) {
  Case c;
  c.routine = scope.routine;
  c.type = scope.type;
  for (const Size size : about.declared->sizes)
    c.*size = sizes.at(about.sizes == 1 ? 0 : place_of(size));
  if (about.takes(Option::alpha)) c.alpha = scalar(2, -1);
  if (about.takes(Option::beta)) c.beta = scalar(-3, 2);
  if (about.batching != Batching::none) c.batch = random.between(2, 3);
  if (about.form == Form::index && c.n > 0) c.at = {c.n - 1};
  // Where no answer is exact, a lost term shows only among few others.
  if (about.form == Form::norm)
    c.input = c.n <= (c.type == Type::f16 ? 8 : 300) ? Input::random : Input::sparse;
  if (about.form == Form::solve)
    c.input = std::max(c.m, c.n) <= 140 ? Input::random : Input::sparse;
  return c;
}

Case Family::varied(Sizes sizes) {
  Case c = plain(sizes);
  c.each = about.batching == Batching::listed && random.one_in(about.sizes == 1 ? 2 : 4);
  const auto op = [this] {
    return static_cast<Op>(
        random.between(0, about.declared->conjugates ? width_of(scope.type) : 1));
  };
  // Some runtimes have only columns.
  if (about.takes(Option::order)) c.row_major = random.one_in(4);
  if (about.takes(Option::trans_a)) c.op_a = op();
  if (about.takes(Option::trans_b)) c.op_b = op();
  if (about.takes(Option::side)) c.right = random.one_in(2);
  if (about.takes(Option::uplo)) c.upper = random.one_in(2);
  if (about.takes(Option::diag)) c.unit = random.one_in(3);
  return c;
}

void Family::add(const Case& c) {
  if (flaw(c).empty() && ids_.insert(to_id(c)).second) cases.push_back(c);
}

void Family::add(Case c, Input input, std::vector<std::int64_t> at) {
  c.input = input;
  c.at = std::move(at);
  add(c);
}

bool Family::sample(double smoke, double standard, double full) {
  return (random.symmetric() + 1) / 2 < by_level(scope.level, smoke, standard, full);
}

Scalar Family::scalar(double real, double imaginary) const {
  const Format format(precision_of(scope.type));
  return {format.round(real), is_complex(scope.type) ? format.round(imaginary) : 0};
}

}  // namespace mathcts::blas
