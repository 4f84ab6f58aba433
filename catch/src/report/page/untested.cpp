// What a reader might wrongly assume that a run covered.
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text.hpp"
#include "report/page/sections.hpp"
#include "report/page/writing.hpp"

namespace mathcts::page {
namespace {

using Names = std::set<std::string_view>;

constexpr std::size_t names_shown = 12;

/// Such a note starts with the name of its target, or of a runtime that gave none.
bool is_of_one_library(const Summary& summary, const std::string& note) {
  const std::string name = note.substr(0, note.find_first_of(" :"));
  return std::ranges::any_of(summary.record->runs, [&name](const RunRecord& run) {
    return std::ranges::count(run.plan.targets, name, &Target::name) +
               std::ranges::count(run.plan.absent, name, &Absence::runtime) >
           0;
  });
}

/// What the options left out before anything ran, and what did not run after all.
std::vector<std::string> left_out(const Summary& summary) {
  const Settings& settings = summary.record->runs.front().plan.settings;
  std::vector<std::string> items;
  const auto say = [&items](const std::string& item) {
    if (std::ranges::count(items, item) == 0) items.push_back(item);
  };
  for (const Row& row : summary.rows) {
    if (row.not_run == 0) continue;
    say(fmt::format("{} on {} did not run: {}.", counted(row.not_run, "case"), row.label,
                    row.given_up.empty() ? "the run did not finish" : "the target was given up"));
  }
  if (summary.gpus == 0) say("No GPU was tested.");
  if (!has_speed(summary)) say("Speed was not measured: only the answers were checked.");
  if (!settings.tags.empty())
    say(fmt::format("Only the tests that --tags {} selects were run.", settings.tags));
  if (settings.level != Level::full)
    say(fmt::format("The level was {}. A higher one tries more sizes and inputs.",
                    name_of(settings.level)));
  for (const RunRecord& run : summary.record->runs) {
    if (run.plan.open_selection)
      say("Only the tests that passed the filter of ctest or Catch2 were run.");
    if (!run.plan.settings.targets.empty()) say("Only the targets that --target named were run.");
  }
  for (const std::string& note : summary.notes) {
    if (!is_of_one_library(summary, note)) say("Note: " + note);
  }
  return items;
}

/// The libraries that were not there, and what a run noted of each that was.
std::vector<std::string> notes_on_libraries(const Summary& summary) {
  std::map<std::string, std::string> remedies;
  for (const RunRecord& run : summary.record->runs) {
    for (const Absence& one : run.plan.absent)
      remedies[fmt::format("{} was not tested: {}", one.runtime, one.why)] = one.how;
  }
  std::vector<std::string> items;
  items.reserve(remedies.size());
  for (const auto& [note, how] : remedies)
    items.push_back(how.empty() ? note : fmt::format("{}; {}", note, how));
  for (const std::string& note : summary.notes) {
    if (is_of_one_library(summary, note) && !remedies.contains(note)) items.push_back(note);
  }
  return items;
}

std::string listed(const Names& names) {
  const std::size_t shown = std::min(names.size(), names_shown);
  return fmt::format(
      "{}{}",
      fmt::join(names.begin(), std::next(names.begin(), static_cast<std::ptrdiff_t>(shown)), ", "),
      shown < names.size() ? fmt::format(" and {} more", names.size() - shown) : "");
}

/// `offered` are the area's routines that have a case anywhere in the run.
std::string other_routines(const AreaCoverage& area, Names offered) {
  Names routines;
  Names formats;
  for (const auto& [name, routine] : area.routines) {
    for (const auto& [format, counts] : routine.formats) {
      if (counts.judged() == 0) continue;
      routines.insert(name);
      formats.insert(format);
      offered.erase(name);
    }
  }
  return fmt::format("Only {} ran, and only in {}.{}",
                     routines.size() > names_shown
                         ? fmt::format("the {} in the grid", routines.size())
                         : listed(routines),
                     formats.size() > names_shown ? "the grid's precisions" : listed(formats),
                     offered.empty() ? "" : fmt::format(" Not tested: {}.", listed(offered)));
}

std::string other_sizes(const AreaCoverage& area) {
  std::multimap<double, std::string_view> reached;
  for (const auto& [name, routine] : area.routines) {
    // A routine of scalars has nothing larger.
    if (routine.longest > 1) reached.emplace(routine.longest, name);
  }
  if (reached.empty()) return "Only the inputs that its cases name or draw were tried.";
  std::string text = fmt::format("No dimension was above {:.0f}", reached.rbegin()->first);
  if (const auto& [least, name] = *reached.begin(); least < reached.rbegin()->first)
    text += fmt::format(", and in {} none was above {:.0f}", name, least);
  return text +
         (area.batch > 0 ? fmt::format(". No batch had more than {:.0f}.", area.batch) : ".");
}

/// For each library and area, where the cases that were judged end.
void put_edges(std::ostream& out, const std::vector<Library>& libraries) {
  std::map<std::string_view, Names> offered;
  for (const Library& library : libraries) {
    for (const auto& [name, area] : library.areas) {
      for (const auto& routine : area.routines) offered[name].insert(routine.first);
    }
  }
  out << R"(<h3>Where the cases end</h3><table class="edges"><thead><tr><th>Library</th><th>Area</th>)"
         "<th>Routines</th><th>Sizes and inputs</th><th>Threads</th></tr></thead>\n";
  const Allowance room(out, 200'000);
  for (const Library& library : libraries) {
    Names areas(library.target().areas.begin(), library.target().areas.end());
    for (const auto& area : library.areas) areas.insert(area.first);
    for (const std::string_view name : areas) {
      if (room.spent()) break;
      put(out, "<tr><th>{}<small>{}</small></th><td>{}</td>", library.name(), library.devices(),
          name);
      const auto area = library.areas.find(name);
      if (area == library.areas.end() ||
          std::ranges::none_of(area->second.routines,
                               [](const auto& one) { return one.second.judged > 0; })) {
        out << R"(<td colspan="3">Not tested: no case was judged.</td></tr>)"
               "\n";
        continue;
      }
      put(out, "<td>{}</td><td>{}</td><td>{}</td></tr>\n",
          other_routines(area->second, offered[name]), other_sizes(area->second),
          area->second.threaded ? "Some cases used several" : "Not tested");
    }
  }
  out << "</table>\n";
}

}  // namespace

void put_untested(std::ostream& out, const Summary& summary, const std::vector<Library>& libraries,
                  const std::vector<Cause>& causes) {
  out << R"(<section id="untested"><h2>Not tested</h2>)";
  put_list(out, "plain", left_out(summary));
  put_edges(out, libraries);
  if (const std::vector<std::string> notes = notes_on_libraries(summary); !notes.empty()) {
    out << "<h3>Notes on single libraries</h3>";
    put_list(out, "plain", notes);
  }
  const Allowance room(out, 300'000);
  bool begun = false;
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const Cause& cause = causes[i];
    if (cause.verdict != Verdict::unsupported) continue;
    if (!std::exchange(begun, true)) {
      out << R"(<h3>Cases that the library does not support</h3><table><thead><tr><th class="number">Cases</th><th>Target</th><th>Area</th>)"
             "<th>Why they are unsupported</th></tr></thead>\n";
    }
    if (room.spent()) {
      out << R"(<tr><td colspan="4">junit.xml has the other reasons.</td></tr>)";
      break;
    }
    put(out,
        R"(<tr data-cause="{0}"><td class="number"><a href="#cases" data-show="{0}">{1}</a></td>)"
        "<td>{2}</td><td>{3}</td><td>{4}</td></tr>\n",
        i, cause.cases.size(), cause.targets(), cause.smallest.judged->shape().area,
        clipped(summary.record->line_of(*cause.smallest.judged).message, 500));
  }
  out << (begun ? "</table>" : "") << "</section>\n";
}

}  // namespace mathcts::page
