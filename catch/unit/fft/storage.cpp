// Ways to store the data that only some runtimes have.
#include "family.hpp"

namespace mathcts::fft {
namespace {

/// Every pairing of planar with interleaved that has a planar side.
void add_pairings(Family& family, Problem problem, double share) {
  for (const auto& [in, out] : {std::pair{true, true}, {true, false}, {false, true}}) {
    problem.in.planar = in;
    problem.out.planar = out;
    const bool possible = !(in && is_real(problem, Side::input)) &&
                          !(out && is_real(problem, Side::output)) &&
                          (in == out || !problem.in_place());
    if (possible) family.add(problem, share);
  }
}

/// Bit 0 of `axes` reverses the batch, and the next bits the transform's axes.
Layout reversed(Layout layout, std::int64_t axes) {
  if (axes % 2 != 0) layout.distance *= -1;
  for (std::int64_t& stride : layout.strides) {
    axes /= 2;
    if (axes % 2 != 0) stride *= -1;
  }
  return layout;
}

}  // namespace

// Real and imaginary parts may be in buffers of their own, on either side.
FFT_CASES(usual, Unit_Fft_Planar, "[planar]", planar_layouts) {
  const Nesting gapped{.order = {}, .stride = 2, .padding = 1, .slack = 3};
  for (const Extents& lengths : size_classes(family.by_level(64, 140000, 1 << 20))) {
    const std::int64_t size = product(lengths);
    const double share = size == 16 ? 1 : family.by_level(0.1, size > 20000 ? 0.3 : 1.0, 1.0);
    for (const Placement placement : both_placements) {
      const Problem problem = family.problem(lengths, size > 5000 ? 1 : 3, placement);
      add_pairings(family, problem, share);
      add_pairings(family, nested(problem, gapped, {.order = {}, .padding = 3}), share / 2);
    }
  }
  for (std::int64_t n = 1; n <= family.by_level(4, 64, 1024); ++n)
    add_pairings(family, family.problem({n}, 2), family.by_level(1.0, 0.4, 1.0));
}

// So they may in each of the fixed strided shapes.
FFT_CASES(usual, Unit_Fft_FixedPlanar, "[stride][fixed][planar]", fixed_planar) {
  for (const Case& c : fixed_strides(scope)) {
    if (c.problem.direction == family.problem({1}).direction) add_pairings(family, c.problem, 1);
  }
}

// Any axis may run backwards in memory.
FFT_CASES(usual, Unit_Fft_NegativeStrides, "[stride][negative]", backward_layouts) {
  for (const Extents& lengths : size_classes(family.by_level(64, 20000, 140000))) {
    for (int draw = 0; draw < family.by_level(1, 3, 12); ++draw) {
      Random random = family.random("backward", (100 * product(lengths)) + draw);
      Problem problem = varied(family, lengths, 2, "backward");
      const std::int64_t all = (std::int64_t{2} << lengths.size()) - 1;
      std::int64_t in = random.between(0, all);
      std::int64_t out = random.between(in == 0 ? 1 : 0, all);
      // In place the rows of both sides must start together, so a real one runs forwards.
      if (problem.in_place()) in = out = random.between(1, is_half_real(problem) ? all / 2 : all);
      problem.in = reversed(problem.in, in);
      problem.out = reversed(problem.out, out);
      family.add(problem);
    }
  }
}

// A batch may have several axes, each with its own distance.
FFT_CASES(usual, Unit_Fft_BatchShapes, "[batch][batch-shape]", batch_shapes) {
  for (const Extents& lengths : size_classes(family.by_level(16, 5000, 20000))) {
    for (const Extents& shape : std::vector<Extents>{{2, 3}, {3, 1, 2}, {2, 2, 3, 2}}) {
      Problem problem = family.placed(lengths, product(shape));
      set_batch(problem, shape);
      problem = packed(problem);
      const double share = family.by_level(0.3, 0.5, 1.0);
      family.add(problem, share);
      // So that no two axes can be taken for one.
      for (const Side side : both_sides) {
        std::int64_t spread = 1;
        Extents& outer = problem.layout(side).outer_distances;
        for (std::size_t axis = outer.size(); axis-- > 0;)
          outer[axis] *= spread *= side == Side::input || problem.in_place() ? 2 : 3;
      }
      family.add(problem, share);
    }
  }
}

// A real transform may store both halves of its spectrum.
FFT_CASES(real, Unit_Fft_FullSpectrum, "[full-spectrum]", full_spectra) {
  std::vector<Extents> shapes = size_classes(family.by_level(64, 20000, 1 << 20));
  for (std::int64_t n = 3; n <= family.by_level(4, 50, 512); ++n) shapes.push_back({n});
  for (const Extents& lengths : shapes) {
    Problem problem = family.problem(lengths, 1 + (lengths.back() % 3));
    problem.full_spectrum = true;
    family.add(packed(problem));
    family.add(nested(problem, {.order = {}, .padding = 2}, {.order = {}, .padding = 1}),
               family.by_level(0.2, 0.3, 1.0));
  }
}

}  // namespace mathcts::fft
