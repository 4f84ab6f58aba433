#include "math/crew.hpp"

#include <algorithm>

namespace mathcts::math {

Crew::Crew(std::size_t threads)
    : meeting_(static_cast<std::ptrdiff_t>(threads)), failures_(threads) {
  try {
    for (std::size_t thread = 1; thread < threads; ++thread) {
      others_.emplace_back([this, thread] {
        for (meeting_.arrive_and_wait(); work_ != nullptr; meeting_.arrive_and_wait())
          take_part(thread);
      });
    }
  } catch (...) {
    dismiss();
    throw;
  }
}

Crew::~Crew() { dismiss(); }

void Crew::dismiss() {
  work_ = nullptr;
  // This thread also arrives for any that could not be started.
  static_cast<void>(meeting_.arrive(std::ssize(failures_) - std::ssize(others_)));
}

void Crew::share(std::size_t count, std::size_t hand, const Work& work) {
  if (count <= hand) return work(0, 0, count);
  work_ = &work;
  count_ = count;
  hand_ = hand;
  next_ = 0;
  meeting_.arrive_and_wait();
  take_part(0);
  for (const std::exception_ptr& failure : failures_) {
    if (failure) std::rethrow_exception(failure);
  }
}

void Crew::take_part(std::size_t thread) {
  try {
    for (std::size_t begin = 0; (begin = next_.fetch_add(hand_)) < count_;)
      (*work_)(thread, begin, std::min(begin + hand_, count_));
  } catch (...) {
    failures_[thread] = std::current_exception();
  }
  meeting_.arrive_and_wait();
}

}  // namespace mathcts::math
