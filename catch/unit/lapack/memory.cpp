// Where the operands lie, and who else is running.
#include "family.hpp"

namespace mathcts::lapack {

// Any leading dimension and any alignment. What lies between the columns is left alone.
LAPACK_TEST_CASE(Unit_Lapack_Padding, "[stride]") {
  for (int i = 0; i < count(1, 8, 100); ++i) {
    Case c = family.any(family.random.between(1, i % 4 == 3 ? 200 : 50));
    c.pad_a = family.random.pick(std::array{0, 1, 3, 64});
    c.pad = family.random.pick(std::array{0, 1, 2, 33});
    c.offset = family.random.between(0, 3);
    family.offer_in_any_form(c);
  }
}

// Nothing is loaded from before an operand or after it, even if the value is never used.
LAPACK_TEST_CASE(Unit_Lapack_PageEdges, "[edge]") {
  for (int i = 0; i < count(0, 3, 40); ++i) {
    Case c = family.any(family.random.between(1, i % 3 == 0 ? 12 : 70));
    c.edge = i % 3 == 2 ? Edge::start : Edge::end;
    family.offer(c);
  }
}

// The last columns lie more elements away than 32 bits can count.
LAPACK_TEST_CASE(Unit_Lapack_FarApart, "[stride][index64][exclusive]") {
  if (level() != Level::full && (level() == Level::smoke || family.type != Type::f32)) return;
  for (const auto& [member, part] : {std::pair{&Case::pad_a, Part::a},
                                     {&Case::pad, family.iterates() ? Part::right : Part::b}}) {
    Case c = Family::with_vectors(family.shaped(70, 70));
    c.nrhs = c.k = 70;
    if (!layout_of(c, part).present()) continue;
    c.*member = (std::int64_t{1} << 31U) / 60;
    family.offer(c);
    c.int64 = true;
    family.offer(c);
  }
}

// With no more workspace than the documents ask for, a routine takes smaller blocks or another
// path.
LAPACK_TEST_CASE(Unit_Lapack_LeastWorkspace, "[work-area]") {
  for (int i = 0; i < count(1, family.about.purpose == Purpose::singular_values ? 24 : 6, 120);
       ++i) {
    Case c = family.any(family.random.between(1, std::array{12, 60, 160}.at(i % 3)));
    c.least_workspace = true;
    family.offer(c);
  }
}

// A library's own threads share the work, and several callers share the library.
LAPACK_TEST_CASE(Unit_Lapack_Threads, "[threads]") {
  Random& random = family.random;
  for (int i = 0; i < count(0, family.iterates() ? 1 : 3, 12); ++i) {
    Case c = family.any(random.between(130, family.iterates() ? 200 : 330 * (1 + (i % 3))));
    c.threads = i >= 3 ? random.between(2, 9) : i == 0 && !family.iterates() ? 3 : 2;
    family.offer(c);
  }
  for (int i = 0; i < count(0, 1, 8); ++i) {
    Case c = family.any(random.between(20, 110));
    c.callers = random.between(2, 4);
    c.threads = !family.iterates() && random.one_in(4) ? 2 : 0;
    family.offer(c);
    c.threads = 0;
    family.offer(c);
  }
}

// A library for CPUs has kernels for each kind of processor, and a few routines that use them
// directly.
LAPACK_TEST_CASE(Unit_Lapack_OtherKernels, "[other-kernels]") {
  for (int i = 0; i < count(0, 2, 20); ++i)
    family.offer(family.any(family.random.between(2, i % 2 == 0          ? 20
                                                     : family.iterates() ? 70
                                                                         : 200)));
  // Each kind has its own size of block, and an odd rest leaves the next block out of alignment.
  for (int i = 0; i < count(0, 1, 4) && !family.iterates(); ++i)
    family.offer(family.any((256 * (i + 1)) + 1 + (2 * family.random.between(2, 12))));
}

}  // namespace mathcts::lapack
