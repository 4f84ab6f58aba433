#include "math/crew.hpp"

#include <algorithm>
#include <utility>

namespace mathcts::math {

Crew::Crew(std::size_t threads) {
  for (std::size_t thread = 1; thread < threads; ++thread) {
    others_.emplace_back([this, thread](const std::stop_token& dismissed) {
      std::unique_lock lock(mutex_);
      while (offered_.wait(lock, dismissed, [this] { return next_ < count_; }))
        take_part(thread, lock);
    });
  }
}

void Crew::share(std::size_t count, std::size_t hand, const Work& work) {
  if (count <= hand) return work(0, 0, count);
  std::unique_lock lock(mutex_);
  work_ = &work;
  count_ = count;
  hand_ = hand;
  next_ = 0;
  offered_.notify_all();
  take_part(0, lock);
  finished_.wait(lock, [this] { return busy_ == 0; });
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Crew::take_part(std::size_t thread, std::unique_lock<std::mutex>& lock) {
  ++busy_;
  while (next_ < count_) {
    const std::size_t begin = std::exchange(next_, std::min(next_ + hand_, count_));
    const std::size_t end = next_;
    lock.unlock();
    try {
      (*work_)(thread, begin, end);
      lock.lock();
    } catch (...) {
      lock.lock();
      failure_ = std::current_exception();
    }
  }
  if (--busy_ == 0) finished_.notify_one();
}

}  // namespace mathcts::math
