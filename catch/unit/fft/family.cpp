#include "family.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace mathcts::fft {
namespace {

Layout nest(const Problem& problem, Side side, const Nesting& nesting) {
  Extents counts = stored_lengths(problem, side);
  counts.insert(counts.begin(), problem.batch);
  std::vector<std::size_t> order = nesting.order;
  if (order.empty()) {
    for (std::size_t axis = counts.size(); axis-- > 0;) order.push_back(axis);
  }
  Extents steps(counts.size());
  std::int64_t step = nesting.stride;
  for (const std::size_t axis : order) {
    if (axis == order.back()) step += nesting.slack;
    steps[axis] = step;
    step *= counts[axis] + nesting.padding;
  }
  return {.strides = Extents(steps.begin() + 1, steps.end()),
          .distance = steps.front(),
          .planar = problem.layout(side).planar};
}

}  // namespace

Problem Family::problem(Extents lengths, std::int64_t batch, Placement placement) const {
  const bool inverse = scope_.operation == Operation::c2r;
  return packed({.operation = scope_.operation,
                 .direction = inverse ? Direction::inverse : Direction::forward,
                 .precision = scope_.precision,
                 .lengths = std::move(lengths),
                 .batch = batch,
                 .placement = placement,
                 .in = {},
                 .out = {}});
}

Problem Family::placed(const Extents& lengths, std::int64_t batch) const {
  const std::string key = fmt::format("placement/{}", fmt::join(lengths, "x"));
  return problem(lengths, batch, random(key, batch).pick(both_placements));
}

void Family::add(Case c, double share) {
  const auto offer = [&] {
    std::string id = to_id(c);
    if (sampled(scope_.seed, id, share) && ids_.insert(std::move(id)).second) cases_.push_back(c);
  };
  offer();
  if (c.problem.operation == Operation::c2c) {
    c.problem.direction = Direction::inverse;
    offer();
  }
}

void Family::add_either_way(Case c) {
  if (scope_.level == Level::full) return add(c);
  if (c.problem.operation == Operation::c2c && sampled(scope_.seed, to_id(c), 0.5))
    c.problem.direction = Direction::inverse;
  if (ids_.insert(to_id(c)).second) cases_.push_back(c);
}

Random Family::random(std::string_view key, std::int64_t number) const {
  return {scope_.seed, fmt::format("{}/{}/{}/{}", name_of(scope_.operation),
                                   name_of(scope_.precision), key, number)};
}

Problem nested(Problem problem, const Nesting& in, const Nesting& out) {
  if (!problem.in_place()) {
    problem.in = nest(problem, Side::input, in);
    problem.out = nest(problem, Side::output, out);
    return problem;
  }
  const Side complex = is_real(problem, Side::input) ? Side::output : Side::input;
  const Side other = complex == Side::input ? Side::output : Side::input;
  problem.layout(other) = problem.layout(complex) = nest(problem, complex, in);
  if (is_half_real(problem)) {
    Layout& real = problem.layout(other);
    real.distance *= 2;
    for (std::size_t axis = 0; axis + 1 < real.strides.size(); ++axis) real.strides[axis] *= 2;
  }
  return problem;
}

Problem varied(const Family& family, const Extents& lengths, std::int64_t batch,
               std::string_view key) {
  Random random = family.random(key, product(lengths));
  const Problem problem = family.problem(lengths, batch, random.pick(both_placements));
  const Nesting gapped{.order = {}, .stride = random.between(1, 2), .padding = 2};
  return random.one_in(3) ? nested(problem, gapped, gapped) : problem;
}

Problem ending_on_a_boundary(Problem problem) {
  const auto reals = [&problem](Side side) { return is_real(problem, side) ? 1 : 2; };
  std::array<std::int64_t, 2> ends{};
  for (const Side side : both_sides) {
    const Extents lengths = stored_lengths(problem, side);
    std::int64_t last = (problem.batch - 1) * problem.layout(side).distance;
    for (std::size_t axis = 0; axis < lengths.size(); ++axis)
      last += (lengths[axis] - 1) * problem.layout(side).strides[axis];
    ends.at(static_cast<std::size_t>(side)) = (last + 1) * reals(side);
  }
  if (problem.in_place()) ends.fill(std::max(ends[0], ends[1]));
  const auto period = static_cast<std::int64_t>(256 / bytes_of(problem.precision));
  for (const Side side : both_sides)
    problem.layout(side).offset =
        (period - (ends.at(static_cast<std::size_t>(side)) % period)) % period / reals(side);
  return problem;
}

std::vector<Extents> size_classes(std::int64_t largest) {
  std::vector<Extents> shapes{{1},       {2},          {7},         {16},    {60},     {131},
                              {256},     {1000},       {4096},      {5003},  {16384},  {19683},
                              {65537},   {131072},     {1048576},   {6, 10}, {31, 64}, {300, 256},
                              {4, 6, 5}, {16, 17, 18}, {48, 40, 36}};
  std::erase_if(shapes, [largest](const Extents& shape) { return product(shape) > largest; });
  return shapes;
}

}  // namespace mathcts::fft
