// Ranges and their work-groups.
#include <fmt/format.h>

#include <numeric>

#include "opencl/probe.hpp"

namespace mathcts::ocl {

/// Each item adds its work-group's sizes and its place in that, so one that runs twice shows.
const std::string_view range_body = R"(ulong place = 0;
  ulong mark = 1;
  for (uint d = get_work_dim(); d-- > 0;) {
    place = place * get_global_size(d) + get_global_id(d);
    if (in[0]) mark = mark << 20 | get_local_size(d) << 10 ^ get_local_id(d);
  }
  out[place] += mark;)";

/// The sum folds in halves, rounded up, so any size will do.
const std::string_view reduction_body = R"(local T* sums = (local T*)scratch;
  const size_t own = get_local_id(0);
  sums[own] = LOAD(in[i]);
  for (size_t left = get_local_size(0); left > 1;) {
    const size_t kept = (left + 1) / 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (own + kept < left) sums[own] += sums[own + kept];
    left = kept;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[i] = BITS(sums[0]);)";

namespace {

std::uint64_t mark_of(const Case& c, std::size_t place) {
  Range id;
  for (const std::size_t size : c.global) {
    id.push_back(place % size);
    place /= size;
  }
  std::uint64_t mark = 1;
  for (std::size_t d = c.local.size(); d-- > 0;) {
    const std::size_t own = id[d] % c.local[d];
    mark = mark << 20U | ((std::min(c.local[d], c.global[d] - (id[d] - own)) << 10U) ^ own);
  }
  return mark;
}

}  // namespace

std::string range_options(const Probe& probe) {
  // OpenCL 3.0, 3.2.1: only a program built for OpenCL C 2.0 or later has non-uniform groups.
  if (probe.c.variant == "default") return "";
  if (probe.claims.version < 20) throw Unsupported("it needs OpenCL 2.0");
  return fmt::format("-cl-std=CL{}.0{}", probe.claims.version >= 30 ? 3 : 2,
                     probe.c.variant == "uniform" ? " -cl-uniform-work-group-size" : "");
}

bool is_uniform(const Case& c) {
  return std::equal(c.local.begin(), c.local.end(), c.global.begin(),
                    [](std::size_t local, std::size_t global) { return global % local == 0; });
}

void probe_range(Probe& probe) {
  const Case& c = probe.c;
  const std::string options = range_options(probe);
  const bool allowed = is_uniform(c) || (c.variant == "newest" && probe.claims.non_uniform_groups);

  const std::size_t items =
      std::accumulate(c.global.begin(), c.global.end(), std::size_t{1}, std::multiplies{});
  // With room for items that a range rounded up would add.
  Words expected((8 * items) + (std::size_t{1} << 16U));
  Launched launched = probe.backend.run({.source = probe.source(range_body),
                                         .options = options,
                                         .global = c.global,
                                         .local = c.local,
                                         .input = {c.local.empty() ? 0U : 1U},
                                         .output = expected});
  const bool ran = launched.launch_status.empty();
  if (!allowed && launched.launch_status == "CL_INVALID_WORK_GROUP_SIZE")
    launched.launch_status.clear();
  const Words got = Probe::output_of(launched);
  if (ran && !allowed)
    probe.seen.breach("range-accepted",
                      "the kernel ran, where the call should give CL_INVALID_WORK_GROUP_SIZE");
  for (std::size_t place = 0; ran && place < items; ++place) expected[place] = mark_of(c, place);
  probe.expect(expected, got,
               [](std::size_t place) { return fmt::format("the mark of item {}", place); });
}

void probe_reduction(Probe& probe) {
  constexpr std::size_t groups = 5;
  const std::size_t size = probe.c.local.front();
  Launch launch{.source = probe.source(reduction_body),
                .global = {groups * size},
                .local = {size},
                .input = {},
                .output = Words(groups * size)};
  Words expected;
  for (std::size_t group = 0; group < groups; ++group) {
    // Whole numbers, whose sum is exact in any order.
    double sum = 0;
    for (std::size_t i = 0; i < size; ++i) {
      const auto term = static_cast<double>(
          probe.random.between(1, static_cast<std::int64_t>((std::size_t{1} << 24U) / size)));
      launch.input.push_back(probe.format.bits_of(term));
      sum += term;
    }
    expected.insert(expected.end(), size, probe.format.bits_of(sum));
  }
  probe.expect(expected, Probe::output_of(probe.backend.run(launch)), [size](std::size_t i) {
    return fmt::format("the sum that item {} of group {} saw", i % size, i / size);
  });
}

}  // namespace mathcts::ocl
