// What an FFT adapter implements. Any call may throw VendorError, Unsupported or Busy.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "mathcts/adapter.hpp"
#include "mathcts/fft/feature.hpp"

namespace mathcts::fft {

/// The first element of one side. If that is planar, this is its real part.
struct Data : Pointer {
  Pointer imaginary{};
  bool operator==(const Data&) const = default;
};

class Plan {
 public:
  virtual ~Plan() = default;

  /// Starts the transform. The pointers are aligned like those that the plan was made with.
  virtual void launch(Data in, Data out) = 0;
  virtual void wait() {}

  /// In the life work_area, these come before the first launch. The area is well aligned.
  [[nodiscard]] virtual std::size_t work_bytes() const { return 0; }
  virtual void use_work_area(Pointer /*area*/) {}

  /// Destroys the vendor's plan and checks its status, which a destructor cannot do.
  virtual void destroy() = 0;

  /// The vendor's entry points that this plan uses.
  [[nodiscard]] virtual std::string route() const = 0;
};

struct PlanRequest {
  Data in;  ///< Planning may overwrite the elements of both sides.
  Data out;

  /// In the life graph, a plan captures its first launch, and launches that graph every time.
  Lifecycle life = Lifecycle::once;

  /// The callbacks' user data, at the start of an allocation of the backend's.
  Pointer weights;

  /// A hash of the case's id. Where the vendor offers several ways to say the same thing, this
  /// picks one, so that a run covers them all and a replay takes the same one.
  std::uint64_t variety = 0;

  int threads = 0;  ///< With Feature::threads, how many the plan is to use. With 0, as it likes.
};

class Backend : public mathcts::Backend {
 public:
  [[nodiscard]] virtual Features features() const = 0;

  /// True if the runtime divides every inverse by its size, whether or not it is asked to.
  [[nodiscard]] virtual bool always_normalises() const { return false; }

  /// Why the vendor's API cannot express a case that needs only its features, or nothing if it can.
  [[nodiscard]] virtual std::optional<std::string> cannot(const Case& c) const = 0;

  /// May be called from several threads at once. The adapter locks if the vendor asks for that.
  virtual std::unique_ptr<Plan> plan(const Problem& problem, const PlanRequest& request) = 0;

  /// Makes the invalid call, and gives the vendor's answer as its documents name it.
  virtual std::string misuse(const Problem& /*problem*/, Misuse /*misuse*/,
                             const PlanRequest& /*request*/) {
    throw Unsupported("the adapter makes no invalid calls");
  }
};

/// The problem with the one size that the misuse spoils. Other misuses leave it as it is.
inline Problem with_bad_size(Problem problem, Misuse misuse) {
  if (misuse == Misuse::zero_length) problem.lengths.back() = 0;
  if (misuse == Misuse::negative_length) problem.lengths.front() *= -1;
  if (misuse == Misuse::zero_batch) problem.batch = 0;
  if (misuse == Misuse::negative_batch) problem.batch *= -1;
  if (misuse == Misuse::prime_length) problem.lengths.back() = 17;
  return problem;
}

}  // namespace mathcts::fft
