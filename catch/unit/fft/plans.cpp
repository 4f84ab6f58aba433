// What is done with a plan.
#include "family.hpp"

namespace mathcts::fft {
namespace {

void add_life(Family& family, Lifecycle life, int count) {
  for (const Extents& lengths : size_classes(family.by_level(4096, 140000, 1 << 20))) {
    const std::int64_t size = product(lengths);
    double share = family.by_level(0.1, size > 20000 ? 0.4 : 1.0, 1.0);
    if (size == 60 || size == 4096) share = 1;
    family.add({.problem = varied(family, lengths, size > 5000 ? 1 : 2, name_of(life)),
                .life = life,
                .count = count},
               share);
  }
}

}  // namespace

// A plan can be run again, run on other buffers, made again, and kept among many others.
FFT_CASES(usual, Unit_Fft_PlanReuse, "[plan]", reused_plans) {
  add_life(family, Lifecycle::again, 4);
  add_life(family, Lifecycle::moved, 1);
  add_life(family, Lifecycle::replan, 2);
  add_life(family, Lifecycle::many, 4);
  // Past the size of any likely table of plans, or count of runs between refreshes.
  family.add({.problem = family.placed({24}),
              .life = Lifecycle::many,
              .count = family.by_level(20, 70, 600)});
  family.add({.problem = family.placed({20}),
              .life = Lifecycle::again,
              .count = family.by_level(20, 260, 1024)});
}

// Transforms in different threads do not disturb each other.
FFT_CASES(usual, Unit_Fft_Threads, "[plan][threads]", concurrent_plans) {
  add_life(family, Lifecycle::threads, 3);
  add_life(family, Lifecycle::shared, 3);
  // Large ones, whose scratch memory a library would be tempted to keep.
  if (scope.level == Level::smoke) return;
  for (const Lifecycle life : {Lifecycle::threads, Lifecycle::shared})
    family.add_either_way({.problem = family.placed({1 << 19}), .life = life, .count = 2});
}

// A library may cut a transform into any number of parts for its own threads, beside other callers
// too.
FFT_CASES(usual, Unit_Fft_OwnThreads, "[plan][threads]", threaded_plans) {
  for (const Extents& lengths : size_classes(family.by_level(1000, 140000, 1 << 20))) {
    Random random = family.random("own-threads", product(lengths));
    Case c{varied(family, lengths, product(lengths) > 20000 ? 1 : random.between(1, 9),
                  "own-threads")};
    c.threads = random.pick(std::array{2, 3, 4, 7});
    if (product(lengths) < 60) continue;
    family.add_either_way(c);
    c.life = Lifecycle::threads;
    c.count = c.threads = 2;
    family.add(c, family.by_level(0.05, 0.15, 1.0));
  }
}

// The kernels that a library has for other processors are right too, where this host can execute
// them.
FFT_CASES(usual, Unit_Fft_OtherKernels, "[other-kernels]", kernel_samples) {
  std::vector<Extents> shapes = size_classes(family.by_level(64, 140000, 1 << 20));
  for (std::int64_t n = 3; n <= family.by_level(6, 130, 4096); ++n) shapes.push_back({n});
  for (const Extents& lengths : shapes) {
    const Problem problem = varied(
        family, lengths, family.random("kernels", product(lengths)).between(1, 3), "kernels");
    family.add_either_way({.problem = ending_on_a_boundary(problem), .edge = Edge::end});
  }
}

// A transform is complete when its own stream is, whatever the other streams are doing.
FFT_CASES(usual, Unit_Fft_Streams, "[plan][streams]", streamed_plans) {
  add_life(family, Lifecycle::streams, 3);
}

// Neither loading the runtime nor using it changes the caller's floating-point controls.
FFT_CASES(usual, Unit_Fft_FloatingPointState, "[fpstate]", floating_point_states) {
  family.add({.problem = family.problem({32}), .life = Lifecycle::loaded});
  for (const Extents& lengths : std::vector<Extents>{{32}, {149}, {12, 10}}) {
    family.add({.problem = family.placed(lengths), .life = Lifecycle::ftz});
  }
}

// A plan stays inside a work area of the size that it asked for, whatever that held before.
FFT_CASES(usual, Unit_Fft_WorkArea, "[plan][work-area]", work_areas) {
  add_life(family, Lifecycle::work_area, 1);
}

// A transform that was captured in a graph is right each time that is launched.
FFT_CASES(usual, Unit_Fft_Graphs, "[plan][graph]", graphs) {
  add_life(family, Lifecycle::graph, 1);
}

// Whichever algorithm a planner finds fastest is right too.
FFT_CASES(usual, Unit_Fft_MeasuringPlanners, "[plan][measure]", measured_plans) {
  // Measuring takes far longer than transforming, and longer still for a large prime.
  for (const Extents& lengths : size_classes(family.by_level(16, 1000, 20000))) {
    family.add({.problem = varied(family, lengths, 2, "measure"), .life = Lifecycle::measure});
    if (product(lengths) > family.by_level(2, 60, 256)) continue;
    family.add({.problem = varied(family, lengths, 2, "patient"), .life = Lifecycle::patient});
  }
}

}  // namespace mathcts::fft
