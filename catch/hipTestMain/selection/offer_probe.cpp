#include "selection/offer_probe.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mathcts/id.hpp"

namespace mathcts {
namespace {

constexpr double seconds_for_a_probe = 2;

std::string subject_of(const AnyCase& c) {
  const Id id(c.id);
  return fmt::format("{}/{}/{}", id.area, id.operation, id.format);
}

}  // namespace

void OfferProbe::mark(const std::vector<AnyCase>& cases, TestSample& sample) {
  std::map<std::string, std::vector<std::size_t>> subjects;
  for (std::size_t i = 0; i < cases.size(); ++i) subjects[subject_of(cases[i])].push_back(i);
  for (const auto& [subject, positions] : subjects) {
    std::vector<std::size_t> quick = positions;
    std::erase_if(quick, [&](std::size_t i) {
      return cases[i].cost >= long_case_seconds || cases[i].needs_answer;
    });
    // The first, the middle and the last differ most in their options.
    for (std::size_t third = 0;
         third < std::min<std::size_t>(quick.size(), 3) && !offered_[subject]; ++third) {
      const AnyCase& c = cases[quick[third * (quick.size() - 1) / 2]];
      offered_[subject] =
          link_.attempt(c, contract_.zones(c), seconds_for_a_probe).seen.unsupported.empty();
    }
    const auto known = offered_.find(subject);
    if (known == offered_.end() || known->second) continue;
    sample.resize(cases.size());
    for (const std::size_t i : positions) sample[i].ruled_out = true;
  }
}

}  // namespace mathcts
