#include "core/lock_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <chrono>
#include <thread>

namespace mathcts {

Descriptor lock_file(const std::string& name) {
  std::error_code failed;
  const fs::path path = fs::temp_directory_path(failed) / fmt::format("mathcts-{}.lock", name);
  if (failed) return {};
  // Linux refuses O_CREAT on another user's file in a shared folder, even if it is there already.
  constexpr int flags = O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
  if (Descriptor made(open(path.c_str(), flags | O_CREAT | O_EXCL, 0444)); made) {
    fchmod(made.get(), 0444);
    return made;
  }
  return Descriptor(open(path.c_str(), flags));
}

bool lock(const Descriptor& file, int kind, double seconds) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  while (file && flock(file.get(), kind | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    if (std::chrono::steady_clock::now() >= end) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

}  // namespace mathcts
