#include "selection/sharding.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace mathcts {

std::unordered_set<std::string_view> dealt_elsewhere(const std::vector<Test>& tests,
                                                     const std::vector<std::vector<Price>>& prices,
                                                     const Settings& settings) {
  if (settings.shards == 1) return {};
  // In whole milliseconds, so that no machine's rounding changes the order.
  std::map<std::string_view, std::set<std::pair<long long, std::string_view>>> piles;
  for (std::size_t t = 0; t < tests.size(); ++t) {
    for (std::size_t i = 0; i < prices[t].size(); ++i) {
      const double cost = prices[t][i].cost;
      if (cost >= long_case_seconds)
        piles[tests[t].tags.front()].emplace(std::llround(cost * 1e3), tests[t].ids[i]);
    }
  }

  // Longest first, each to the shard that has least. Each area is dealt by itself,
  // since a target has only some of them.
  std::unordered_set<std::string_view> elsewhere;
  for (const auto& [area, pile] : piles) {
    std::vector<long long> loads(static_cast<std::size_t>(settings.shards));
    for (auto next = pile.rbegin(); next != pile.rend(); ++next) {
      const auto least = std::ranges::min_element(loads);
      *least += next->first;
      if (least - loads.begin() != settings.shard - 1) elsewhere.insert(next->second);
    }
  }
  return elsewhere;
}

}  // namespace mathcts
