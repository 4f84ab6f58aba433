#include "core/host.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/utsname.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <optional>
#include <vector>

#include "core/lock_file.hpp"
#include "core/text.hpp"
#include "mathcts/errors.hpp"
#include "mathcts/resources.hpp"

namespace mathcts {
namespace {

namespace fs = std::filesystem;

/// What follows the key and its separator on the first line that starts with it.
std::string field(const fs::path& file, std::string_view key) {
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    if (!line.starts_with(key)) continue;
    const std::size_t start = line.find_first_not_of(" \t:=\"", key.size());
    if (start == std::string::npos) return {};
    return line.substr(start, line.find('"', start) - start);
  }
  return {};
}

std::optional<std::uint64_t> number(const fs::path& file, std::string_view key = "",
                                    std::size_t word = 0) {
  const auto words = split(field(file, key), " ");
  return word < words.size() ? parse_number<std::uint64_t>(words[word]) : std::nullopt;
}

/// This process's control group and its ancestors, in either version of the hierarchy.
std::vector<fs::path> control_groups(const std::string& controller) {
  std::vector<fs::path> groups;
  std::ifstream in("/proc/self/cgroup");
  for (std::string line; std::getline(in, line);) {
    const auto parts = split(line, ":");
    if (parts.size() < 3) continue;
    if (!parts[1].empty() && std::ranges::count(split(parts[1], ","), controller) == 0) continue;
    groups.push_back(fs::path("/sys/fs/cgroup") / parts[1]);
    for (const auto& step : fs::path(parts[2]).relative_path()) {
      groups.push_back(groups.back() / step);
    }
  }
  return groups;
}

std::optional<std::uint64_t> memory_limit(const fs::path& group) {
  const auto limit = number(group / "memory.max");
  return limit ? limit : number(group / "memory.limit_in_bytes");
}

/// The system itself needs some, so not even an idle machine has all of its memory to give.
double capacity_for_cases() { return 0.9 * static_cast<double>(memory_capacity()); }

}  // namespace

Host this_host() {
  utsname system{};
  uname(&system);
  const std::string cpu = field("/proc/cpuinfo", "model name");
  return {.name = system.nodename,
          .system = field("/etc/os-release", "PRETTY_NAME"),
          .kernel = fmt::format("{} {}", system.sysname, system.release),
          .architecture = system.machine,
          .cpu = cpu.empty() ? system.machine : cpu,
          .cpu_vendor = field("/proc/cpuinfo", "vendor_id"),
          .cores = usable_cores(),
          .memory = memory_capacity()};
}

int usable_cores() {
  cpu_set_t mask;
  std::uint64_t cores = 1;
  if (sched_getaffinity(0, sizeof mask, &mask) == 0) {
    cores = static_cast<std::uint64_t>(CPU_COUNT(&mask));
  }
  for (const fs::path& group : control_groups("cpu")) {
    auto quota = number(group / "cpu.max");
    auto period = number(group / "cpu.max", "", 1);
    if (!quota) {
      quota = number(group / "cpu.cfs_quota_us");
      period = number(group / "cpu.cfs_period_us");
    }
    if (quota && period && *period > 0) cores = std::min(cores, (*quota + *period - 1) / *period);
  }
  return std::max(1, static_cast<int>(cores));
}

bool processor_has(std::string_view feature) {
  static const std::vector<std::string> flags = split(field("/proc/cpuinfo", "flags"), " ");
  return std::ranges::count(flags, feature) != 0;
}

std::uint64_t memory_capacity() {
  std::uint64_t bytes = number("/proc/meminfo", "MemTotal").value_or(UINT64_MAX / 1024) * 1024;
  for (const fs::path& group : control_groups("memory")) {
    bytes = std::min(bytes, memory_limit(group).value_or(bytes));
  }
  rlimit address_space{};
  if (getrlimit(RLIMIT_AS, &address_space) == 0) {
    bytes = std::min<std::uint64_t>(bytes, address_space.rlim_cur);
  }
  return bytes;
}

std::uint64_t memory_available() {
  std::uint64_t bytes = number("/proc/meminfo", "MemAvailable").value_or(UINT64_MAX / 1024) * 1024;
  for (const fs::path& group : control_groups("memory")) {
    // The page cache counts against a group too, but the kernel gives that back.
    auto held = number(group / "memory.stat", "anon ");
    if (!held) held = number(group / "memory.stat", "total_rss ");
    if (const auto limit = memory_limit(group); limit && held) {
      bytes = std::min(bytes, *limit - std::min(*limit, *held));
    }
  }
  return bytes;
}

void require_host_memory(double bytes) {
  if (bytes < 0x1p26) return;  // Not worth the files that asking would read.
  const double capacity = capacity_for_cases();
  if (bytes > capacity) {
    throw TooLarge(fmt::format("needs {} of host memory, and this machine can give {}",
                               in_bytes(bytes), in_bytes(capacity)));
  }
  if (const auto available = static_cast<double>(memory_available()); bytes > available) {
    throw Busy(fmt::format("needs {} of host memory, and other programs leave {}", in_bytes(bytes),
                           in_bytes(available)));
  }
}

std::shared_ptr<void> claim_host_memory(double bytes, const std::function<void(double)>& waiting) {
  std::shared_ptr<Descriptor> file;
  if (bytes >= 0x1p28 && bytes <= capacity_for_cases()) {
    // Each core may have a case. Half of the memory is theirs, and a larger case takes it alone.
    const bool shares = bytes <= capacity_for_cases() / 2 / usable_cores();
    file = std::make_shared<Descriptor>(lock_file("memory"));
    for (int seconds = 0; !lock(*file, shares ? LOCK_SH : LOCK_EX, 1); ++seconds) {
      if (seconds == 3600) throw Busy("other cases have held the host's memory for an hour");
      if (waiting) waiting(0);
    }
  }
  require_host_memory(bytes);
  return file;
}

}  // namespace mathcts
