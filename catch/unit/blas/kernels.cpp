#include "family.hpp"

namespace mathcts::blas {

// The kernels that a library has for other processors are right too, where this host can execute
// them. Each case tries several things at once: a remainder, a layout, scalars, special values and
// a protected page.
BLAS_CASES(Unit_Blas_OtherKernels, "[other-kernels]", kernel_samples) {
  const Descriptor& about = family.about;
  if (about.sizes == 0 || family.batched()) return;
  // Most routines are built on the kernels of these.
  const std::set<std::string_view> foundations{"gemv", "symv", "hemv", "gemm", "trmm", "trsm"};
  const bool founds = about.on_vectors() || foundations.contains(about.name());
  const int count = by_level(family.scope.level, founds ? 2 : 0, founds ? 24 : 5, 400) *
                    (about.name() == "gemm" ? 4 : 1);
  Random& random = family.random;
  for (int i = 0; i < count; ++i) {
    const std::int64_t most = i % 24 == 4  ? (about.on_vectors() ? 20000 : 280)
                              : i % 2 == 0 ? 70
                                           : 12;
    Case c = most > 70 ? family.large(family.any_sizes(most / 2, most))
                       : family.varied(family.any_sizes(1, most));
    if (i % 3 == 0) {
      family.scatter(c);
    } else {
      c.edge = i % 8 == 7 ? Edge::start : Edge::end;
    }
    if (about.takes(Option::beta)) c.beta = random.pick(std::array<Scalar, 4>{0, 1, 1, c.beta});
    if (i % 4 != 3) {
      family.add(c);
      continue;
    }
    if (about.takes(Option::alpha)) c.alpha = random.pick(family.telling_scalars());
    if (c.beta == 0.0 && about.takes(Option::beta)) {
      family.add(c, Input::stale);
    } else if (random.one_in(2)) {
      family.add(c, random.one_in(2) ? Input::nan : Input::inf,
                 {stored_place(c, random.between(0, c.n - 1))});
    } else {
      if (about.form != Form::move)
        c.scale = random.one_in(2) ? scale_range(c).first : scale_range(c).second;
      family.add(c, Input::random, c.at);
    }
  }
}

}  // namespace mathcts::blas
