// Spreads the long cases over the shards. They are too few for a hash to do that evenly.
#pragma once

#include <string_view>
#include <unordered_set>
#include <vector>

#include "selection/tests.hpp"

namespace mathcts {

/// What a case costs, and whether the hash leaves it to this shard.
struct Price {
  double cost = 0;
  double gpu_wait = 0;
  bool in_shard = true;
  bool degenerate = false;
  bool repeated = false;  ///< An earlier test has it, and runs it.
};

/// The long cases that fall to other shards than this one. They depend on the tests alone, and not
/// on the targets, so every node comes to the same answer.
std::unordered_set<std::string_view> dealt_elsewhere(const std::vector<Test>& tests,
                                                     const std::vector<std::vector<Price>>& prices,
                                                     const Settings& settings);

}  // namespace mathcts
