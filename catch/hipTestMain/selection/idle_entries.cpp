#include "selection/idle_entries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/areas.hpp"
#include "core/text.hpp"

namespace mathcts {
namespace {

constexpr std::size_t longest_list = 300;

bool has_check(const Rule& rule, const Area& area) {
  const auto of_area = [](const Area& one, const std::string& check) {
    return std::ranges::count(one.checks, check, &Check::name) != 0;
  };
  return rule.checks.empty() || std::ranges::any_of(rule.checks, [&](const std::string& check) {
           return of_area(area, check) || std::ranges::none_of(areas(), [&](const Area& other) {
                    return of_area(other, check);
                  });
         });
}

}  // namespace

IdleEntries::IdleEntries(const std::vector<Profile>& profiles,
                         const std::vector<Contract>& contracts, const std::vector<Target>& targets)
    : profiles_(profiles) {
  for (std::size_t t = 0; t < targets.size(); ++t) {
    for (const Rule& rule : contracts[t].rules()) {
      if (!rule.from_user) continue;
      Watched& watched = by_origin_[rule.origin];
      watched.rule = &rule;
      watched.areas.insert(targets[t].areas.begin(), targets[t].areas.end());
      watched.idle = rule.cases.empty() ? std::vector{CasePattern("*")} : rule.cases;
    }
  }
}

void IdleEntries::see(const std::vector<AnyCase>& cases) {
  if (by_origin_.empty() || cases.empty()) return;
  // Sorted, so that only those that begin as a pattern does need be tried.
  std::map<std::string_view, const AnyCase*> by_id;
  for (const AnyCase& c : cases) by_id.emplace(c.id, &c);
  for (auto& entry : by_origin_) {
    Watched& watched = entry.second;
    std::erase_if(watched.idle, [&](const CasePattern& pattern) {
      const std::string start = pattern.start();
      for (auto next = by_id.lower_bound(start);
           next != by_id.end() && next->first.starts_with(start); ++next) {
        const AnyCase& c = *next->second;
        if (watched.areas.contains(c.area->name) && pattern.matches(c.id) &&
            has_check(*watched.rule, *c.area) && may_hold(*watched.rule, c))
          return true;
      }
      return false;
    });
  }
}

std::vector<std::string> IdleEntries::notes() const {
  std::vector<std::string> notes;
  const auto applies = [this](const Rule& rule) { return by_origin_.contains(rule.origin); };
  for (const Profile& profile : profiles_) {
    if (!profile.from_user) continue;
    if (std::ranges::none_of(profile.rules, applies)) {
      notes.push_back(fmt::format("no entry of {} applies to any target", profile.name));
      continue;
    }
    for (const Rule& rule : profile.rules) {
      if (!applies(rule)) {
        notes.push_back(fmt::format("the entry at {} applies to no target", rule.origin));
        continue;
      }
      std::vector<std::string> idle;
      for (const CasePattern& pattern : by_origin_.at(rule.origin).idle)
        idle.push_back(pattern.text());
      if (idle.empty()) continue;
      notes.push_back(
          fmt::format("the entry at {} selects no case of this run{} by {}", rule.origin,
                      rule.where.empty() ? "" : " in its region",
                      clipped(fmt::format("'{}'", fmt::join(idle, "', '")), longest_list)));
    }
  }
  return notes;
}

}  // namespace mathcts
