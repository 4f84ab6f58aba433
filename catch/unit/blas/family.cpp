#include "family.hpp"

#include <fmt/format.h>

#include "mathcts/format.hpp"
#include "mathcts/names.hpp"

namespace mathcts::blas {

double numbers_in(const Case& c) {
  double elements = 0;
  for (std::size_t i = 0; i < c.about().operands.size(); ++i) elements += used_elements(c, i);
  return elements * width_of(c.type);
}

std::int64_t stored_place(const Case& c, std::int64_t from) {
  const Shape shape = shape_of(c, c.holder());
  for (std::int64_t step = 0; step <= shape.rows && shape.rows > 0 && shape.columns > 0; ++step) {
    const std::int64_t row = ((from / shape.columns) + step) % shape.rows;
    const Range stored =
        shape.stored_band().across(row, {step == 0 ? from % shape.columns : 0, shape.columns});
    if (stored.size() > 0) return (row * shape.columns) + stored.begin;
  }
  return from;
}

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
  constexpr std::array bands{0, 1, 1, 2, 3, 5, 8, 17, 40};
  if (banded()) c.kl = random.pick(bands);
  if (about.takes(Option::bands)) c.ku = random.pick(bands);
  if (about.name() == "rot") c.of = {2, -3};
  if (about.name() == "rotm")
    c.of = random.pick(std::array<std::vector<double>, 3>{
        {{-1, 2, -3, 4, 5}, {0, NAN, -3, 4, NAN}, {1, 2, NAN, NAN, 5}}});
  if (about.sizes == 0) {
    c.of = {3, 4, 2, -5};
    c.of.resize(shape_of(c, 0).rows * width_of(c.type));
    return c;
  }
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
  c.each = about.batching == Batching::listed && random.one_in(about.on_vectors() ? 2 : 4);
  const auto op = [this] {
    const std::optional<Op> lacks = about.declared->complex_lacks;
    const auto drawn = static_cast<Op>(random.between(0, lacks ? 1 : width_of(scope.type)));
    return drawn == lacks ? Op::c : drawn;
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

Cases Family::every_variant(Sizes sizes) {
  Cases all{plain(sizes)};
  const auto multiply = [&]<class T>(Option option, T Case::* member,
                                     std::initializer_list<T> others) {
    if (!about.takes(option)) return;
    for (const Case& c : std::vector(all)) {
      for (const T other : others) all.emplace_back(c).*member = other;
    }
  };
  multiply(Option::order, &Case::row_major, {true});
  multiply(Option::trans_a, &Case::op_a, {Op::t, Op::c});
  multiply(Option::trans_b, &Case::op_b, {Op::t, Op::c});
  multiply(Option::side, &Case::right, {true});
  multiply(Option::uplo, &Case::upper, {true});
  multiply(Option::diag, &Case::unit, {true});
  return all;
}

Case Family::large(Sizes sizes) {
  Case c = varied(sizes);
  c.row_major = c.each = false;
  // With any other alpha a solve need not be exact.
  if (about.form == Form::solve && about.takes(Option::alpha))
    c.alpha = is_complex(c.type) ? Scalar(0, 2) : 2;
  if (about.form != Form::norm || c.n > 1 << 20) c.input = Input::integers;
  return c;
}

void Family::scatter(Case& c) {
  for (std::size_t i = 0; i < about.operands.size() && about.sizes > 0; ++i) {
    Storage& storage = c.storage.at(i);
    storage.offset = random.pick(std::array{0, 0, 1, 2, 3, 8, 13});
    if (has_leading_dimension(c, i)) storage.pad = random.pick(std::array{0, 1, 2, 3, 8, 61});
    if (about.is_vector(i)) storage.inc = random.pick(std::array{1, 1, 2, 3, 17, -1, -2});
    if (!batched()) continue;
    storage.shared = !about.writes(i) && random.one_in(6);
    storage.gap = storage.shared ? 0 : random.pick(std::array{0, 1, 8, 11});
  }
}

Sizes Family::any_sizes(std::int64_t least, std::int64_t most) {
  return {random.between(least, most), random.between(least, most), random.between(least, most)};
}

void Family::add(Case c) {
  if (about.is_real(Option::alpha)) c.alpha.imag(0);
  if (about.is_real(Option::beta)) c.beta.imag(0);
  if (!flaw(c).empty()) return;
  std::string id = to_id(c);
  // Beside gemm's, a batched form shares its kernels with the plain one, and gets a quarter as
  // many.
  const bool thinned = batched() && !named<Routine>(about.name()) && scope.level != Level::full;
  if ((!thinned || sampled(scope.seed, id, 0.25)) && ids_.insert(std::move(id)).second)
    cases.push_back(std::move(c));
}

void Family::add(Case c, Input input, std::vector<std::int64_t> at) {
  c.input = input;
  c.at = std::move(at);
  add(std::move(c));
}

bool Family::sample(double smoke, double standard, double full) {
  return (random.symmetric() + 1) / 2 < by_level(scope.level, smoke, standard, full);
}

std::vector<Scalar> Family::telling_scalars() const {
  if (!is_complex(scope.type)) return {1, -1, scalar(0.7)};
  return {1, -1, {0, 1}, {0, -1}, scalar(0.7), scalar(0, -1.3), scalar(0.7, -0.3)};
}

Scalar Family::scalar(double real, double imaginary) const {
  const Format format(precision_of(scope.type));
  return {format.round(real), is_complex(scope.type) ? format.round(imaginary) : 0};
}

}  // namespace mathcts::blas
