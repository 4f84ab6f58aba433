// Sizes and options. A library picks its method by them.
#include "family.hpp"

namespace mathcts::lapack {

// There may be nothing to do, or nothing to eliminate.
LAPACK_TEST_CASE(Unit_Lapack_Tiny, "[size]") {
  for (int n = 0; n <= count(2, 5, 12); ++n) family.offer_in_any_form(family.shaped(n, n));
  for (const int side : {0, 1}) {
    family.offer_in_any_form(family.shaped(side, 7));
    family.offer_in_any_form(family.shaped(7, side));
  }
  Case c = family.shaped(4, 4);
  c.nrhs = c.k = 0;
  family.offer(c);
}

// Blocks have 16 to 256 columns. LAPACK divides and conquers past 25, and changes its QR iteration
// past 75 and its QR factorization past 128.
LAPACK_TEST_CASE(Unit_Lapack_AroundBlocks, "[size]") {
  for (const int edge : {8, 16, 25, 32, 48, 50, 64, 75, 96, 128, 160, 192, 256, 384, 512}) {
    if (edge > count(32, 256, 512)) return;
    for (int round = 0; round < count(1, 1, 8); ++round) {
      for (const int step : {1, 0, -1}) {
        if (step == 1 || family.random.between(1, 3) <= count(0, edge > 64 ? 1 : 2, 3))
          family.offer_in_any_form(family.any(edge + step));
      }
    }
  }
}

// Each job has a path of its own for a matrix that is square, a little longer, or far longer than
// wide.
LAPACK_TEST_CASE(Unit_Lapack_EveryOption, "[options]") {
  for (const int least : {4, 34, 130}) {
    if (least > count(4, family.about.purpose == Purpose::singular_values ? 34 : 130, 130)) return;
    const std::int64_t n = least + family.random.between(0, 6);
    for (const std::int64_t m : {n, n + (n / 4), n * 7 / 4, 3 * n}) {
      for (const Case& c : family.every_option(family.shaped(m, n))) family.offer_in_any_form(c);
      if (!family.about.takes("m") || level() == Level::smoke) break;
      for (const Case& c : family.every_option(family.shaped(n, m))) family.offer(c);
    }
  }
}

// The right-hand sides are blocked too, and may outnumber the rows.
LAPACK_TEST_CASE(Unit_Lapack_RightHandSides, "[size]") {
  if (!family.about.takes("nrhs") || level() == Level::smoke) return;
  for (const int nrhs : {4, 17, 33, 65, 130, 1025, 65537}) {
    Case c = family.any(family.random.between(2, nrhs > 2000 ? 4 : 140));
    c.nrhs = nrhs;
    family.offer_in_any_form(c);
  }
}

// Large matrices are split among threads, streams or levels of recursion, and long thin ones into
// pieces.
LAPACK_TEST_CASE(Unit_Lapack_Large, "[large]") {
  if (level() == Level::smoke) return;
  Random& random = family.random;
  // A complex type takes four times the work.
  const int most = (family.iterates() ? 1024 : 2048) / (is_complex(family.type) ? 2 : 1);
  for (const int edge : {512, 1024, 2048, 2896, 4096}) {
    if (level() == Level::standard && edge != most) continue;
    const std::int64_t n = edge + random.between(1, 40);
    Case c = Family::with_vectors(
        family.shaped(n, family.about.takes("m") && random.one_in(2) ? edge + 1 : n));
    if (family.about.structure != Structure::reflectors && c.matrix == Kind::even &&
        c.routine != Routine::gels)
      c.matrix = family.about.structure == Structure::definite ? Kind::dominant : Kind::random;
    family.offer_in_any_form(c);
  }
  for (int i = 0; i < count(0, 2, 8) && family.about.takes("m"); ++i) {
    const std::int64_t length = (i % 2 == 0 ? 65536 : 4096) + random.between(1, 70);
    const std::int64_t width = i % 2 == 0 ? random.between(1, 5) : random.between(17, 70);
    for (Case c : {family.shaped(length, width), family.shaped(width, length)}) {
      c.jobs.clear();
      c.k = std::min(c.k, width);
      c.nrhs = std::min<std::int64_t>(c.nrhs, 2);
      family.offer(c);
    }
  }
}

// Small matrices have kernels of their own for each few sizes, and a grid counts only to 65535.
LAPACK_TEST_CASE(Unit_Lapack_Batches, "[batch]") {
  if (!family.has_batched_form()) return;
  const auto offer = [&family](std::int64_t n, std::int64_t batch) {
    const bool tall = family.about.routine != Routine::getrf && family.random.one_in(2);
    Case c = family.shaped(n, tall ? family.random.between(1, n) : n);
    if (c.routine == Routine::potrs) c.nrhs = 1;
    if (c.routine == Routine::gels) c.trans = Transpose::n;
    if (c.job_letters() == "s") c.jobs = "a";
    c.batch = batch;
    c.pad_a = c.pad = family.random.between(0, 1);
    family.offer(c);
  };
  for (const int n : {1, 2, 3, 5, 8, 15, 16, 17, 31, 32, 33, 65, 129}) {
    for (int i = 0; i < count(n <= 3 ? 1 : 0, 1, 12); ++i)
      offer(n, family.random.pick(std::array{1, 2, 5, 9, n > 33 ? 3 : 33}));
  }
  if (level() == Level::smoke) return;
  offer(family.random.between(2, 9), 1024 + family.random.between(1, 9));
  if (level() == Level::full || family.random.one_in(4))
    offer(2, 65536 + family.random.between(1, 9));
}

}  // namespace mathcts::lapack
