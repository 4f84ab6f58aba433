// What an adapter of solvers implements. Any call may throw VendorError, Unsupported or Busy.
#pragma once

#include <functional>
#include <optional>

#include "mathcts/adapter.hpp"
#include "mathcts/lapack/case.hpp"

namespace mathcts::lapack {

enum class Memory { runtime, host };

struct Call {
  const Case& c;
  ByPart<Pointer> at{};  ///< A part that the case does not have is null.
  double above = 0;      ///< The open and the closed end of a range of values.
  double up_to = 0;
  std::size_t caller = 0;  ///< Calls with different numbers may be made at once.

  /// Gives exactly so many bytes, dirty and between guard bands. They last until the call is
  /// judged.
  std::function<void*(std::size_t bytes, Memory where)> workspace{};
};

struct Reply {
  std::string route;
  std::vector<std::int64_t> info{};  ///< For each matrix.
  std::optional<std::int64_t>
      found{};           ///< The count of eigenvalues, from a routine that takes a range.
  bool factored = true;  ///< False from a gesv that does not promise to leave the factors in A.
};

class Backend : public mathcts::Backend {
 public:
  /// Why the vendor's documents rule the case out, or nothing if they do not.
  [[nodiscard]] virtual std::optional<std::string> cannot(const Case& c) const = 0;

  /// True if its pivots have 64 bits.
  [[nodiscard]] virtual bool has_wide_pivots(const Case& c) const { return c.int64; }

  /// The library uses so many threads of its own while the result lives. A count of 0 asks for one
  /// where that can be set: workers run side by side, and their threads would spin against each
  /// other.
  [[nodiscard]] virtual std::shared_ptr<void> use_threads(int count) {
    if (count > 0) throw Unsupported("the runtime has no count of threads to set");
    return nullptr;
  }

  /// Asks for the size of the workspace, calls the routine, and waits for it.
  virtual Reply solve(const Call& call) = 0;
};

}  // namespace mathcts::lapack
