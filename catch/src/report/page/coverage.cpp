#include "report/page/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/files.hpp"

namespace mathcts::page {
namespace {

double fact_of(const IndexedCase& c, std::string_view name, double otherwise = 0) {
  if (c.fact_names == nullptr) return otherwise;
  const auto found = std::ranges::lower_bound(*c.fact_names, name, std::less<>{});
  if (found == c.fact_names->end() || *found != name) return otherwise;
  return c.fact_values.at(static_cast<std::size_t>(found - c.fact_names->begin()));
}

void take(const CaseRef& c, Library& library) {
  const IndexedCase& about = c.judged->about();
  AreaCoverage& area = library.areas[about.shape->area];
  RoutineCoverage& routine = area.routines[about.shape->operation];
  library.counts.add(c.judged->verdict);
  routine.formats[about.shape->format].add(c.judged->verdict);
  if (c.judged->verdict == Verdict::unsupported) return;
  ++routine.judged;
  const double plotted = about.plot.check.empty() ? 0 : about.plot.size;
  routine.longest = std::max(routine.longest, fact_of(about, "longest", plotted));
  area.batch = std::max(area.batch, fact_of(about, "batch"));
  area.threaded = area.threaded || fact_of(about, "threads") > 1 ||
                  std::ranges::count(c.entry->tags, "threads") > 0;
}

}  // namespace

std::string Library::name() const {
  const Description& about = target().description;
  if (!about.version.empty() && about.version != "0")
    return fmt::format("{} {}", target().runtime, about.version);
  if (about.libraries.empty()) return target().runtime + " (no version)";
  return fmt::format("{} ({}, no version)", target().runtime,
                     fs::path(about.libraries.front()).filename().string());
}

std::string Library::devices() const {
  // Several targets may share one processor, each with other kernels of the library.
  std::set<std::string_view> hosts;
  for (const Row* row : rows) hosts.insert(row->plan().host.name);
  const std::size_t count = target().is_gpu() ? rows.size() : hosts.size();
  const std::string& name = target().description.device.name;
  return count == 1 ? name : fmt::format("{} \u00d7 {}", count, name);
}

std::vector<Library> libraries_of(const Summary& summary) {
  std::vector<Library> all;
  for (const Row& row : summary.rows) {
    const auto key = [](const Target& t) {
      return std::tie(t.runtime, t.description.version, t.description.device.name);
    };
    const auto like = std::ranges::find_if(
        all, [&](const Library& one) { return key(one.target()) == key(row.target()); });
    Library& library = like == all.end() ? all.emplace_back() : *like;
    library.rows.push_back(&row);
    library.failing += row.failing;
    row.for_each_case([&library](const CaseRef& c) { take(c, library); });
  }
  std::ranges::stable_sort(all, std::greater{}, [](const Library& one) {
    return std::tuple(one.failing > 0, one.target().is_gpu(), one.counts.judged());
  });
  return all;
}

}  // namespace mathcts::page
