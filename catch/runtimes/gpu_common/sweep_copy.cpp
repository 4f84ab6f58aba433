// Compiled once for each of CUDA and HIP.
#include "sweep_copy.hpp"

#include <atomic>

#include "gpu_api.hpp"
#include "short_copy.hpp"

namespace mathcts::gpu {
namespace {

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

}  // namespace

void copy_sweep(const Stream& stream, std::span<std::uint32_t> host, std::uint32_t* device) {
  write_out_or_copy(claim(stream, host, device), host, [&] {
    stream.copy_back(host.data(), device, host.size_bytes());
    stream.wait();
  });
}

}  // namespace mathcts::gpu
