#include "math/block.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <cstring>

#include "math/estimate.hpp"

namespace mathcts::math {
namespace {

// A vector's type decides which registers carry it, so each width needs code of its own.
#define DEFINE_APPLY(name, bytes, attributes)                                   \
  attributes void name(void* function, Block& values) {                         \
    using Vector __attribute__((vector_size(bytes))) = double;                  \
    for (std::size_t i = 0; i < values.size(); i += (bytes) / sizeof(double)) { \
      Vector v;                                                                 \
      std::memcpy(&v, &values[i], sizeof v);                                    \
      v = reinterpret_cast<Vector (*)(Vector)>(function)(v);                    \
      std::memcpy(&values[i], &v, sizeof v);                                    \
    }                                                                           \
  }

struct Width {
  int lanes = 0;
  const char* suffix = "";
  void (*apply)(void*, Block&) = nullptr;
};

#if defined(__x86_64__)
DEFINE_APPLY(apply_8, 64, __attribute__((target("avx512f"))))
DEFINE_APPLY(apply_4, 32, __attribute__((target("avx2"))))

Width widest() {
  if (__builtin_cpu_supports("avx512f")) return {8, "avx512f", apply_8};
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return {4, "avx2", apply_4};
  return {};
}
#else
DEFINE_APPLY(apply_2, 16, )
Width widest() { return {2, "advsimd", apply_2}; }
#endif

}  // namespace

BlockFunction::BlockFunction(std::string_view name) : scalar_(estimator_of<double>(name)) {
  static void* const sleef = dlopen("libsleef.so.3", RTLD_NOW | RTLD_LOCAL);
  // SLEEF's forms of these do not hold over all of f32's range, and are slower than scalars.
  if (sleef == nullptr || name == "lgamma" || name == "tgamma") return;
  if (name == "sincos") name = "sin";
  if (name == "sincos_cos") name = "cos";
  const Width width = widest();
  const std::string symbol =
      fmt::format("Sleef_{}d{}_u{}{}", name, width.lanes, name == "erfc" ? 15 : 10, width.suffix);
  vector_ = dlsym(sleef, symbol.c_str());
  apply_ = width.apply;
}

void BlockFunction::operator()(Block& values) const {
  if (vector_ != nullptr) {
    apply_(vector_, values);
  } else {
    for (double& x : values) x = scalar_(x, 0);
  }
}

}  // namespace mathcts::math
