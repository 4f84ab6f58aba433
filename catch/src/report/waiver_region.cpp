#include "report/waiver_region.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>

#include "core/text.hpp"

namespace mathcts {
namespace {

/// A condition is real if failures that fell at random would meet it this rarely. Some fifty bounds
/// are tried, and each that holds by chance makes the entry miss a case of the next seed. An id has
/// only a few words.
constexpr double bound_by_chance = 1e-4;
constexpr double word_by_chance = 0.1;

/// Another seed draws other numbers. Where so many lie in the last octave the tests end there, and
/// a region reaches about twice as far. Where fewer do the next may be far off, and it has no end.
constexpr std::ptrdiff_t crowd = 6;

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

/// Something that holds for every failure: a word in the id, or a fact's range.
struct Condition {
  FactRange range;
  std::string glob{};  ///< If not empty, the range has only the word.

  [[nodiscard]] bool excludes(const IndexedCase& c, const Facts& facts) const {
    if (!glob.empty()) return !glob_matches(glob, std::string(c.id));
    const auto value = facts.find(range.fact);
    return value == facts.end() || !range.holds(value->second);
  }
};

std::vector<Condition> conditions_of(const std::vector<const IndexedCase*>& inside) {
  std::vector<Condition> all;
  Region hull;
  for (const IndexedCase* c : inside) hull.add(c->facts());
  for (const auto& [fact, least, most] : hull.ranges()) {
    all.push_back({{fact, least, HUGE_VAL}});
    all.push_back({{fact, -HUGE_VAL, most}});
    if (least == most) all.push_back({{fact, least, most}});
  }
  for (const std::string& word : words_of(*inside.front())) {
    const std::string glob = glob_of(*inside.front(), {word});
    if (word != "*" && all_match(glob, inside)) all.push_back({{word}, glob});
  }
  // Many facts say the same, and the shortest name is the plainest.
  std::ranges::stable_sort(all, {}, [](const Condition& c) { return c.range.fact.size(); });
  return all;
}

using Others = std::vector<std::pair<const IndexedCase*, Facts>>;

/// Half way from the last failure to the first case beyond it, on a scale of powers if it can be.
double half_way(const std::string& fact, double edge, bool upwards, const Others& others) {
  double next = upwards ? HUGE_VAL : -HUGE_VAL;
  for (const auto& [c, facts] : others) {
    const auto value = facts.find(fact);
    if (value != facts.end() && (upwards ? value->second > edge : value->second < edge))
      next = upwards ? std::min(next, value->second) : std::max(next, value->second);
  }
  if (std::isinf(next) || edge == 0) return edge;
  const double middle = edge > 0 && next > 0 ? std::sqrt(edge * next) : (edge + next) / 2;
  return edge + std::trunc(middle - edge);
}

/// A condition that may be chance is worth having only if it leaves out nearly all sound cases.
bool is_worth_having(const Condition& condition, double failures, double others, double excluded) {
  const double chance = std::pow(1 - (excluded / (failures + others)), failures);
  return chance < (condition.glob.empty() ? bound_by_chance : word_by_chance) ||
         (others > failures && excluded >= 0.9 * others);
}

FactRange around(const std::string& fact, const std::set<double>& values) {
  const double least = *values.begin();
  const double most = *values.rbegin();
  if (least == most || (least == 0 && most == 1)) return {fact, least, most};
  const double low = least < 0 ? -HUGE_VAL : 0;
  if (std::distance(values.upper_bound(most / 2), values.end()) < crowd)
    return {fact, low, HUGE_VAL};
  const double step = std::pow(10.0, std::max(std::floor(std::log10(2 * most)) - 1, 0.0));
  return {fact, low, std::max(std::floor(2 * most / step) * step, std::ceil(most))};
}

}  // namespace

DraftRegion region_around(const std::vector<const IndexedCase*>& inside,
                          const std::vector<const IndexedCase*>& outside) {
  Region tried;
  Others others;
  std::map<std::string, std::vector<double>> values;  // Case by case.
  const auto take = [&](const Facts& facts) {
    tried.add(facts);
    for (const auto& [fact, value] : facts) values[fact].push_back(value);
  };
  // Cases that differ only in a word, such as a direction, fail together, and are one witness.
  std::set<std::vector<double>> witnesses;
  for (const IndexedCase* c : inside) {
    take(c->facts());
    witnesses.insert(c->fact_values);
  }
  for (const IndexedCase* c : outside) take(others.emplace_back(c, c->facts()).second);

  std::set<std::string> words;
  std::map<std::string, FactRange> bounds;
  std::vector<Condition> conditions = conditions_of(inside);
  while (!conditions.empty()) {
    const auto excluded = [&](const Condition& condition) {
      const auto count = static_cast<double>(std::ranges::count_if(others, [&](const auto& other) {
        return condition.excludes(*other.first, other.second);
      }));
      return is_worth_having(condition, static_cast<double>(witnesses.size()),
                             static_cast<double>(others.size()), count)
                 ? count
                 : 0;
    };
    std::vector<double> counts(conditions.size());
    std::ranges::transform(conditions, counts.begin(), excluded);
    const auto most = std::ranges::max_element(counts);
    if (*most == 0) break;
    const Condition best = conditions[most - counts.begin()];
    conditions.erase(conditions.begin() + (most - counts.begin()));
    const auto& [name, low, high] = best.range;
    if (best.glob.empty()) {
      FactRange& range =
          bounds.try_emplace(name, FactRange{name, -HUGE_VAL, HUGE_VAL}).first->second;
      range.least = std::max(range.least, half_way(name, low, false, others));
      range.most = std::min(range.most, half_way(name, high, true, others));
    } else if (words.insert(name); !all_match(glob_of(*inside.front(), words), inside)) {
      words.erase(name);
      continue;
    }
    std::erase_if(others,
                  [&best](const auto& other) { return best.excludes(*other.first, other.second); });
  }

  DraftRegion region{glob_of(*inside.front(), words), {}, {}, others.size()};
  std::vector<FactRange> ranges = tried.ranges();
  std::ranges::stable_sort(ranges, {}, [](const FactRange& range) { return range.fact.size(); });
  std::set<std::vector<double>> said;
  for (const FactRange& range : ranges) {
    const std::vector<double>& all = values[range.fact];
    const FactRange loose = around(range.fact, {all.begin(), all.end()});
    if (const auto bound = bounds.find(range.fact); bound != bounds.end()) {
      bound->second.least = std::max(bound->second.least, loose.least);
      bound->second.most = std::min(bound->second.most, loose.most);
    } else if (range.least == range.most ||
               ((range.least != 0 || range.most != 1) && std::isfinite(loose.most) &&
                said.insert(all).second)) {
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
