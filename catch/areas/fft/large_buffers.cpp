#include "fft/large_buffers.hpp"

#include <algorithm>

#include "fft/stage.hpp"
#include "mathcts/resources.hpp"

namespace mathcts::fft {

bool is_plain(const Case& c) {
  return is_packed(c.problem) && c.edge == Edge::none &&
         std::ranges::all_of(both_sides, [&c](Side side) {
           return c.problem.layout(side).offset == 0 && !c.problem.layout(side).shifted;
         });
}

std::shared_ptr<void> claim_room(const Case& c, const Job& job, const Backend& backend) {
  const Problem& problem = c.problem;
  const auto data =
      static_cast<double>(Rows(problem, Side::input).bytes +
                          (problem.in_place() ? 0 : Rows(problem, Side::output).bytes));
  require_device_memory(is_plain(c) ? data : stage_bytes(problem).allocated, backend);
  const double buffers = is_plain(c) ? data : stage_bytes(problem).host - data;
  if (backend.capacity() != 0) return claim_host_memory(is_plain(c) ? 0 : buffers, job.advanced);
  // A CPU would take so long that it could not be told from a hang.
  if (product(problem.lengths) * problem.batch > (std::int64_t{1} << 28U))
    throw Unsupported("so many elements are only for a device");
  // A library's tables and scratch are as large again, and several times that for a large prime.
  return claim_host_memory(
      buffers + (data * (largest_prime_factor(problem.lengths.back()) > 127 ? 6 : 1)),
      job.advanced);
}

}  // namespace mathcts::fft
