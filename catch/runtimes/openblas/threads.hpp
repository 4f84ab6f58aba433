#pragma once

#include "symbols.hpp"

namespace mathcts::cblas {

/// While it lives, the library uses so many threads of its own.
class ThreadCount {
 public:
  /// Throws Unsupported if the library has no known call for that.
  ThreadCount(const Symbols& symbols, std::int64_t count);
  ~ThreadCount();
  ThreadCount(const ThreadCount&) = delete;
  ThreadCount& operator=(const ThreadCount&) = delete;

 private:
  Symbol set_;
  Symbol set_dynamic_;
  int before_ = 1;
};

}  // namespace mathcts::cblas
