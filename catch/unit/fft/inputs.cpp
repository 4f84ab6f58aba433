// What a plan is given: signals, NaN, its own output and bad arguments.
#include "family.hpp"

namespace mathcts::fft {

// Accuracy does not depend on the shape of the input or on its scale.
FFT_CASES(usual, Unit_Fft_Signals, "[signal]", signals) {
  for (const Signal signal : {Signal::impulse, Signal::tone, Signal::constant, Signal::zero,
                              Signal::huge, Signal::tiny, Signal::subnormal}) {
    // Each rounding among subnormals loses whole bits, so only short transforms keep enough.
    const std::int64_t largest =
        signal == Signal::subnormal ? 256 : family.by_level(256, 140000, 1 << 20);
    for (const Extents& lengths : size_classes(largest)) {
      const std::int64_t size = product(lengths);
      const double share = size == 16 ? 1 : family.by_level(0.1, size > 20000 ? 0.25 : 1.0, 1.0);
      family.add({varied(family, lengths, size > 5000 ? 1 : 2, name_of(signal)), signal}, share);
    }
  }
  // The chirp of the largest cases, at sizes that any runtime can take.
  family.add({.problem = family.problem({360}, 7), .life = Lifecycle::chirp});
  family.add(
      {.problem = family.problem({6, 9, 10}, 2, Placement::in_place), .life = Lifecycle::chirp});
}

// A NaN spoils its own batch and no other.
FFT_CASES(usual, Unit_Fft_PoisonedBatch, "[batch][poison]", poisoned_batches) {
  for (const Extents& lengths : size_classes(family.by_level(64, 20000, 140000))) {
    family.add({varied(family, lengths, 3, "poison"), Signal::poison});
    if (product(lengths) > 1000) continue;
    family.add({varied(family, lengths, 34, "poison-many"), Signal::poison});
  }
  const Nesting interleaved{.order = {0, 1}};
  for (const std::int64_t n : {4, 15, 64}) {
    family.add({nested(family.problem({n}, 8), interleaved, interleaved), Signal::poison});
  }
}

// The opposite transform undoes a transform, and the two together convolve.
FFT_CASES(usual, Unit_Fft_Chains, "[round-trip][convolution]", chains) {
  for (const Extents& lengths : size_classes(family.by_level(60, 20000, 1 << 20))) {
    family.add(
        {.problem = varied(family, lengths, 2, "round-trip"), .life = Lifecycle::round_trip});
    if (scope.operation == Operation::c2r || product(lengths) > family.by_level(60, 1000, 5003))
      continue;
    family.add({.problem = varied(family, lengths, 1, "convolve"), .life = Lifecycle::convolve});
  }
}

// An invalid argument gets the documented error, and the runtime goes on working.
FFT_CASES(usual, Unit_Fft_InvalidArguments, "[errors]", misuses) {
  for (const Extents& lengths : std::vector<Extents>{{16}, {6, 8}}) {
    for (const Misuse misuse :
         {Misuse::zero_length, Misuse::negative_length, Misuse::zero_batch, Misuse::negative_batch,
          Misuse::negative_rank, Misuse::excess_rank, Misuse::bad_type, Misuse::destroyed_plan,
          Misuse::prime_length, Misuse::other_shape, Misuse::both_real}) {
      family.add({.problem = family.problem(lengths, 2), .misuse = misuse});
    }
  }
  if (scope.operation == Operation::c2r) {
    family.add({.problem = family.problem({6, 8}), .misuse = Misuse::keep_input});
  }
}

}  // namespace mathcts::fft
