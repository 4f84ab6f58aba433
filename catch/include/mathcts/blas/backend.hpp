// What a BLAS adapter implements. Any call may throw VendorError, Unsupported or Busy.
#pragma once

#include <cstring>
#include <optional>

#include "mathcts/adapter.hpp"
#include "mathcts/blas/case.hpp"

namespace mathcts::blas {

/// One operand, counted in its own elements. An index result is one of 32 bits, or of 64 with
/// Case::int64. That of dsdot is an f64. Any other is of the case's type, of which a real result
/// fills the first part.
struct Operand {
  Pointer buffer;  ///< Aligned to 4096 bytes from the start of its allocation, but for an edge.
  std::size_t element_bytes = 0;
  std::int64_t elements = 0;         ///< The buffer ends with the last one that the call needs.
  std::vector<std::int64_t> starts;  ///< For each batch, the offset of its lowest address.
  std::int64_t step = 1;             ///< The increment, or the leading dimension.
  std::int64_t stride = 0;           ///< Between strided batches.

  [[nodiscard]] std::int64_t start() const { return starts.empty() ? 0 : starts.front(); }
  [[nodiscard]] Pointer pointer(std::int64_t offset) const {
    return {buffer.base, buffer.offset + (static_cast<std::size_t>(offset) * element_bytes)};
  }
  [[nodiscard]] void* address() const { return pointer(start()).as(); }

  /// That of each batch.
  [[nodiscard]] std::vector<void*> addresses() const;
};

/// Alpha or beta, in the bits of the case's type.
struct alignas(16) Bits {
  std::array<std::byte, 16> bytes{};

  template <class T>
  [[nodiscard]] T as() const {
    T value;
    std::memcpy(static_cast<void*>(&value), bytes.data(), sizeof value);
    return value;
  }
};

Bits bits_of(Scalar value, Type type);

/// In a misuse, the bad size, step or count of elements is already here. A bad op is the adapter's
/// to make.
struct Call {
  Case c;
  std::array<Operand, 3> operands;
  DeviceMemory* memory = nullptr;  ///< Holds all the operands. Null on the host, and with an edge.

  /// Where the vendor offers several ways to say the same thing, this hash of the id picks one.
  std::uint64_t variety = 0;

  /// Each batch's alpha, or beta.
  template <class T>
  [[nodiscard]] std::vector<T> scalars(Scalar (Case::*of)(std::int64_t) const) const {
    std::vector<T> all(c.batch);
    for (std::int64_t i = 0; i < c.batch; ++i) all[i] = bits_of((c.*of)(i), c.type).as<T>();
    return all;
  }
};

struct Reply {
  std::string route;  ///< The vendor's entry point.
  std::string error;  ///< As the vendor's documents name it. Empty if it took the call.
};

class Backend : public mathcts::Backend {
 public:
  /// A routine for which the adapter has no binding is unsupported, and none of its cases comes to
  /// `cannot` or `launch`. An adapter that does not say has those that Routine names.
  [[nodiscard]] virtual bool binds(std::string_view routine) const {
    return named<Routine>(routine).has_value();
  }

  /// Why the vendor's API cannot express the case, or nothing if it can.
  [[nodiscard]] virtual std::optional<std::string> cannot(const Case& c) const = 0;

  /// What iamax gives for the first element.
  [[nodiscard]] virtual std::int64_t first_index() const { return 0; }

  /// Starts the call. Its results are in the operands after `wait`.
  virtual Reply launch(const Call& call) = 0;
  virtual void wait() {}

  /// Only an adapter that says so gets a case with Case::int64.
  [[nodiscard]] virtual bool has_int64() const { return false; }

  /// Sets the count of the library's own threads. With 0 it gets back the one that it had.
  virtual void use_threads(int /*count*/) {
    throw Unsupported("the runtime has no count of threads to set");
  }

  /// One of several that launch at once, each from a thread of its own. It lasts as long as this.
  virtual Backend& caller(std::size_t /*index*/) {
    throw Unsupported("the adapter takes one caller at a time");
  }

  /// The same for launches from one thread. Each `wait` is for its own stream alone.
  virtual Backend& stream(std::size_t /*index*/) {
    throw Unsupported("the runtime's interface has no streams");
  }

  /// For benchmarks: a Call::variety with which `launch` adds the least to the vendor's call.
  [[nodiscard]] virtual std::uint64_t leanest_variety(const Case& /*c*/) const { return 0; }
};

}  // namespace mathcts::blas
