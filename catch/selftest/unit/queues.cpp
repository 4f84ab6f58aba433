#include "selection/queues.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

namespace mathcts {
namespace {

TEST_CASE("Runners begin on different long tests, and take a test's entries in their order") {
  constexpr std::size_t tests = 12;
  Plan plan;
  Queue queue;
  for (std::size_t index = 0; index < 2 * tests; ++index) {
    Entry& entry = plan.entries.emplace_back();
    entry.test = std::to_string(index / 2);
    entry.cost = index < tests ? 0.1 : 9;
    queue.entries.push_back(index);
  }
  std::set<std::size_t> firsts;
  for (std::uint64_t runner = 1; runner <= 16; ++runner) {
    const std::vector<std::size_t> order = runner_order(queue, plan, runner);
    REQUIRE(std::ranges::is_permutation(order, queue.entries));
    for (std::size_t i = 0; i < order.size(); i += 2) {
      CHECK(order[i + 1] == order[i] + 1);
      CHECK((order[i] >= tests) == (i < tests));
    }
    firsts.insert(order.front());
  }
  CHECK(firsts.size() > 3);
}

}  // namespace
}  // namespace mathcts
