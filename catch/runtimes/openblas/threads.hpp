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

  /// The same calls, as statements of a reproducer.
  [[nodiscard]] std::string source() const;

 private:
  Entry set_;
  Entry set_dynamic_;
  std::int64_t count_;
  int before_ = 1;
};

}  // namespace mathcts::cblas
