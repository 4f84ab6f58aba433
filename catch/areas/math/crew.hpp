// Threads that stay for the whole of a search, which has too many short rounds to start them anew.
#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace mathcts::math {

/// Other workers may need the cores. So these sleep between jobs, and a job does not wait for a
/// thread that gets no core in time.
class Crew {
 public:
  /// Is given its thread's number, and a range of the things to do.
  using Work = std::function<void(std::size_t thread, std::size_t begin, std::size_t end)>;

  /// The calling thread is one of them.
  explicit Crew(std::size_t threads);

  /// Deals out `count` things, `hand` at a time, and throws what a thread threw.
  void share(std::size_t count, std::size_t hand, const Work& work);

 private:
  void take_part(std::size_t thread, std::unique_lock<std::mutex>& lock);

  std::mutex mutex_;
  std::condition_variable_any offered_;
  std::condition_variable finished_;
  const Work* work_ = nullptr;
  std::size_t count_ = 0;
  std::size_t hand_ = 0;
  std::size_t next_ = 0;
  std::size_t busy_ = 0;  ///< The threads that are in take_part.
  std::exception_ptr failure_;
  std::vector<std::jthread> others_;
};

}  // namespace mathcts::math
