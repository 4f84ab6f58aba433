// Where the elements lie: strides, distances and offsets.
#include <algorithm>
#include <numeric>

#include "family.hpp"

namespace mathcts::fft {
namespace {

using Order = std::vector<std::size_t>;

Order row_major(std::size_t rank) {
  Order order(rank + 1);
  std::iota(order.rbegin(), order.rend(), 0);
  return order;
}

Order interleaved(std::size_t rank) {
  Order order = row_major(rank);
  std::rotate(order.begin(), order.end() - 1, order.end());
  return order;
}

bool can_nest_in_place(const Problem& problem, const Nesting& nesting) {
  return problem.operation == Operation::c2c || nesting.order.empty() ||
         nesting.order.front() == problem.lengths.size();
}

/// Adds the nesting on the input, on the output, on both, and in place.
void add_each_way(Family& family, const Extents& lengths, std::int64_t batch,
                  const Nesting& nesting, double share) {
  const Problem apart = family.problem(lengths, batch);
  family.add(nested(apart, nesting, {}), share);
  family.add(nested(apart, {}, nesting), share);
  family.add(nested(apart, nesting, nesting), share);
  const Problem together = family.problem(lengths, batch, Placement::in_place);
  if (can_nest_in_place(together, nesting)) family.add(nested(together, nesting, {}), share);
}

void add_patterns(Family& family, const Extents& lengths, double share) {
  const std::size_t rank = lengths.size();
  const std::vector<Nesting> patterns{
      {.order = {}, .padding = 1},
      {.order = {}, .padding = 4},
      {.order = {}, .slack = 1},
      {.order = {}, .stride = 2},
      {.order = {}, .stride = 3, .padding = 2, .slack = 5},
      {.order = interleaved(rank)},
      {.order = interleaved(rank), .stride = 2, .padding = 1},
  };
  for (const Nesting& nesting : patterns) add_each_way(family, lengths, 3, nesting, share);

  Order order = row_major(rank);
  std::ranges::sort(order);
  for (bool more = rank > 1; more; more = std::ranges::next_permutation(order).found) {
    add_each_way(family, lengths, 2, {.order = order}, share / static_cast<double>(rank));
  }
}

/// Each short length has a kernel of its own, which may touch one element too many. One spare
/// element after each row is the gap that shows it, and is also how rows are padded for R2C.
void add_short_lengths(Family& family) {
  const Nesting spare{.order = {}, .padding = 1};
  const Nesting apart{.order = {}, .stride = 2};
  for (std::int64_t n = 1; n <= family.by_level(7, 64, 512); ++n) {
    const Problem problem = family.problem({n}, 3);
    family.add(nested(problem, {}, spare));
    const auto& [in, out] = family.random("short", n)
                                .pick(std::array{std::pair{spare, Nesting{}},
                                                 std::pair{spare, spare}, std::pair{apart, apart}});
    family.add(nested(problem, in, out));
  }
}

/// Strides and interleaved batch counts on both sides of the sizes at which kernels change.
void add_stride_thresholds(Family& family) {
  Extents strides{2, 3, 4, 5, 6, 7, 10, 12, 100, 1000};
  for (std::int64_t n = 8; n <= 65536; n *= 2) strides.insert(strides.end(), {n - 1, n, n + 1});
  for (const std::int64_t stride : strides) {
    Random random = family.random("stride", stride);
    Extents lengths{2, 5, 8, 16, 30, 64, 128, 243};
    std::erase_if(lengths, [stride](std::int64_t n) { return n * stride > 350000; });
    for (int draw = 0; draw < family.by_level(1, 1, 6); ++draw) {
      const Problem problem = family.problem({random.pick(lengths)}, random.between(1, 2));
      const Nesting wide{.order = {}, .stride = stride};
      // Each stride meets each side in each kind. Only the smoke level samples them.
      family.add(nested(problem, wide, draw % 2 == 0 ? wide : Nesting{}),
                 family.by_level(0.05, 1.0, 1.0));
      add_each_way(family, problem.lengths, problem.batch, wide, family.by_level(0.0, 0.06, 1.0));
      add_each_way(family, problem.lengths, stride, {.order = interleaved(1)},
                   family.by_level(0.0, stride > 2000 ? 0.03 : 0.1, 1.0));
    }
  }
}

Nesting random_nesting(Random& random, std::size_t rank, bool last_axis_fastest) {
  Nesting nesting{.order = row_major(rank)};
  if (random.one_in(3)) {
    const std::int64_t fixed = last_axis_fastest ? 1 : 0;
    for (std::int64_t i = std::ssize(nesting.order) - 1; i > fixed; --i) {
      std::iter_swap(nesting.order.begin() + i, nesting.order.begin() + random.between(fixed, i));
    }
  }
  if (random.one_in(2)) nesting.stride = random.between(2, 5);
  if (random.one_in(2)) nesting.padding = random.between(1, 7);
  if (random.one_in(2)) nesting.slack = random.between(1, 33);
  return nesting;
}

/// In place, both sides start at the complex element `in`.
Problem with_offsets(Problem problem, std::int64_t in, std::int64_t out) {
  problem.in.offset = in;
  problem.out.offset = out;
  if (problem.in_place()) {
    for (const Side side : both_sides) {
      problem.layout(side).offset = is_real(problem, side) ? 2 * in : in;
    }
  }
  return problem;
}

/// Moves both sides on by one real number.
Problem shifted(Problem problem) {
  for (const Side side : both_sides) {
    if (is_real(problem, side)) {
      ++problem.layout(side).offset;
    } else {
      problem.layout(side).shifted = true;
    }
  }
  return problem;
}

}  // namespace

// A fixed list of strided shapes is right, at every level and with every seed.
FFT_CASES(usual, Unit_Fft_FixedStrides, "[stride][fixed]", fixed_strides) {
  struct Shape {
    Extents lengths;
    Extents strides;
    std::int64_t distance;
  };
  const std::vector<Shape> shapes{
      {{64}, {2}, 140},
      {{64}, {1}, 80},
      {{15}, {2}, 40},
      {{8192}, {2}, 17000},
      {{24000}, {2}, 50000},
      {{20, 30}, {80, 2}, 1700},
      {{40, 30}, {80, 2}, 3600},
      {{20, 30}, {40, 1}, 1000},
      {{40, 30}, {40, 1}, 2000},
      {{64, 64}, {130, 2}, 8400},
      {{64, 64, 64}, {8400, 130, 2}, 540000},
      {{2, 3, 4}, {40, 10, 2}, 100},
      {{30, 40, 50}, {3000, 60, 1}, 100000},
      // As the other cube, for runtimes in which each stride must be a multiple of the next.
      {{64, 64, 64}, {8450, 130, 2}, 545000},
  };
  for (const Shape& shape : shapes) {
    Problem problem = family.problem(shape.lengths, 2);
    problem.in = problem.out = {.strides = shape.strides, .distance = shape.distance};
    family.add(problem);
  }
}

// Elements may lie apart, permuted or interleaved in memory, and nothing between them is touched.
FFT_CASES(usual, Unit_Fft_Strided, "[stride]", strided_layouts) {
  for (const Extents& lengths : std::vector<Extents>{{8}, {4, 6}}) add_patterns(family, lengths, 1);
  const double share = family.by_level(0.0, 0.2, 1.0);
  for (const Extents& lengths : std::vector<Extents>{
           {1},    {2},      {3},      {15},      {32},      {97},      {100},
           {256},  {263},    {1024},   {2187},    {4096},    {1, 9},    {9, 1},
           {5, 7}, {16, 32}, {30, 17}, {2, 3, 4}, {5, 1, 6}, {8, 8, 8}, {7, 10, 9}}) {
    add_patterns(family, lengths, share);
  }
  for (const Extents& lengths :
       std::vector<Extents>{{8192}, {10007}, {16384}, {25000}, {70000}, {128, 180}, {24, 32, 30}}) {
    add_patterns(family, lengths, share * share);
  }
  add_short_lengths(family);
  add_stride_thresholds(family);
}

// The input's layout and the output's are independent.
FFT_CASES(usual, Unit_Fft_RandomLayouts, "[stride][random]", random_layouts) {
  for (std::int64_t draw = 0; draw < family.by_level(10, 150, 3000); ++draw) {
    Random random = family.random("layout", draw);
    const auto rank = static_cast<std::size_t>(random.between(1, 3));
    Extents lengths(rank);
    for (std::int64_t& n : lengths) n = random.between(1, std::array{600, 48, 16}.at(rank - 1));
    const std::int64_t batch = random.between(1, 6);
    const Problem problem = family.problem(
        lengths, batch, random.one_in(3) ? Placement::in_place : Placement::out_of_place);

    const bool in_rows = problem.in_place() && problem.operation != Operation::c2c;
    const Nesting in = random_nesting(random, rank, in_rows);
    const Nesting out = random_nesting(random, rank, in_rows);
    const std::int64_t in_offset = 2 * random.between(0, 9);
    const std::int64_t out_offset = 2 * random.between(0, 9);
    family.add(with_offsets(nested(problem, in, out), in_offset, out_offset));
  }
}

// Data needs no more alignment than the runtime asks for.
FFT_CASES(usual, Unit_Fft_Offsets, "[alignment]", offset_layouts) {
  const std::vector<std::pair<std::int64_t, std::int64_t>> offsets{{1, 0}, {0, 1}, {1, 1}, {2, 2},
                                                                   {3, 6}, {6, 3}, {4, 8}};
  for (const Extents& lengths : size_classes(family.by_level(64, 20000, 140000))) {
    const double share = lengths == Extents{16} ? 1 : family.by_level(0.05, 0.2, 1.0);
    for (const Placement placement : both_placements) {
      const Problem problem = family.problem(lengths, 2, placement);
      for (const auto& [in, out] : offsets) {
        if (in > 0 || !problem.in_place()) family.add(with_offsets(problem, in, out), share);
      }
      family.add(shifted(problem), 2 * share);
    }
  }
}

// Nothing is loaded from before a buffer or after it, even if the value is never used.
FFT_CASES(usual, Unit_Fft_PageEdges, "[edge]", page_edges) {
  std::vector<Extents> shapes = size_classes(family.by_level(64, 20000, 1 << 20));
  for (std::int64_t n = 3; n <= family.by_level(6, 40, 1024); ++n) shapes.push_back({n});
  for (const Extents& lengths : shapes) {
    const std::int64_t batch = family.random("edge", product(lengths)).between(1, 3);
    const Problem problem = varied(family, lengths, batch, "edge");
    family.add_either_way({.problem = ending_on_a_boundary(problem), .edge = Edge::end});
    family.add({.problem = problem, .edge = Edge::start}, 0.2);
  }
}

// Elements may lie further apart than 32 bits can count.
FFT_CASES(usual, Unit_Fft_FarApart, "[stride][index64][exclusive]", far_layouts) {
  // Each reaches past a 32-bit count of bytes or of elements, signed or unsigned, in a few pages.
  // The widest come first, so that a device can go on using one allocation.
  for (const unsigned bits : {32U, 31U, 30U, 29U}) {
    const std::int64_t far = (std::int64_t{1} << bits) + 64;
    if (bits != 31 && scope.level == Level::smoke) continue;
    for (const Side side : both_sides) {
      Problem batches = family.problem({16}, 3);
      batches.layout(side).distance = far / 2;
      family.add(batches);

      Problem elements = family.problem({9});
      elements.layout(side).strides = {far / (stored_lengths(elements, side).back() - 1)};
      family.add(elements);

      Problem rows = family.problem({3, 8});
      rows.layout(side).strides = {far / 2, 1};
      family.add(rows);

      Problem pair = family.problem({12}, 2);
      pair.layout(side).distance = far;
      family.add(pair);
    }
  }
}

}  // namespace mathcts::fft
