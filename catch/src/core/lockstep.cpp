#include "mathcts/lockstep.hpp"

#include <exception>
#include <thread>
#include <vector>

namespace mathcts {

bool Lockstep::meet() {
  const std::size_t goal = (arrivals_++ / threads_ + 1) * threads_;
  while (arrivals_ < goal && !abandoned_) std::this_thread::yield();
  return !abandoned_;
}

void run_in_lockstep(std::size_t threads, const std::function<void(std::size_t, Lockstep&)>& body) {
  Lockstep step(threads);
  std::vector<std::exception_ptr> failures(threads);
  {
    std::vector<std::jthread> running;
    try {
      for (std::size_t t = 0; t < threads; ++t) {
        running.emplace_back([&, t] {
          try {
            body(t, step);
          } catch (...) {
            failures[t] = std::current_exception();
            step.abandon();
          }
        });
      }
    } catch (...) {
      step.abandon();  // Those that did start would wait for ever.
      throw;
    }
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace mathcts
