// Compiled once for each of CUDA and HIP.
#include "sweep_copy.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "gpu_api.hpp"
#include "kernels/progression.hpp"
#include "mathcts/hash.hpp"
#include "mathcts/vector_widths.hpp"

namespace mathcts::gpu {
namespace {

/// The device is under test, so one in so many of its claims is held against a copy.
constexpr std::uint32_t claims_per_audit = 32;

std::optional<Progression> claim([[maybe_unused]] const Stream& stream,
                                 [[maybe_unused]] std::span<std::uint32_t> host,
                                 [[maybe_unused]] std::uint32_t* device) {
#ifdef MATHCTS_HAS_RECHECK
  static std::atomic<std::uint32_t> labels = 0;
  const std::uint32_t label = ++labels;
  auto* answer = reinterpret_cast<Progression*>(device + host.size());
  queue_progression_test(device, static_cast<unsigned>(host.size()), label, answer,
                         stream.as<void*>());
  const Status status = GPU(GetLastError)();
  if (means_no_code(status)) return std::nullopt;
  check(status, "launching a kernel");
  stream.copy_back(host.data(), answer, sizeof(Progression));
  stream.wait();
  const Progression said{host[0], host[1], host[2], host[3]};
  if (said.seen == label && said.broken != label) return said;
#endif
  return std::nullopt;
}

MATHCTS_FOR_EACH_VECTOR_WIDTH void write_out(std::span<std::uint32_t> words, Progression said) {
  for (std::uint32_t& word : words) word = std::exchange(said.first, said.first + said.step);
}

}  // namespace

void copy_sweep(const Stream& stream, std::span<std::uint32_t> host, std::uint32_t* device) {
  std::optional<Progression> said = claim(stream, host, device);
  if (said && mix(said->seen) % claims_per_audit != 0) return write_out(host, *said);
  stream.copy_back(host.data(), device, host.size_bytes());
  stream.wait();
  const auto follows = [&said](std::uint32_t word) {
    return word == std::exchange(said->first, said->first + said->step);
  };
  if (said && !std::ranges::all_of(host, follows))
    throw VendorError("the device said that some results rise by equal steps, and they do not");
}

}  // namespace mathcts::gpu
