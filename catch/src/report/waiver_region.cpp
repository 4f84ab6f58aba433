#include "report/waiver_region.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/text.hpp"

namespace mathcts {
namespace {

/// A condition is real if failures that fell at random would meet it this rarely. Some fifty are
/// tried, and each that holds by chance would make the entry miss a case of the next seed.
constexpr double by_chance = 1e-3;

/// How far past the run's own cases a region reaches, since another seed draws other sizes.
constexpr double beyond_tried = 10;

/// An id's parts after its format, less their numbers: "inplace", "batch=".
std::vector<std::string> words_of(const IndexedCase& c) {
  return split(std::string_view(c.shape->glob).substr(literal_glob(c.shape->start).size()), "/");
}

/// Its ids have these of `example`'s words, in that order.
std::string glob_of(const IndexedCase& example, const std::set<std::string>& words) {
  std::string glob = literal_glob(example.shape->start);
  for (bool first = true; const std::string& word : words_of(example)) {
    if (words.contains(word)) glob += first ? word : (glob.ends_with('*') ? "/" : "*/") + word;
    first = false;
  }
  return glob.ends_with('*') ? glob : glob + '*';
}

bool all_match(const std::string& glob, const std::vector<const IndexedCase*>& cases) {
  return std::ranges::all_of(
      cases, [&glob](const IndexedCase* c) { return glob_matches(glob, std::string(c->id)); });
}

/// Something that holds for every failure: a word in the id, or one end of a fact's range.
struct Condition {
  std::string name;
  std::string glob{};  ///< Empty for a fact.
  double edge = 0;
  bool upper = false;

  [[nodiscard]] bool excludes(const IndexedCase& c, const Facts& facts) const {
    if (!glob.empty()) return !glob_matches(glob, std::string(c.id));
    const auto value = facts.find(name);
    return value == facts.end() || (upper ? value->second > edge : value->second < edge);
  }
};

std::vector<Condition> conditions_of(const std::vector<const IndexedCase*>& inside) {
  std::vector<Condition> all;
  Region hull;
  for (const IndexedCase* c : inside) hull.add(c->facts());
  for (const auto& [fact, least, most] : hull.ranges()) {
    all.push_back({fact, "", least, false});
    all.push_back({fact, "", most, true});
  }
  for (const std::string& word : words_of(*inside.front())) {
    const std::string glob = glob_of(*inside.front(), {word});
    if (word != "*" && all_match(glob, inside)) all.push_back({word, glob});
  }
  // Many facts say the same, and the shortest name is the plainest.
  std::ranges::stable_sort(all, {}, [](const Condition& c) { return c.name.size(); });
  return all;
}

using Others = std::vector<std::pair<const IndexedCase*, Facts>>;

/// Half way from the last failure to the first case beyond it, on a scale of powers if it can be.
double half_way(const Condition& condition, const Others& others) {
  const double edge = condition.edge;
  double next = condition.upper ? HUGE_VAL : -HUGE_VAL;
  for (const auto& [c, facts] : others) {
    const auto value = facts.find(condition.name);
    if (value != facts.end() && condition.excludes(*c, facts))
      next = condition.upper ? std::min(next, value->second) : std::max(next, value->second);
  }
  if (std::isinf(next) || edge == 0) return edge;
  const double middle = edge > 0 && next > 0 ? std::sqrt(edge * next) : (edge + next) / 2;
  return edge + std::trunc(middle - edge);
}

/// A condition that may be chance is worth having only while most of the region is sound.
bool is_worth_having(double failures, double others, double excluded) {
  return excluded > 0 && (std::pow(1 - (excluded / (failures + others)), failures) < by_chance ||
                          (others > failures && 4 * excluded >= others));
}

FactRange loosened(FactRange range) {
  if (range.least == range.most) return range;
  range.least = std::floor(range.least < 0 ? range.least * beyond_tried : range.least / beyond_tried);
  range.most = std::ceil(range.most > 0 ? range.most * beyond_tried : range.most / beyond_tried);
  return range;
}

}  // namespace

DraftRegion region_around(const std::vector<const IndexedCase*>& inside,
                          const std::vector<const IndexedCase*>& outside) {
  Region tried;
  Others others;
  for (const IndexedCase* c : inside) tried.add(c->facts());
  for (const IndexedCase* c : outside) tried.add(others.emplace_back(c, c->facts()).second);

  std::set<std::string> words;
  std::map<std::string, FactRange> bounds;
  std::vector<Condition> conditions = conditions_of(inside);
  while (!conditions.empty()) {
    const auto excluded = [&others](const Condition& condition) {
      return static_cast<double>(std::ranges::count_if(
          others, [&](const auto& other) { return condition.excludes(*other.first, other.second); }));
    };
    std::vector<double> counts(conditions.size());
    std::ranges::transform(conditions, counts.begin(), excluded);
    const auto most = std::ranges::max_element(counts);
    if (!is_worth_having(static_cast<double>(inside.size()), static_cast<double>(others.size()), *most))
      break;
    const Condition best = conditions[most - counts.begin()];
    conditions.erase(conditions.begin() + (most - counts.begin()));
    if (best.glob.empty()) {
      FactRange& range = bounds.try_emplace(best.name, best.name, -HUGE_VAL, HUGE_VAL).first->second;
      (best.upper ? range.most : range.least) = half_way(best, others);
    } else if (words.insert(best.name); !all_match(glob_of(*inside.front(), words), inside)) {
      words.erase(best.name);
      continue;
    }
    std::erase_if(others,
                  [&best](const auto& other) { return best.excludes(*other.first, other.second); });
  }

  DraftRegion region{glob_of(*inside.front(), words), {}, {}};
  for (const FactRange& range : tried.ranges()) {
    const FactRange loose = loosened(range);
    if (const auto bound = bounds.find(range.fact); bound != bounds.end()) {
      bound->second.least = std::max(bound->second.least, loose.least);
      bound->second.most = std::min(bound->second.most, loose.most);
    } else if (range.least != 0 || range.most != 1) {
      region.tried.push_back(loose);
    }
  }
  for (const auto& entry : bounds) region.bounds.push_back(entry.second);
  return region;
}

DraftRegion region_of_function(const std::vector<const IndexedCase*>& inside) {
  std::set<std::string> words;
  const std::vector<std::string> all = words_of(*inside.front());
  for (const std::string& word : std::span(all).subspan(1)) {
    // The seed may choose a number, such as a vector's width, or leave it out.
    if (word.ends_with('*')) continue;
    if (words.insert(word); !all_match(glob_of(*inside.front(), words), inside)) words.erase(word);
  }
  return {glob_of(*inside.front(), words), {}, {}};
}

}  // namespace mathcts
