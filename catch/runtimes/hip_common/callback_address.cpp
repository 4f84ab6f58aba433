#include "callback_address.hpp"

#include "gpu.hpp"

namespace mathcts::gpu {

void* callback_address(const Gpu& gpu, int number) {
  void* address = nullptr;
  const auto memory = gpu.allocate(sizeof address);
  static_cast<void>(gpu.usable());  // That clears any error which planning has left behind.
  launch_find_callback(number, memory->handle());
  check_launch();
  memory->download(0, std::as_writable_bytes(std::span(&address, 1)));
  return address;
}

}  // namespace mathcts::gpu
