// Several callers, the library's own threads, and streams.
#include "family.hpp"

namespace mathcts::blas {
namespace {

/// Past the size at which libraries start their threads.
Case threaded(Family& family) {
  if (family.about.on_vectors()) return family.large(family.any_sizes(10001, 70000));
  if (family.banded()) return family.large(family.any_sizes(1000, 3000));
  return family.large(family.about.level() == 2 ? family.any_sizes(200, 400)
                                                : family.any_sizes(70, 160));
}

}  // namespace

// Calls that overlap do not disturb each other, and the work may be cut into any number of parts.
BLAS_CASES(Unit_Blas_Threads, "[threads][streams]", concurrent_calls) {
  const bool sized = family.about.sizes > 0;
  for (int round = 0; round < by_level(family.scope.level, 1, 1, 8); ++round) {
    for (const auto several : {&Case::callers, &Case::streams}) {
      Case small = family.large(family.any_sizes(5, 30));
      // A vector with an increment is often copied to a buffer first.
      if (family.about.level() == 2) family.scatter(small);
      for (Case c : {small, threaded(family)}) {
        c.*several = 3;
        if (family.sample(0.1, 1)) family.add(c);
      }
    }
    Case both = threaded(family);
    both.callers = both.threads = 2;
    if (sized && family.sample(0.05, 1)) family.add(both);

    for (const int threads : {1, 2, 3, 4, 7}) {
      Case c = threaded(family);
      c.threads = threads;
      // Some of the threads then have nothing to do.
      if (threads == 7 && family.about.sizes > 1) {
        const std::vector<Size>& sides = family.about.declared->sizes;
        for (const Size side : sides) c.*side *= 2;
        c.*family.random.pick(sides) = family.random.between(1, 6);
      }
      if (threads == 3 && family.about.level() > 1) family.scatter(c);
      if (sized && family.sample(0.05, 1)) family.add(c);
    }
  }
}

}  // namespace mathcts::blas
