#include "mathcts/adapter.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "core/load_kind.hpp"
#include "core/text.hpp"

namespace mathcts {

std::string load_kind() {
  const char* kind = std::getenv(load_kind_variable);
  return kind == nullptr ? "" : kind;
}

void warn_of_mismatch(Description& about, std::string_view library, const std::string& built,
                      const std::string& loaded) {
  if (built != loaded)
    about.warnings.push_back(
        fmt::format("built against {} {}, but loaded {}", library, built, loaded));
}

std::string version_in(const std::string& text) {
  for (std::size_t start = text.find_first_of("0123456789"); start != std::string::npos;) {
    const std::size_t end = text.find_first_not_of("0123456789.", start);
    std::string number = text.substr(start, end - start);
    while (number.back() == '.') number.pop_back();
    if (number.find('.') != std::string::npos) return number;
    start = text.find_first_of("0123456789", end);
  }
  return "0";
}

std::string dotted(int code, int major) {
  return fmt::format("{}.{}.{}", code / major, code % major / 100, code % 100);
}

void require_device_memory(double bytes, const Backend& backend) {
  const auto capacity = static_cast<double>(backend.capacity());
  if (capacity > 0 && bytes > capacity) {
    throw TooLarge(fmt::format("needs {} of device memory, and this device can give {}",
                               in_bytes(bytes), in_bytes(capacity)));
  }
}

std::string gpu_uuid(std::span<const std::byte> bytes) {
  std::string text = "GPU";
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (i == 0 || i == 4 || i == 6 || i == 8 || i == 10) text += '-';
    text += fmt::format("{:02x}", static_cast<unsigned>(bytes[i]));
  }
  return text;
}

}  // namespace mathcts
