// The half of an area that lives in the worker: it runs a case on a backend and observes it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "mathcts/adapter.hpp"
#include "mathcts/area.hpp"
#include "mathcts/observation.hpp"

namespace mathcts {

struct Job {
  const AnyCase& subject;
  std::uint64_t seed = 0;

  /// How loading the runtime changed the floating-point controls. Empty if it did not.
  std::string change_at_load;

  /// The profile entries that may apply, most specific first.
  std::vector<Zone> zones;

  /// Called when the vendor is about to run. The timeout starts anew each time.
  std::function<void()> started;

  /// A long case says what share of it is done, as often as it likes and from any thread. That
  /// keeps it from being taken for a hang.
  std::function<void(double)> advanced;
};

/// It adds to the Observation as it goes, so that what it saw survives a VendorError, TooLarge or
/// Busy.
using Executor = std::function<void(Backend&, const Job&, Observation&)>;

void add_executor(std::string_view area, Executor executor);

/// Call it to initialise a variable at namespace scope. It gives true. Interface is the area's own
/// kind of Backend.
template <class Case, class Interface>
bool register_executor(const char* area,
                       void (*run)(const Case&, Interface&, const Job&, Observation&)) noexcept {
  add_executor(area, [run](Backend& backend, const Job& job, Observation& seen) {
    auto* own = dynamic_cast<Interface*>(&backend);
    if (own == nullptr) throw Error("the adapter opened a backend of another area");
    run(job.subject.as<Case>(), *own, job, seen);
  });
  return true;
}

}  // namespace mathcts
