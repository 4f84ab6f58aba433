#include "mathcts/area.hpp"
#include "matmul/area.hpp"

namespace mathcts::matmul {

std::vector<Case> simpler_cases(const Case& c) {
  std::vector<Case> all;
  if (c.probe) return all;
  Case lower = c;
  for (std::int64_t* size : {&lower.batch, &lower.m, &lower.n, &lower.k})
    add_lowered(all, lower, *size);

  const Case plain;
  const auto reset = [&](auto... members) {
    ((all.emplace_back(c).*members = plain.*members), ...);
  };
  reset(&Case::algorithms, &Case::storage, &Case::mode, &Case::row_major, &Case::trans_a,
        &Case::trans_b, &Case::alpha, &Case::beta, &Case::device_scalars, &Case::broadcast,
        &Case::scaling, &Case::bias, &Case::auxiliary, &Case::activation, &Case::amax,
        &Case::workspace, &Case::edge, &Case::threads, &Case::input);
  for (const Part part : matrices) {
    Storage& s = lower.storage[part];
    all.emplace_back(c).storage[part] = {};
    for (std::int64_t* number : {&s.pad, &s.offset, &s.gap}) add_lowered(all, lower, *number);
  }
  add_lowered(all, lower, lower.threads);
  return all;
}

}  // namespace mathcts::matmul
