// Lengths, shapes and batch counts, in packed layouts.
#include "family.hpp"

namespace mathcts::fft {
namespace {

constexpr std::int64_t longest = std::int64_t{1} << 20U;

std::int64_t nearest_prime(std::int64_t n, std::int64_t step) {
  while (largest_prime_factor(n) != n) n += step;
  return n;
}

Extents powers_of(std::int64_t base) {
  Extents powers;
  for (std::int64_t n = base; n <= longest; n *= base) powers.push_back(n);
  return powers;
}

/// Libraries change algorithm where a transform outgrows registers, shared memory or a cache, and
/// those sizes are powers of two or simple multiples of them.
Extents threshold_neighbours() {
  Extents lengths;
  for (const std::int64_t n : powers_of(2)) {
    if (n < 1024) continue;
    lengths.insert(lengths.end(), {n - 1, n + 1, n - 2, n + 2, n / 4 * 3, n / 8 * 5, n / 8 * 7,
                                   nearest_prime(n, -1), nearest_prime(n, 1)});
  }
  std::erase_if(lengths, [](std::int64_t n) { return n > longest; });
  return lengths;
}

Extents mixed_radices() {
  return {1155,   1200,   1331,      1536,      1920,      2000,   2197,   2310,   2520,
          3000,   3600,   4410,      4913,      5040,      6000,   6859,   10000,  12167,
          14641,  15015,  127 * 127, 127 * 128, 131 * 128, 20000,  24000,  28561,  30030,
          44100,  48000,  55440,     251 * 257, 67500,     72000,  86400,  88200,  96000,
          100000, 161051, 176400,    192000,    362880,    371293, 510510, 720720, 1000000};
}

/// Long transforms cost the most, so each is tried in fewer of its eight kinds and precisions.
double share_of_long(std::int64_t n) {
  const double budget = largest_prime_factor(n) > 127 ? 66000 : 200000;
  return budget / static_cast<double>(n);
}

}  // namespace

// A library picks an algorithm for each length, so any one length can be wrong by itself.
FFT_CASES(usual, Unit_Fft_EveryLength, "[length]", every_length) {
  const std::int64_t both_ways = family.by_level(20, 512, 1024);
  for (std::int64_t n = 1; n <= both_ways; ++n) {
    // Single and batched transforms take different code, so one placement has each.
    Random random = family.random("every-length", n);
    const Placement batched = random.pick(both_placements);
    for (const Placement placement : both_placements) {
      family.add(family.problem({n}, placement == batched ? random.between(2, 3) : 1, placement));
    }
  }
  for (std::int64_t n = both_ways + 1; n <= family.by_level(1024, 16384, 16384); ++n) {
    const std::int64_t batch = n <= 1024 && family.random("every-length", n).one_in(2) ? 2 : 1;
    family.add(family.placed({n}, batch), family.by_level(0.005, n <= 1024 ? 1 : 0.004, 1.0));
  }
}

// Long transforms are right: powers, mixed radices, primes, and both sides of each threshold.
FFT_CASES(usual, Unit_Fft_LongLengths, "[length][large]", notable_lengths) {
  const std::int64_t limit = family.by_level<std::int64_t>(70000, longest, longest);
  const auto add = [&](std::int64_t n, double smoke, double standard) {
    if (n <= 1024 || n > limit) return;
    const Problem chosen = family.placed({n});
    // Whatever the sample leaves out, each length stays in one operation and precision.
    const std::uint64_t owner = mix(scope.seed + static_cast<std::uint64_t>(n)) % 6;
    const bool owned = owner == (2 * static_cast<std::uint64_t>(scope.operation)) +
                                    static_cast<std::uint64_t>(scope.precision);
    family.add(chosen, family.by_level(smoke, owned ? 1.0 : standard, 1.0));
    if (scope.level != Level::full) return;
    for (const Placement placement : both_placements) family.add(family.problem({n}, 2, placement));
  };
  for (const std::int64_t n : powers_of(2)) add(n, n == 4096 || n == 65536 ? 1 : 0, 1);
  for (const std::int64_t base : {3, 5, 7}) {
    for (const std::int64_t n : powers_of(base)) add(n, 0.05, share_of_long(n));
  }
  for (const std::int64_t n : mixed_radices()) add(n, 0.02, share_of_long(n));
  for (const std::int64_t n : threshold_neighbours()) add(n, 0.02, share_of_long(n));
}

// Each axis of a transform of rank 2 or 3 keeps its own length, even when that is 1.
FFT_CASES(usual, Unit_Fft_Shapes, "[shape]", shapes) {
  const auto add = [&family](const Extents& lengths, double share) {
    const std::int64_t batch =
        family.random("shape-batch", product(lengths)).pick(Extents{1, 1, 3});
    family.add(family.placed(lengths, product(lengths) > 65536 ? 1 : batch), share);
  };
  const Extents sides{1, 2, 3, 4, 5, 7, 8, 12, 16, 17, 27, 32, 50, 64, 81, 100, 128, 131, 256};
  for (const std::int64_t a : sides) {
    for (const std::int64_t b : sides) add({a, b}, family.by_level(0.02, 0.35, 1.0));
  }
  const Extents edges{1, 2, 3, 4, 6, 7, 8, 13, 16, 25, 32};
  for (const std::int64_t a : edges) {
    for (const std::int64_t b : edges) {
      for (const std::int64_t c : edges) add({a, b, c}, family.by_level(0.004, 0.07, 1.0));
    }
  }
  for (const Extents& lengths : std::vector<Extents>{
           {1, 1}, {1, 6}, {6, 1}, {5, 8}, {1, 1, 1}, {1, 4, 6}, {4, 1, 6}, {4, 6, 1}, {3, 4, 5}}) {
    add(lengths, 1);
  }
  for (const Extents& lengths : std::vector<Extents>{{2, 40000},
                                                     {40000, 2},
                                                     {3, 32768},
                                                     {8192, 9},
                                                     {257, 263},
                                                     {200, 336},
                                                     {256, 512},
                                                     {480, 640},
                                                     {1024, 1024},
                                                     {2, 3, 16384},
                                                     {4099, 4, 5},
                                                     {3, 8192, 3},
                                                     {41, 43, 47},
                                                     {64, 32, 48},
                                                     {64, 64, 64},
                                                     {100, 60, 36},
                                                     {128, 128, 64}}) {
    add(lengths, family.by_level(0.0, 150000 / static_cast<double>(product(lengths)), 1.0));
  }
}

// Every batch is transformed, the last partial group of them too.
FFT_CASES(usual, Unit_Fft_BatchCounts, "[batch]", batch_counts) {
  Extents counts{4, 5, 6, 7, 10, 11, 12, 13, 24, 48, 100, 1000, 10000};
  for (std::int64_t n = 8; n <= 65536; n *= 2) counts.insert(counts.end(), {n - 1, n, n + 1});
  const std::vector<Extents> shapes{{1},    {2},    {3},      {4},      {8},   {15},
                                    {16},   {37},   {64},     {100},    {256}, {1024},
                                    {2, 2}, {4, 6}, {16, 16}, {2, 3, 4}};
  for (const std::int64_t batch : counts) {
    std::vector<Extents> fitting = shapes;
    std::erase_if(fitting, [&](const Extents& shape) {
      return product(shape) * batch > family.by_level(20000, 270000, 4200000);
    });
    if (fitting.empty()) continue;
    if (scope.level != Level::smoke) {
      family.add(family.placed(family.random("batch", batch).pick(fitting), batch));
    }
    for (const Extents& shape : fitting) {
      family.add(family.placed(shape, batch), family.by_level(0.02, 0.06, 1.0));
    }
  }
}

// Past 2^24 an index no longer fits an f32, and libraries take another pass over the data.
FFT_CASES(usual, Unit_Fft_HugeSizes, "[huge][exclusive]", huge_sizes) {
  if (scope.level == Level::smoke) return;
  constexpr std::int64_t top = std::int64_t{1} << 24U;
  std::size_t turn = scope.seed + (2 * static_cast<std::size_t>(scope.operation)) +
                     static_cast<std::size_t>(scope.precision);
  // At `standard` each is tried in one of every so many of the six operations and precisions.
  const auto add = [&](const Problem& problem, std::size_t one_in) {
    if (++turn % one_in == 0 || scope.level == Level::full)
      family.add_either_way({.problem = problem, .life = Lifecycle::chirp});
  };
  add(family.placed({top}), 2);
  add(family.placed({family.random("past").pick(
          Extents{top / 4 * 5, top / 8 * 9, 17280000, 17210368, 20155392})}),
      1);
  add(family.placed({2 * top}), 3);
  for (const std::int64_t n : {top / 2, top / 16 * 15, nearest_prime(top / 4, 1), top + 2})
    add(family.placed({n}), 6);
  if (scope.level == Level::full) add(family.placed({nearest_prime(top, 1)}), 1);

  const Nesting gapped{.order = {}, .stride = 2};
  const Nesting interleaved{.order = {0, 1}};
  add(nested(family.problem({top / 8 * 9}), gapped, {}), 2);
  add(nested(family.problem({top / 8 * 9}), {}, gapped), 3);
  add(nested(family.problem({top / 16 * 17}, 2), interleaved, interleaved), 3);

  for (const Extents& lengths : std::vector<Extents>{
           {4096, 4608}, {3, 6 * longest}, {20000, 1000}, {256, 270, 288}, {7, 3000, 1024}})
    add(family.placed(lengths), 3);
}

// A transform, or a batch, may have more elements than 32 bits can count.
FFT_CASES(usual, Unit_Fft_Vast, "[vast][index64][exclusive]", vast_sizes) {
  const auto add = [&family](const Extents& lengths, std::int64_t batch,
                             Placement placement = Placement::in_place) {
    family.add({.problem = family.problem(lengths, batch, placement), .life = Lifecycle::chirp});
  };
  if (scope.level != Level::full) return;
  constexpr std::int64_t one = 1;
  add({256}, (one << 23U) + 3,
      scope.precision == Precision::f32 ? Placement::out_of_place : Placement::in_place);
  if (scope.precision == Precision::f64) return;
  add({5 * (one << 29U)}, 1);
  add({9 * (one << 29U)}, 1);
  add({1024}, (one << 22U) + 3);
  add({65610, 65536}, 1);
}

}  // namespace mathcts::fft
