// Threads that stay for the whole of a search, which has too many short rounds to start them anew.
#pragma once

#include <atomic>
#include <barrier>
#include <exception>
#include <functional>
#include <thread>
#include <vector>

namespace mathcts::math {

/// They sleep between jobs, since other workers may need the cores.
class Crew {
 public:
  /// Is given its thread's number, and a range of the things to do.
  using Work = std::function<void(std::size_t thread, std::size_t begin, std::size_t end)>;

  /// The calling thread is one of them.
  explicit Crew(std::size_t threads);
  ~Crew();
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  /// Deals out `count` things, `hand` at a time, and throws what a thread threw.
  void share(std::size_t count, std::size_t hand, const Work& work);

 private:
  void take_part(std::size_t thread);
  void dismiss();

  std::barrier<> meeting_;
  const Work* work_ = nullptr;  ///< Null once they are dismissed.
  std::size_t count_ = 0;
  std::size_t hand_ = 0;
  std::atomic<std::size_t> next_ = 0;
  std::vector<std::exception_ptr> failures_;
  std::vector<std::jthread> others_;
};

}  // namespace mathcts::math
