// What the GPU libraries' matrix products share. The vendor's matmul_api.hpp is included first.
#pragma once

#include "gpu_common/repro/products.hpp"
#include "mathcts/matmul/backend.hpp"
#include "on_gpu.hpp"

namespace mathcts::gpu {

/// Why no library of this vendor can say the case.
inline std::optional<std::string> lacks_names(const matmul::Case& c) {
  for (const matmul::Type type : {c.types.a, c.types.b, c.types.c, c.types.out}) {
    if (!data_type(type))
      return "the runtime's headers have no format " + std::string(name_of(type));
  }
  if (!compute_type(c)) return "the runtime's headers have no such mode for these formats";
  if (c.threads > 0) return "the runtime has no count of threads to set";
  return std::nullopt;
}

/// For a case that `lacks_names` has let through.
inline DataType type_of(matmul::Type type) { return data_type(type).value_or(DataType{}); }
inline ComputeType computing_of(const matmul::Case& c) {
  if (const auto type = compute_type(c)) return *type;
  throw Error("the case has no type of computation");
}

/// Alpha and beta, wherever the case has them.
class Scalars {
 public:
  explicit Scalars(const matmul::Case& c)
      : bits_{scalar_bits(c, c.alpha), scalar_bits(c, c.beta)} {}

  [[nodiscard]] const void* of(matmul::Part which, const matmul::Addresses& at) const {
    return at[which].base != nullptr ? at[which].as()
                                     : &bits_.at(which == matmul::Part::alpha ? 0 : 1);
  }

 private:
  std::array<std::uint64_t, 2> bits_;
};

/// The workspace that a case gets by default.
class AmpleWorkspace {
 public:
  /// Queues its filling with bytes that are NaNs in every format, and -1 as a counter.
  void* spoilt(const Gpu& gpu, std::size_t bytes) {
    if (bytes == 0) return nullptr;
    if (bytes > bytes_) memory_ = gpu.allocate(bytes);
    bytes_ = std::max(bytes_, bytes);
    fill(memory_->handle(), std::byte{0xff}, bytes);
    return memory_->handle();
  }

 private:
  std::unique_ptr<DeviceMemory> memory_;
  std::size_t bytes_ = 0;
};

}  // namespace mathcts::gpu
