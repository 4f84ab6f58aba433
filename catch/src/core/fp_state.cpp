#include "mathcts/fp_state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace mathcts {
namespace {

struct Field {
  std::string_view name;
  std::uint64_t mask;
};

#if defined(__x86_64__)

// MXCSR without its flags in the low half, and the x87 control word in the high half.
constexpr std::uint64_t flush_bits = 0x8040;
constexpr std::array fields{
    Field{"flush-to-zero", 0x8000},
    Field{"denormals-are-zero", 0x40},
    Field{"the rounding mode", 0xc0000006000},
    Field{"the x87 precision", 0x30000000000},
    Field{"the exception traps", 0x3f00001f80},
};

std::uint64_t read_controls() {
  std::uint16_t x87 = 0;
  __asm__ volatile("fnstcw %0" : "=m"(x87));
  return (_mm_getcsr() & 0xffc0U) | (std::uint64_t{x87} << 32U);
}

void set_flush_bits() { _mm_setcsr(_mm_getcsr() | flush_bits); }

#elif defined(__aarch64__)

// FPCR.
constexpr std::uint64_t flush_bits = 0x1000000;
constexpr std::array fields{
    Field{"flush-to-zero", 0x1080000},
    Field{"the rounding mode", 0xc00000},
    Field{"default-NaN mode", 0x2000000},
    Field{"the exception traps", 0x9f00},
};

std::uint64_t read_controls() {
  std::uint64_t fpcr = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(fpcr));
  return fpcr;
}

void set_flush_bits() { __asm__ volatile("msr fpcr, %0" : : "r"(read_controls() | flush_bits)); }

#else

constexpr std::uint64_t flush_bits = 0;
constexpr std::array fields{Field{"the rounding mode", ~std::uint64_t{0}}};
std::uint64_t read_controls() { return static_cast<std::uint64_t>(std::fegetround()); }
void set_flush_bits() {}

#endif

}  // namespace

SavedFpState::SavedFpState() : controls_(read_controls()) { std::fegetenv(&environment_); }

SavedFpState::~SavedFpState() { std::fesetenv(&environment_); }

std::string SavedFpState::change() const {
  const std::uint64_t now = read_controls();
  std::vector<std::string_view> changed;
  for (const Field& field : fields) {
    if (((now ^ controls_) & field.mask) != 0) changed.push_back(field.name);
  }
  if (changed.empty()) return {};
  return fmt::format("changed {}; the floating-point controls are {:#x}, and should still be {:#x}",
                     fmt::join(changed, " and "), now, controls_);
}

bool turn_on_flush_to_zero() {
  set_flush_bits();
  return flush_bits != 0;
}

}  // namespace mathcts
