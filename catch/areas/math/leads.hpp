// Decides where a hunt looks next: near the worst inputs so far, in many places at once.
#pragma once

#include <map>

#include "math/inputs.hpp"
#include "math/stretches.hpp"
#include "math/worst_results.hpp"

namespace mathcts::math {

class Leads {
 public:
  Leads(const Case& c, std::uint64_t seed, int length);

  /// Starts a round. `progress` goes from 0 to 1, and the leads that are followed get fewer.
  void rank(double progress);
  Aim next();

  void take(const Input& input, WorstResults::Standing standing);

 private:
  struct Lead {
    Input input;
    double badness;
    std::uint64_t part;  ///< Of the domain. Each has one lead at most.
  };

  /// One of the profile's.
  struct Region {
    std::vector<Lead> leads;   ///< The worst first.
    std::vector<Lead> fresh;   ///< This round's.
    double least = 0;          ///< What a new lead must beat.
    std::size_t explored = 0;  ///< How often the opening came upon it.
  };

  Input explore();
  Aim around(const Input& input);

  /// Every count of bits up to that many is as likely.
  std::int64_t distance(int bits);

  const Function& function_;
  Format format_;
  int length_;
  InputMaker maker_;
  Random random_;
  std::vector<Input> landmarks_;
  double progress_ = 0;

  std::map<std::uint64_t, Region> regions_;
  std::vector<const Region*> ranked_;  ///< The largest first.
};

}  // namespace mathcts::math
