// Scalars, ties, NaN and infinity, the ends of the range, and inputs that need every bit.
#include "family.hpp"
#include "mathcts/format.hpp"

namespace mathcts::blas {
namespace {

/// Below a vector's width, around a tile, and where libraries change their method.
std::vector<Sizes> some_sizes(const Family& family) {
  std::vector<Sizes> all{{3, 2, 5}, {37, 19, 21}, {64, 64, 32}};
  if (family.scope.level == Level::smoke) return all;
  all.push_back({1, 1, 1});
  all.push_back(family.about.on_vectors() ? Sizes{4099} : Sizes{131, 140, 9});
  return all;
}

void scalars(Family& family) {
  const std::vector<Scalar> choices{0,
                                    1,
                                    -1,
                                    family.scalar(0, 1),
                                    family.scalar(1, 3),
                                    family.scalar(3),
                                    family.scalar(0.7, -0.3)};
  for (const Sizes& sizes : some_sizes(family)) {
    for (const Scalar alpha : choices) {
      for (const Scalar beta :
           std::span(choices).first(family.about.takes(Option::beta) ? choices.size() : 1)) {
        const bool has_zero = alpha == 0.0 || (family.about.takes(Option::beta) && beta == 0.0);
        if (sizes[0] != 3 && !family.sample(0.05, family.about.takes(Option::beta) ? 0.25 : 1))
          continue;
        Case c = family.varied(sizes);
        c.row_major = c.row_major && sizes[0] != 3;
        c.alpha = alpha;
        c.beta = beta;
        family.add(c);
        if (!has_zero) continue;
        const auto* product = meaning_of<Product>(c);
        product != nullptr && product->reads_at_zero ? family.add(c, Input::nan, {c.n - 1})
                                                     : family.add(c, Input::stale);
      }
    }
  }
}

/// A tile's edge, an empty sum and a large product each have code of their own for beta = 0.
void stale_outputs(Family& family) {
  std::vector<Sizes> all = some_sizes(family);
  all.push_back({6, 5, 0});
  for (int i = 0; i < by_level(family.scope.level, 2, 24, 200); ++i)
    all.push_back(
        {family.random.between(1, 70), family.random.between(1, 70), family.random.between(1, 20)});
  if (family.scope.level != Level::smoke) all.push_back({300, 270, 40});
  for (const Sizes& sizes : all) {
    Case c = family.varied(sizes);
    c.each = false;
    c.beta = 0;
    const std::size_t output = family.about.operands.size() - 1;
    if (family.about.is_vector(output)) c.storage.at(output).inc = family.random.between(1, 2);
    family.add(c, Input::stale);
  }
}

void not_finite(Family& family) {
  for (const Sizes& sizes : some_sizes(family)) {
    for (const Input input : {Input::nan, Input::inf}) {
      Case c = family.varied(sizes);
      if (c.type == Type::f16 && c.n > 140) continue;
      c.each = false;
      const Shape p = shape_of(c, c.holder());
      const std::int64_t last = (p.rows * p.columns) - 1;
      for (const std::int64_t place : {std::int64_t{0}, family.random.between(0, last), last})
        family.add(c, input, {stored_place(c, place)});
      // Scaling by the largest element so far divides one infinity by the other.
      family.add(c, input, {last / 3, last});
    }
    family.add(family.varied(sizes), Input::zeros);
    // A test for a scalar of 0 or 1 can take a NaN for either.
    for (int i = 0; i < family.about.scalars; ++i) {
      Case c = family.varied(sizes);
      (i == 0 ? c.alpha : c.beta) = NAN;
      family.add(c, Input::random);
    }
  }
}

/// A bound that grows with the length would let a long sum drop bits. Here each has few terms.
void full_precision(Family& family) {
  std::vector<Sizes> all = some_sizes(family);
  if (family.scope.level != Level::smoke)
    all.push_back(family.about.on_vectors() ? Sizes{100003} : Sizes{256, 256, 1024});
  // The second term of a sum of two is not sparse.
  if (family.about.name().ends_with("2k")) all.back() = {40, 40, 256};
  for (const Sizes& sizes : all) {
    for (const Input input : {Input::sparse, Input::permutation_a, Input::permutation_b}) {
      Case c = family.varied(sizes);
      c.row_major = c.each = false;
      if (family.about.form == Form::product && !family.about.on_vectors()) c.alpha = 1;
      c.beta = 0;
      family.add(c, input);
    }
  }
}

/// The ends of the range, and where squares reach them.
void scales(Family& family) {
  const Format format(precision_of(family.scope.type));
  for (const std::int64_t n : {1, 2, 37, 1030}) {
    Case c = family.plain({n});
    const auto [least, most] = scale_range(c);
    std::vector<int> all{least, least + 10, most - 10, most};
    for (int step = -12; step <= 12 && family.about.form == Form::norm; step += 3) {
      for (const int end :
           {format.min_exponent, format.max_exponent - format.digits, format.max_exponent})
        if (family.sample(0.1, 0.5)) all.push_back((end / 2) + step);
    }
    const bool dense = family.about.form == Form::index || n <= (c.type == Type::f16 ? 2 : 37);
    for (const int scale : all) {
      c.scale = scale;
      family.add(c, dense ? Input::random : Input::sparse, c.at);
    }
  }
}

/// Ties in one vector register, one work-group, and several of them.
void extremes(Family& family) {
  Random& random = family.random;
  for (std::int64_t n = 1; n <= by_level(family.scope.level, 3, 16, 70); ++n) {
    for (const std::int64_t inc : {1, 2}) {
      Case c = family.plain({n});
      c.storage[0].inc = inc;
      for (const Input input : {Input::ascending, Input::descending}) family.add(c, input);
    }
  }
  for (const std::int64_t n : {5, 16, 100, 1000, 20011, 300007}) {
    if (n > 1000 && family.scope.level == Level::smoke) continue;
    Case c = family.plain({n});
    for (const Input input : {Input::zeros, Input::ascending, Input::descending})
      family.add(c, input);
    family.add(c, Input::integers, {1, n / 2, n - 2});
    family.add(c, Input::integers, {0, n - 1});
    for (std::int64_t apart = 1; apart < n - 1; apart *= n > 100000 ? 16 : 2) {
      const std::int64_t first = random.between(0, n - 2 - apart);
      c.storage[0].inc = random.one_in(4) ? 2 : 1;
      family.add(c, Input::integers, {first, first + apart});
      if (n <= 1000) family.add(c, Input::integers, {first, first + apart + 1});
    }
    for (const Input input : {Input::close, Input::imaginary}) {
      c.storage[0].inc = 1;
      for (const std::int64_t place : {random.between(1, n - 1), n - 1})
        family.add(c, input, {place});
    }
  }
}

}  // namespace

// Scalars of 0 and 1, ties, NaN, infinity and the ends of the range are handled, and no bit of the
// input is dropped.
BLAS_CASES(Unit_Blas_Values, "[special]", values) {
  if (family.about.sizes == 0) return;
  if (family.about.takes(Option::alpha)) scalars(family);
  if (family.about.takes(Option::beta)) stale_outputs(family);
  if (family.about.reduces()) scales(family);
  if (family.about.form == Form::index) extremes(family);
  not_finite(family);
  full_precision(family);
}

}  // namespace mathcts::blas
