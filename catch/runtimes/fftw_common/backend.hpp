#pragma once

#include <functional>
#include <memory>

#include "api.hpp"
#include "mathcts/fft/backend.hpp"

namespace mathcts::fftw {

/// How a library that follows FFTW's interface departs from it.
struct Dialect {
  /// The planner flags, with fftw3.h's values.
  unsigned estimate = 1U << 6U;
  unsigned measure = 0;
  unsigned patient = 1U << 5U;
  unsigned preserve_input = 1U << 4U;

  /// True of a planner that is exported, but is only a stub.
  bool (*is_stub)(Planner, const fft::Problem&) = nullptr;
  fft::Features lacks{};
  std::function<std::optional<std::string>(const fft::Problem&)> obstacle{};

  /// Gives a routine of the library's threads, such as fftw_init_threads, if it has them.
  std::function<Symbol(const std::string&)> of_threads{};

  /// Called before a thread plans or executes.
  std::function<void()> enter = [] {};

  /// As a Backend's. Null gives the buffer host memory.
  std::function<std::unique_ptr<DeviceMemory>(std::size_t)> allocate = [](std::size_t) {
    return nullptr;
  };

  /// Called after a null plan. It throws TooLarge or Busy if a lack of memory is why.
  std::function<void(const fft::Problem&)> blame_memory = [](const fft::Problem&) {};

  /// These are as a Backend's.
  std::function<bool()> usable = [] { return true; };
  std::function<std::string()> shortage = [] { return std::string(); };
};

/// The one that a plan is made with. `variety` is a PlanRequest's.
std::pair<Planner, Routine> choose_planner(const Api& api, const Dialect& dialect,
                                           const fft::Problem& problem, std::uint64_t variety);

/// True if a plan runs on its own arrays through the routine that takes no arrays.
bool executes_plainly(const Api& api, const fft::Problem& problem, std::uint64_t variety);

/// `libraries` outlives the backend.
std::unique_ptr<Backend> open_fft(const LibrarySet& libraries, Dialect dialect);

}  // namespace mathcts::fftw
