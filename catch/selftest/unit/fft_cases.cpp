// Seeded properties of ids, layouts and the families of cases.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <map>
#include <set>

#include "core/text.hpp"
#include "fft/buffer.hpp"
#include "mathcts/fft/embedding.hpp"
#include "mathcts/fft/families.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::fft {
namespace {

Cases everything(Level level, std::uint64_t seed) {
  Cases all;
  for (const Operation operation : {Operation::c2c, Operation::r2c, Operation::c2r}) {
    for (const Precision precision : {Precision::f32, Precision::f64}) {
      for (const auto family :
           {every_length, notable_lengths, shapes, batch_counts, fixed_strides, strided_layouts,
            random_layouts, offset_layouts, far_layouts, signals, poisoned_batches, reused_plans,
            concurrent_plans, streamed_plans, floating_point_states, misuses}) {
        std::ranges::copy(family({operation, precision, level, seed}), std::back_inserter(all));
      }
    }
  }
  return all;
}

/// Strides and a distance with no pattern at all, so that many of them overlap.
Problem wild_problem(Random& random) {
  Problem problem;
  problem.operation = random.pick(std::array{Operation::c2c, Operation::r2c});
  problem.lengths.resize(random.between(1, 3));
  for (std::int64_t& n : problem.lengths) n = random.between(1, 5);
  problem.batch = random.between(1, 3);
  for (const Side side : both_sides) {
    Layout& layout = problem.layout(side);
    layout = {Extents(problem.lengths.size()), random.between(1, 60), random.between(0, 5)};
    for (std::int64_t& stride : layout.strides) {
      stride = random.between(1, 12) << (random.one_in(8) ? 30 : 0);
    }
  }
  return problem;
}

/// Where each element starts, in real numbers, straight from the definition of a layout.
std::vector<std::int64_t> starts(const Problem& problem, Side side) {
  const Layout& layout = problem.layout(side);
  const Extents lengths = stored_lengths(problem, side);
  std::vector<std::int64_t> result;
  for (std::int64_t element = 0; element < product(lengths) * problem.batch; ++element) {
    std::int64_t place = layout.offset + (element / product(lengths) * layout.distance);
    std::int64_t rest = element;
    for (std::size_t axis = lengths.size(); axis-- > 0; rest /= lengths[axis]) {
      place += rest % lengths[axis] * layout.strides[axis];
    }
    result.push_back(place * (is_real(problem, side) ? 1 : 2));
  }
  return result;
}

TEST_CASE("Every id parses back to its case, and is safe in a shell") {
  const auto [level, seed] = GENERATE(values<std::pair<Level, std::uint64_t>>(
      {{Level::smoke, 0}, {Level::standard, 2}, {Level::standard, UINT64_MAX}, {Level::full, 3}}));
  std::vector<std::string> wrong;
  for (const Case& c : everything(level, seed)) {
    const std::string id = to_id(c);
    if (parse_id(id) != c || shell_word(id) != id) wrong.push_back(id);
  }
  CAPTURE(wrong);
  CHECK(wrong.empty());
}

TEST_CASE("A damaged id is refused, or means a valid case with a stable id") {
  const Cases cases = everything(Level::smoke, 1);
  Random random(1, "damage");
  int accepted = 0;
  for (int round = 0; round < 50000; ++round) {
    std::string id = to_id(random.pick(cases));
    id.replace(random.between(0, std::ssize(id) - 1), random.between(0, 2),
               random.pick(std::array{"", "/", "=", ",", "x", "-", "0", "7", ".5", ":",
                                      "99999999999", "\xff"}));
    std::optional<Case> c;
    try {
      c = parse_id(id);
    } catch (const Error& error) {
      REQUIRE(std::string_view(error.what()).starts_with("malformed case id"));
    }
    if (!c) continue;
    ++accepted;
    REQUIRE(parse_id(to_id(*c)) == *c);
  }
  CHECK(accepted > 1000);
}

TEST_CASE("An id may leave out its defaults, and each mistake in one is named") {
  CHECK(to_id(parse_id("fft/c2r/f64/6x8/batch=2/inplace/ostride=10,1")) ==
        "fft/c2r/f64/6x8/inplace/batch=2");
  for (const auto& [id, cause] : std::map<std::string, std::string>{
           {"fft/c2c/f32", "must start with"},
           {"fft/c2c/f128/8", "precision 'f128'"},
           {"fft/c2c/f32/0", "must be positive"},
           {"fft/c2c/f32/2x2x2x2", "rank"},
           {"fft/c2c/f32/99999999999999999999", "would overflow"},
           {"fft/c2c/f32/8/batch=9223372036854775807", "would overflow"},
           {"fft/c2c/f32/8/istride=9223372036854775807", "would overflow"},
           {"fft/c2c/f32/8/ooffset=9223372036854775807", "would overflow"},
           {"fft/c2c/f32/8/batch=2/odist=7", "two elements in one place"},
           {"fft/c2c/f32/4x4/istride=4", "one stride for each axis"},
           {"fft/r2c/f32/8/inverse", "always forward"},
           {"fft/r2c/f32/8/ioffset=0.5", "neither shifted"},
           {"fft/c2c/f32/8/inplace/outofplace", "given twice"},
           {"fft/c2c/f32/8/inplace/ioffset=1", "same address"},
           {"fft/c2c/f32/8/life=threads", "needs one count"},
           {"fft/c2c/f32/8/signal=poison", "several batches"},
       }) {
    CHECK_THROWS_WITH(parse_id(id), Catch::Matchers::ContainsSubstring(cause));
  }
}

TEST_CASE("A footprint is its layout's elements, and every one of them is watched") {
  Random random(1, "footprints");
  std::set<std::pair<bool, bool>> kinds;
  for (int round = 0; round < 5000; ++round) {
    const Problem problem = wild_problem(random);
    const Side side = random.pick(both_sides);
    const Footprint footprint(problem, side);
    const std::vector<std::int64_t> expected = starts(problem, side);
    std::vector<std::int64_t> visited;
    for_each_place(footprint.axes(), footprint.origin(),
                   [&](std::int64_t p) { visited.push_back(p); });
    REQUIRE(visited == expected);
    REQUIRE(footprint.end() == std::ranges::max(expected) + footprint.width());
    REQUIRE(footprint.overlaps_itself() ==
            (std::set(expected.begin(), expected.end()).size() < expected.size()));

    const std::vector<Stretch> watched = BufferShape({footprint}).extent().watched;
    REQUIRE(std::ranges::all_of(expected, [&](std::int64_t place) {
      return std::ranges::any_of(
          watched, [&](Stretch s) { return s.begin <= place - 1024 && place + 1024 < s.end; });
    }));
    kinds.emplace(footprint.overlaps_itself(), watched.size() > 1);
  }
  CHECK(kinds.size() == 4);
}

TEST_CASE("An embedding gives back the strides that it came from") {
  Random random(1, "embeddings");
  int found = 0;
  for (int round = 0; round < 5000; ++round) {
    const Problem problem = wild_problem(random);
    const auto embed = embedding<std::int64_t>(problem, Side::input);
    if (!embed || embed->size() == 1) continue;
    ++found;
    for (std::size_t axis = 1; axis < embed->size(); ++axis) {
      REQUIRE(problem.in.strides[axis - 1] == problem.in.strides[axis] * (*embed)[axis]);
      REQUIRE((*embed)[axis] >= problem.lengths[axis]);
    }
  }
  CHECK(found > 100);
}

TEST_CASE("Each level has the cases that it promises, whatever the seed") {
  const auto [level, seed, longest] =
      GENERATE(values<std::tuple<Level, std::uint64_t, std::int64_t>>({{Level::smoke, 4, 20},
                                                                       {Level::standard, 1, 1024},
                                                                       {Level::standard, 5, 1024},
                                                                       {Level::full, 6, 16384}}));
  std::map<std::string, Problem> problems;
  std::set<std::tuple<Operation, Direction, Precision, std::int64_t>> lengths;
  for (const Case& c : everything(level, seed)) {
    const Problem& p = c.problem;
    problems.emplace(to_id(c), p);
    if (p.lengths.size() == 1 && p.lengths[0] <= longest)
      lengths.emplace(p.operation, p.direction, p.precision, p.lengths[0]);
  }
  const auto count = [&problems](auto wanted) {
    return std::ranges::count_if(problems, [&](const auto& entry) { return wanted(entry.second); });
  };
  CHECK(std::ssize(lengths) == 8 * longest);
  CHECK(count([](const Problem& p) {
          return p.in.distance == 540000 || p.in.distance == 545000;
        }) == 16);
  if (level == Level::smoke) return;
  // With room for the cases that a runtime cannot express.
  CHECK(problems.size() >= 18000);
  CHECK(count([](const Problem& p) { return !is_packed(p); }) >= 4000);
  CHECK(count([](const Problem& p) { return p.lengths.size() > 1; }) >= 2500);
  CHECK(count([](const Problem& p) { return product(p.lengths) > 65536; }) >= 300);
}

}  // namespace
}  // namespace mathcts::fft
