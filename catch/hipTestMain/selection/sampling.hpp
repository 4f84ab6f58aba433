// Which cases a target's profile leaves out.
#pragma once

#include <string>
#include <vector>

#include "judge/contract.hpp"
#include "selection/sharding.hpp"
#include "selection/tests.hpp"

namespace mathcts {

struct Sampled {
  const Rule* rule = nullptr;  ///< The sample entry that covers the case, if any.
  bool kept = true;
  bool ruled_out = false;  ///< It is likely to be unsupported. Only a budget asks.
};

/// In step with a test's ids, or empty if none of them is sampled.
using TestSample = std::vector<Sampled>;

/// What a case takes on a target, from its area's own estimate.
double cost_on(const Target& target, const Sampled& sample, const Price& price);

/// The entry that covers each of a test's cases on a target. All are still kept, but for
/// those that the test has for other targets.
TestSample covering_samples(const Test& test, const std::vector<AnyCase>& cases,
                            const Target& target, const Contract& contract, Level level);

/// Takes one of those for each test. An entry keeps its share of the cases that it covers in each
/// test, rounded up, and all of a test tagged [fixed]. One that has a number of `tests` keeps cases
/// in no more than those, and spares none for its tag. The choice depends on the seed, the names
/// and the ids. A list that the user gave is never sampled.
void draw_samples(const std::vector<Test>& tests, const Settings& settings,
                  std::vector<TestSample>& samples);

/// Says how many cases were kept, and why. Empty if all were.
std::string sample_note(const Target& target, const std::vector<Test>& tests,
                        const std::vector<TestSample>& samples);

}  // namespace mathcts
