// Transforms that only some runtimes have.
#include "family.hpp"

namespace mathcts::fft {

// A callback is called for each element, with its offset and the user data.
FFT_CASES(usual, Unit_Fft_Callbacks, "[callback]", callbacks) {
  for (const Extents& lengths : size_classes(family.by_level(16, 140000, 1 << 20))) {
    for (const Callbacks which : {Callbacks::load, Callbacks::store, Callbacks::both}) {
      Problem problem = varied(family, lengths, product(lengths) > 5000 ? 1 : 3, name_of(which));
      problem.callbacks = which;
      // Each of these is a kernel to link.
      family.add(problem, product(lengths) == 16 ? 1 : family.by_level(0.0, 0.25, 1.0));
    }
  }
}

// So it is in each of the fixed strided shapes.
FFT_CASES(usual, Unit_Fft_FixedCallbacks, "[stride][fixed][callback]", fixed_callbacks) {
  for (Case c : fixed_strides(scope)) {
    c.problem.callbacks = Callbacks::both;
    if (c.problem.direction == family.problem({1}).direction) family.add(c);
  }
}

// The output is multiplied by the caller's factor, or by the runtime's own.
FFT_CASES(usual, Unit_Fft_Scales, "[scale]", scales) {
  for (const Extents& lengths : size_classes(family.by_level(60, 140000, 1 << 20))) {
    const double share = product(lengths) == 60 ? 1 : family.by_level(0.1, 0.5, 1.0);
    Problem problem = varied(family, lengths, product(lengths) > 5000 ? 1 : 2, "scale");
    problem.normalised = true;
    family.add(problem, share);
    problem.normalised = false;
    // The last is no float, so it shows a factor that is rounded to one.
    problem.scale = family.random("scale", product(lengths)).pick(std::array{0.375, -3.0, 0.1239});
    family.add(problem, share);
  }
}

// Each DCT and DST is right, along any axis.
FFT_CASES(r2r, Unit_Fft_Kinds, "[kind]", r2r_kinds) {
  const auto add = [&family](Problem problem, std::vector<Kind> kinds, double share) {
    for (std::size_t axis = 0; axis < kinds.size(); ++axis) {
      if (kinds[axis] == Kind::dct1 && problem.lengths[axis] == 1) return;
    }
    problem.kinds = std::move(kinds);
    family.add(problem, share);
  };
  const auto count = std::ssize(names(Kind{}));
  for (std::int64_t number = 0; number < count; ++number) {
    const auto kind = static_cast<Kind>(number);
    for (std::int64_t n = 1; n <= family.by_level(5, 70, 2048); ++n)
      add(family.placed({n}, 1 + (n % 2)), {kind}, 1);
    for (const Extents& lengths : size_classes(family.by_level(60, 20000, 140000))) {
      const Problem problem =
          varied(family, lengths, product(lengths) > 5000 ? 1 : 2, name_of(kind));
      std::vector kinds(lengths.size(), kind);
      add(problem, kinds, family.by_level(0.3, 1.0, 1.0));
      Random random = family.random(name_of(kind), product(lengths));
      for (std::size_t axis = 1; axis < kinds.size(); ++axis)
        kinds[axis] = static_cast<Kind>(random.between(0, count - 1));
      if (kinds.size() > 1) add(problem, kinds, 1);
    }
  }
}

// The 16-bit types are as accurate as the others, in their own units.
FFT_CASES(halves, Unit_Fft_HalfLengths, "[length][half]", half_lengths) {
  std::vector<Extents> shapes{{1, 1}, {2, 8}, {16, 1}, {32, 64}, {4, 2, 8}, {16, 32, 8},
                              {3},    {12},   {60},    {131},    {6, 10}};
  for (std::int64_t n = 1; n <= family.by_level(256, 1 << 18, 1 << 22); n *= 2)
    shapes.push_back({n});
  for (const Extents& lengths : shapes) {
    for (const Placement placement : both_placements) {
      const std::int64_t batch =
          product(lengths) > 8192 || placement == Placement::in_place ? 1 : 5;
      family.add(family.problem(lengths, batch, placement), family.by_level(0.3, 1.0, 1.0));
    }
  }
  for (const Signal signal : {Signal::impulse, Signal::tone, Signal::constant, Signal::zero,
                              Signal::huge, Signal::poison}) {
    for (const std::int64_t n : {8, 256, 4096})
      family.add({family.placed({n}, 2), signal}, family.by_level(0.2, 1.0, 1.0));
  }
}

// They take strides too, even when there is only one element to transform.
FFT_CASES(halves, Unit_Fft_HalfLayouts, "[stride][half]", half_layouts) {
  // A transform of one element does no arithmetic, and so has code of its own.
  for (const Extents& lengths :
       std::vector<Extents>{{1}, {1, 1}, {4, 1}, {1, 1, 1}, {2}, {16}, {1024}, {8, 16}}) {
    const double share = family.by_level(0.04, lengths == Extents{1} ? 1 : 0.15, 1.0);
    for (const std::int64_t batch : {1, 2, 7, 40, 1100}) {
      if (batch * product(lengths) > 50000) continue;
      for (const Nesting& nesting : std::vector<Nesting>{{.order = {}, .stride = 2},
                                                         {.order = {}, .stride = 3, .slack = 1},
                                                         {.order = {}, .padding = 1},
                                                         {.order = {}, .padding = 3}}) {
        const Problem apart = family.problem(lengths, batch);
        family.add(nested(apart, nesting, {}), share);
        family.add(nested(apart, {}, nesting), share);
        family.add(nested(apart, nesting, nesting), share);
        family.add(nested(family.problem(lengths, batch, Placement::in_place), nesting, {}), share);
      }
    }
  }
}

}  // namespace mathcts::fft
