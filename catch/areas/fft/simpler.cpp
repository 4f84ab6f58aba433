#include "fft/area.hpp"
#include "mathcts/area.hpp"

namespace mathcts::fft {
namespace {

/// The case with another problem, in which strides and distances that were packed are packed again.
Case reshaped(Case c, Problem problem) {
  for (const Side side : both_sides) {
    const Layout& old = c.problem.layout(side);
    const Layout was = packed_layout(c.problem, side);
    const Layout is = packed_layout(problem, side);
    Layout& layout = problem.layout(side);
    if (old.strides == was.strides) layout.strides = is.strides;
    if ((old.distance == was.distance && old.outer_distances == was.outer_distances) ||
        old.outer_distances.size() != is.outer_distances.size()) {
      layout.distance = is.distance;
      layout.outer_distances = is.outer_distances;
    }
  }
  c.problem = std::move(problem);
  return c;
}

void add_smaller_shapes(const Case& c, std::vector<Case>& all) {
  const auto rank = std::ssize(c.problem.lengths);
  for (std::ptrdiff_t axis = 0; rank > 1 && axis < rank; ++axis) {
    Problem p = c.problem;
    for (Extents* list : {&p.lengths, &p.in.strides, &p.out.strides})
      list->erase(list->begin() + axis);
    if (!p.kinds.empty()) p.kinds.erase(p.kinds.begin() + axis);
    all.push_back(reshaped(c, p));
  }
  for (std::ptrdiff_t axis = 0; axis < rank; ++axis) {
    for (const std::int64_t n : numbers_below(c.problem.lengths[axis])) {
      if (n == 0) continue;
      Problem p = c.problem;
      p.lengths[axis] = n;
      all.push_back(reshaped(c, p));
      // A distance may matter only as it stands to a length, so the two also fall together.
      for (const Side side : both_sides) {
        Problem closer = p;
        closer.layout(side).distance -= c.problem.lengths[axis] - n;
        all.push_back(reshaped(c, closer));
      }
    }
  }
}

void add_fewer_options(const Case& c, std::vector<Case>& all) {
  const auto add = [&](auto change) {
    Case other = c;
    change(other.problem);
    all.push_back(reshaped(c, other.problem));
  };
  all.push_back({c.problem, Signal::random, Lifecycle::once, 1, c.misuse});
  all.push_back({c.problem, Signal::random, c.life, c.count, c.misuse, c.edge, c.threads});
  all.push_back({c.problem, c.signal, Lifecycle::once, 1, c.misuse, c.edge, c.threads});
  all.emplace_back(c).edge = Edge::none;
  all.emplace_back(c).threads = 0;
  add([](Problem& p) { p = packed(p); });
  add([](Problem& p) {
    set_batch(p, {1});
    p.batch_shape.clear();
  });
  add([](Problem& p) { p.batch_shape.clear(); });
  add([](Problem& p) { p.placement = Placement::out_of_place; });
  add([](Problem& p) {
    p.direction = p.operation == Operation::c2c ? Direction::forward : p.direction;
  });
  add([](Problem& p) { p.callbacks = Callbacks::none; });
  add([](Problem& p) { p.full_spectrum = false; });
  add([](Problem& p) {
    p.scale = 1;
    p.normalised = false;
  });
  // In place, the two sides are valid only together.
  for (const std::vector<Side>& sides :
       {std::vector{Side::input, Side::output}, {Side::input}, {Side::output}}) {
    const auto add_on_sides = [&](auto change) {
      add([&](Problem& p) {
        for (const Side side : sides) change(p.layout(side), packed_layout(p, side));
      });
    };
    add_on_sides([](Layout& layout, const Layout& plain) { layout = plain; });
    add_on_sides([](Layout& layout, const Layout& plain) { layout.strides = plain.strides; });
    add_on_sides([](Layout& layout, const Layout& plain) { layout.distance = plain.distance; });
    add_on_sides([](Layout& layout, const Layout& /*plain*/) {
      layout.offset = 0;
      layout.shifted = false;
    });
    add_on_sides([](Layout& layout, const Layout& /*plain*/) { layout.planar = false; });
  }
}

void add_lower_numbers(Case c, std::vector<Case>& all) {
  if (c.problem.batch_shape.empty()) add_lowered(all, c, c.problem.batch);
  for (const std::int64_t count : numbers_below(c.count))
    all.emplace_back(c).count = static_cast<int>(count);
  for (const Side side : both_sides) {
    Layout& layout = c.problem.layout(side);
    const Layout plain = packed_layout(c.problem, side);
    add_lowered(all, c, layout.offset);
    // A packed layout is as simple as any.
    if (layout.distance != plain.distance) add_lowered(all, c, layout.distance);
    if (layout.strides == plain.strides) continue;
    for (std::int64_t& stride : layout.strides) add_lowered(all, c, stride);
  }
}

}  // namespace

// Sizes come first: with an option gone, a fault may show only by luck, and then at no smaller
// size.
std::vector<Case> simpler_cases(const Case& c) {
  std::vector<Case> all;
  add_smaller_shapes(c, all);
  add_fewer_options(c, all);
  add_lower_numbers(c, all);
  return all;
}

}  // namespace mathcts::fft
