#include <algorithm>

#include "blas/area.hpp"
#include "mathcts/area.hpp"
#include "mathcts/blas/routine.hpp"

namespace mathcts::blas {
namespace {

void add_smaller_sizes(const Case& c, std::vector<Case>& all) {
  for (const Size size : c.about().declared->sizes) {
    for (const std::int64_t value : numbers_below(c.*size)) {
      all.emplace_back(c).*size = value;
      if (c.at.empty()) continue;
      // A place may matter only as it stands to the end, so the two also fall together.
      Case closer = all.back();
      for (std::int64_t& place : closer.at) place -= c.*size - value;
      all.push_back(closer);
    }
  }
}

void add_fewer_options(const Case& c, std::vector<Case>& all) {
  const Case plain;
  const auto reset = [&](auto... members) {
    ((all.emplace_back(c).*members = plain.*members), ...);
  };
  reset(&Case::storage, &Case::batch, &Case::row_major, &Case::op_a, &Case::op_b, &Case::right,
        &Case::upper, &Case::unit, &Case::alpha, &Case::beta, &Case::each, &Case::scale, &Case::at,
        &Case::in, &Case::spread, &Case::edge, &Case::int64, &Case::threads, &Case::callers,
        &Case::streams);
  for (std::size_t i = 0; i < c.storage.size(); ++i) {
    all.emplace_back(c).storage.at(i) = {};
    all.emplace_back(c).storage.at(i).shared = false;
    all.emplace_back(c).storage.at(i).inc = std::abs(c.storage.at(i).inc);
  }
  Case whole = c;
  whole.input =
      c.about().form == Form::solve && c.input != Input::integers ? Input::random : Input::integers;
  all.push_back(whole);
  whole.at.clear();
  all.push_back(whole);
}

void add_lower_numbers(Case c, std::vector<Case>& all) {
  for (std::int64_t* number : {&c.batch, &c.kl, &c.ku}) add_lowered(all, c, *number);
  for (const auto count : {&Case::threads, &Case::callers, &Case::streams}) {
    for (const std::int64_t fewer : numbers_below(c.*count))
      all.emplace_back(c).*count = static_cast<int>(fewer);
  }
  for (Storage& s : c.storage) {
    for (std::int64_t* number : {&s.inc, &s.pad, &s.offset, &s.gap}) add_lowered(all, c, *number);
  }
  for (std::int64_t& place : c.at) add_lowered(all, c, place);
}

}  // namespace

// Sizes come first: with an option gone, a fault may show only by luck, and then at no smaller
// size.
std::vector<Case> simpler_cases(const Case& c) {
  std::vector<Case> all;
  add_smaller_sizes(c, all);
  add_fewer_options(c, all);
  add_lower_numbers(c, all);
  // A size of 0 has a path of its own in a library, even where alpha or another size is 0 already.
  std::erase_if(all, [&c](const Case& other) {
    return std::ranges::any_of(std::array{&Case::m, &Case::n, &Case::k, &Case::batch},
                               [&](Size size) { return other.*size == 0 && c.*size != 0; });
  });
  return all;
}

}  // namespace mathcts::blas
