#include "supervision/device_lock.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include <chrono>
#include <thread>

#include "core/lock_file.hpp"
#include "mathcts/hash.hpp"

namespace mathcts {
namespace {

constexpr double longest_delay_of_tests = 60;

Descriptor gpu_lock_file(const Target& target) {
  const Device& device = target.description.device;
  const std::string& place = device.pci.empty() ? target.name : device.pci;
  return lock_file(
      fmt::format("gpu-{:016x}", hash_text(0, device.uuid.empty() ? place : device.uuid)));
}

}  // namespace

DeviceLock DeviceLock::share(const Target& target) {
  DeviceLock held;
  held.host_ = lock_file("host");
  if (target.is_gpu()) held.gpu_ = gpu_lock_file(target);
  lock(held.host_, LOCK_SH, longest_delay_of_tests);
  lock(held.gpu_, LOCK_SH, longest_delay_of_tests);
  return held;
}

std::optional<DeviceLock> DeviceLock::take(const Target& target, double seconds) {
  // A benchmark takes the lock for each case. This pause lets in a test that has been waiting.
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
  DeviceLock held;
  Descriptor& file = target.is_gpu() ? held.gpu_ : held.host_;
  file = target.is_gpu() ? gpu_lock_file(target) : lock_file("host");
  if (!lock(file, LOCK_EX, seconds)) return std::nullopt;
  return held;
}

}  // namespace mathcts
