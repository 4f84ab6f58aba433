// What an adapter of matrix products implements. Any call may throw VendorError, Unsupported or
// Busy.
#pragma once

#include <any>
#include <optional>

#include "mathcts/adapter.hpp"
#include "mathcts/hash.hpp"
#include "mathcts/matmul/case.hpp"

namespace mathcts::matmul {

/// A part that the case does not have in the runtime's memory is null. In place, C is D.
using Addresses = ByPart<Pointer>;

/// Alpha or beta on the host, in the bits of Types::scalars. It is little-endian, so its address
/// will do.
std::uint64_t scalar_bits(const Case& c, double value);

struct Algorithm {
  std::string name{};  ///< Replays it, as a part of an id. Empty if the library has no other.
  int family = 0;      ///< The library's own number for it, which profiles may name.
  std::size_t workspace = 0;  ///< The bytes that it asks for.
  std::any native{};
  std::int64_t splits = 1;  ///< The pieces that it cuts k into.
};

/// A problem on its operands.
class Plan {
 public:
  virtual ~Plan() = default;

  /// The heuristic's, best first. Never empty: it throws if the library offers none.
  virtual std::vector<Algorithm> suggested() { return {Algorithm{}}; }

  /// Those that the library says it can run, as the case's Choice counts and shares them.
  virtual std::vector<Algorithm> accepted(Random /*random*/) { return {}; }

  /// Throws Unsupported if the library does not accept one of that name here.
  virtual Algorithm named(const std::string& /*name*/) {
    throw Unsupported("the runtime has no algorithms to choose from");
  }

  /// Queues the product. `workspace` is null unless the case's is exact: an ample one is the
  /// adapter's. It throws Unsupported where only a call can tell that an algorithm is not offered.
  virtual void launch(const Algorithm& algorithm, const Addresses& at, Pointer workspace) = 0;
  virtual void wait() {}

  [[nodiscard]] virtual std::string route() const = 0;
};

class Backend : public mathcts::Backend {
 public:
  /// Why the vendor's documents rule the case out, or nothing if they do not.
  [[nodiscard]] virtual std::optional<std::string> cannot(const Case& c) const = 0;

  /// True if the factors of run32 and run16 lie in tiles of 128 lines by 4 runs, and not line by
  /// line.
  [[nodiscard]] virtual bool tiles_scales() const { return false; }

  virtual std::unique_ptr<Plan> plan(const Case& c, const Addresses& at) = 0;
};

}  // namespace mathcts::matmul
