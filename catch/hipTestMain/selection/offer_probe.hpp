// A library that was given to --load may have only a few routines. A budget is better spent on
// those, and only trying a case can tell which they are.
#pragma once

#include <map>

#include "selection/sampling.hpp"
#include "supervision/worker_link.hpp"

namespace mathcts {

class OfferProbe {
 public:
  /// All three outlive it.
  OfferProbe(const Target& target, const Contract& contract, const Settings& settings)
      : contract_(contract), link_(target, settings) {}

  /// Tries a few quick cases of a test. If the library declines them all, the test is ruled out,
  /// so that it comes last. Nothing is recorded.
  void mark(const std::vector<AnyCase>& cases, TestSample& sample);

 private:
  const Contract& contract_;
  WorkerLink link_;
  std::map<std::string, bool> offered_;  ///< By area, operation and format.
};

}  // namespace mathcts
