#include "report/case_index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>
#include <utility>

#include "core/areas.hpp"
#include "core/text.hpp"
#include "mathcts/id.hpp"

namespace mathcts {
namespace {

CaseShape shape_of(const Id& id) {
  CaseShape shape{id.area,   id.operation,
                  id.format, fmt::format("{}/{}/{}/", id.area, id.operation, id.format),
                  {},        ""};
  shape.glob = literal_glob(shape.start);
  for (const auto& [key, value] : id.parts) {
    const std::string lead = value ? key + '=' : "";
    const std::string& rest = value ? *value : key;
    const bool numbers = rest.find_first_not_of("0123456789x,.-") == std::string::npos;
    if (!numbers) shape.words.push_back(lead + rest);
    shape.glob += numbers ? literal_glob(lead) + "*/" : literal_glob(lead + rest) + '/';
  }
  shape.glob.pop_back();
  return shape;
}

IndexedCase index_of(std::string_view id) {
  static std::unordered_map<std::string, CaseShape> shapes;
  static std::set<std::vector<std::string>> fact_names;
  const CaseShape shape = shape_of(Id(id));
  IndexedCase indexed{id, &shapes.try_emplace(shape.glob, shape).first->second};
  try {
    const AnyCase c = parse_case(id);
    std::vector<std::string> names;
    indexed.fact_values.reserve(c.facts.size());
    for (const auto& [name, value] : c.facts) {
      names.push_back(name);
      indexed.fact_values.push_back(value);
    }
    indexed.fact_names = &*fact_names.insert(std::move(names)).first;
    indexed.area = c.area;
    indexed.cost = c.cost;
    indexed.plot = c.plot;
  } catch (const Error&) {
    indexed.area = nullptr;
  }
  return indexed;
}

}  // namespace

Facts IndexedCase::facts() const {
  Facts all;
  for (std::size_t i = 0; i < fact_values.size(); ++i)
    all.emplace_hint(all.end(), (*fact_names)[i], fact_values[i]);
  return all;
}

CaseKey::CaseKey(std::string id) {
  static std::unordered_map<std::string, std::unique_ptr<const IndexedCase>> all;
  entry_ = &*all.try_emplace(std::move(id)).first;
}

const IndexedCase& CaseKey::about() const {
  if (!entry_->second) entry_->second = std::make_unique<IndexedCase>(index_of(id()));
  return *entry_->second;
}

void Region::add(const Facts& facts) {
  if (!std::exchange(begun_, true)) {
    for (const auto& [fact, value] : facts) ranges_.push_back({fact, value, value});
  }
  std::erase_if(ranges_, [&facts](const FactRange& range) { return !facts.contains(range.fact); });
  for (FactRange& range : ranges_) {
    const double value = facts.find(range.fact)->second;
    range.least = std::min(range.least, value);
    range.most = std::max(range.most, value);
  }
}

bool Region::holds(const Facts& facts) const {
  return std::ranges::all_of(ranges_, [&facts](const FactRange& range) {
    const auto found = facts.find(range.fact);
    return found != facts.end() && range.holds(found->second);
  });
}

}  // namespace mathcts
