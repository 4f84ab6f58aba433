// Keeps the worst that a runtime did in a case of many inputs. Profile entries cut the inputs into
// regions, and each has a worst of its own, so that a known fault in one hides nothing in another.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "mathcts/errors.hpp"
#include "mathcts/facts.hpp"
#include "mathcts/names.hpp"
#include "mathcts/observation.hpp"
#include "mathcts/symptom.hpp"

namespace mathcts {

/// A Scorer knows one area's trials. It has:
///   Trial, with a flag `confirmed`, which is false while its truth is only an estimate's;
///   Fact, an enumeration, and `facts(trial)`, an array in that order;
///   Scores, an array with an entry for each aspect, and `unscored`, what they start from;
///   `score(trial, outside)`, where `outside` has a bit for each zone that the trial is not in;
///   `symptom(trial)`;
///   `confirm(trial)`, which puts in the exact truth.
template <class Scorer>
class Regions {
 public:
  using Trial = typename Scorer::Trial;
  using Scores = typename Scorer::Scores;
  static constexpr std::size_t aspects = std::tuple_size_v<Scores>;

  struct Key {
    std::uint64_t outside = 0;        ///< A bit for each zone that the region is not in.
    Symptom symptom = Symptom::none;  ///< None unless one of the other zones tells symptoms apart.
    auto operator<=>(const Key&) const = default;
  };

  struct Worst {
    Scores scores = Scorer::unscored;
    std::array<Trial, aspects> trials{};
  };

  /// The scorer outlives the regions.
  Regions(const Scorer& scorer, const std::vector<Zone>& zones) : scorer_(scorer) {
    if (zones.size() > 64) throw Error("more than 64 profile entries apply to one case");
    for (std::size_t zone = 0; zone < zones.size(); ++zone) {
      if (zones[zone].by_symptom) by_symptom_ |= std::uint64_t{1} << zone;
      for (const FactRange& range : zones[zone].where) {
        const auto fact = word<typename Scorer::Fact>("the fact", range.fact);
        bounds_.push_back({zone, static_cast<std::size_t>(fact), range});
      }
    }
  }

  [[nodiscard]] Key key_of(const Trial& trial) const {
    Key key;
    if (!bounds_.empty()) {
      const auto facts = scorer_.facts(trial);
      for (const Bound& bound : bounds_) {
        if (!bound.range.holds(facts[bound.fact])) key.outside |= std::uint64_t{1} << bound.zone;
      }
    }
    if ((by_symptom_ & ~key.outside) != 0) key.symptom = scorer_.symptom(trial);
    return key;
  }

  /// True if a trial's facts and symptom do not matter to its key.
  [[nodiscard]] bool is_one() const { return bounds_.empty() && by_symptom_ == 0; }

  /// The worst scores so far in that region.
  [[nodiscard]] const Scores& record_of(Key key) { return worst_[key].scores; }

  /// True if every trial whose facts lie between those of these two is in their region.
  [[nodiscard]] bool together(const Trial& one, const Trial& other) const {
    const auto from = scorer_.facts(one);
    const auto to = scorer_.facts(other);
    return std::ranges::all_of(bounds_, [&](const Bound& bound) {
      const double a = from[bound.fact];
      const double b = to[bound.fact];
      if (std::isnan(a) || std::isnan(b)) return std::isnan(a) && std::isnan(b);
      return (bound.range.holds(a) && bound.range.holds(b)) || std::max(a, b) < bound.range.least ||
             std::min(a, b) > bound.range.most;
    });
  }

  /// Nothing is recorded until it is confirmed.
  void take(std::span<Trial> trials) {
    std::vector<Candidate> candidates;
    for (Trial& trial : trials) {
      const Key key = key_of(trial);
      const Candidate c{&trial, &worst_[key], scorer_.score(trial, key.outside)};
      bool beats = false;
      for (std::size_t aspect = 0; aspect < aspects; ++aspect) beats = beats || c.beats(aspect);
      if (beats) candidates.push_back(c);
    }
    // Worst first, so that the exact truth is sought once however many fail.
    for (std::size_t aspect = 0; aspect < aspects; ++aspect) {
      const auto rest = std::ranges::partition(
          candidates, [aspect](const Candidate& c) { return c.beats(aspect); });
      const std::span ahead(candidates.begin(), rest.begin());
      std::ranges::sort(ahead, std::greater{},
                        [aspect](const Candidate& c) { return c.scores[aspect]; });
      for (const Candidate& c : ahead) {
        if (!c.beats(aspect)) continue;
        if (!std::exchange(c.trial->confirmed, true)) scorer_.confirm(*c.trial);
        record(*c.trial);
      }
    }
  }

  void merge(const Regions& other) {
    for (const auto& entry : other.worst_) {
      for (const Trial& trial : entry.second.trials) {
        if (trial.confirmed) record(trial);
      }
    }
  }

  [[nodiscard]] const std::map<Key, Worst>& worst() const { return worst_; }

  /// As the judge takes them. A NaN lies in no range, so it is left out.
  [[nodiscard]] Facts named_facts(const Trial& trial) const {
    const auto values = scorer_.facts(trial);
    Facts facts;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (!std::isnan(values[i])) facts.emplace(names(typename Scorer::Fact{})[i], values[i]);
    }
    return facts;
  }

 private:
  struct Bound {
    std::size_t zone;
    std::size_t fact;
    FactRange range;
  };
  struct Candidate {
    Trial* trial;
    const Worst* region;
    Scores scores;
    [[nodiscard]] bool beats(std::size_t aspect) const {
      // Where a function saturates many results tie, and the estimate's noise must not rank them.
      const double record = region->scores[aspect];
      return scores[aspect] > (record > 0 && !trial->confirmed ? record * (1 + 1e-7) : record);
    }
  };

  void record(const Trial& trial) {
    const Key key = key_of(trial);
    Worst& region = worst_[key];
    const Scores scores = scorer_.score(trial, key.outside);
    for (std::size_t aspect = 0; aspect < aspects; ++aspect) {
      if (scores[aspect] <= region.scores[aspect]) continue;
      region.scores[aspect] = scores[aspect];
      region.trials[aspect] = trial;
    }
  }

  const Scorer& scorer_;
  std::vector<Bound> bounds_;
  std::uint64_t by_symptom_ = 0;
  std::map<Key, Worst> worst_;
};

/// An error as a score. JSON has no infinity, and a NaN would never be the worst.
inline double as_score(long double error) {
  return std::isnan(error) ? largest_error
                           : static_cast<double>(std::clamp<long double>(error, 0, largest_error));
}

}  // namespace mathcts
