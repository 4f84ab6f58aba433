#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "commands.hpp"
#include "core/areas.hpp"
#include "core/text.hpp"
#include "judge/profile.hpp"
#include "report/table.hpp"
#include "run/plan_json.hpp"
#include "selection/planning.hpp"

namespace mathcts {
namespace {

void print_field(std::string_view name, std::string_view value) {
  if (!value.empty()) fmt::print("  {:<9} {}\n", name, one_line(value));
}

void print_target(const Target& target) {
  const Description& about = target.description;
  const Device& device = about.device;
  fmt::print("{}\n", target.name);
  print_field("device", fmt::format("{} ({}, {})", device.name, device.kind, device.architecture));
  print_field("uuid", device.uuid);
  print_field("pci", device.pci);
  print_field("driver", device.driver);
  print_field("version", about.version_text.empty() ? "unknown" : about.version_text);
  print_field("kernels", about.kernels);
  for (const auto& [name, value] : about.variables)
    print_field("with", fmt::format("{}={}", name, value));
  for (const std::string& library : about.libraries) print_field("library", library);
  for (const std::string& warning : about.warnings) print_field("warning", warning);
  if (about.provisional) print_field("warning", "its adapter has never met real hardware");
}

int list_targets(const Given& given, bool as_json) {
  const Settings settings = apply_options(given);
  load_profiles(settings.profiles);
  const Discovery found = discover_targets(settings);
  if (as_json) {
    Json json{{"targets", found.targets}, {"absent", found.absent}};
    for (Json& target : json["targets"]) {
      target.erase("files");
      target.erase("rules");
    }
    fmt::print("{}\n", Json::parse(json_line(json)).dump(2));
    return 0;
  }
  for (const Target& target : found.targets) print_target(target);
  for (const Absence& absence : found.absent) {
    fmt::print("{}: {}\n", absence.runtime, absence.broken ? "BROKEN" : "not found");
    print_field("why", absence.why);
    print_field("how", absence.how);
  }
  return 0;
}

/// Each id that a run would have, with its place among them.
using Places = std::unordered_map<std::string_view, std::size_t>;

Places selected_ids(const Choice& choice) {
  std::map<std::string_view, const Test*> tests;
  for (const Test& test : choice.tests) tests[test.name] = &test;
  const Settings& settings = choice.settings;
  Places places;
  for (const Entry& entry : choice.selection.entries) {
    const std::vector<std::string>& all = tests.at(entry.test)->ids;
    for (std::size_t i = entry.first; i < entry.last; ++i) {
      if (entry.includes(i) && (settings.shards == 1 || in_shard(settings, parse_case(all[i]))))
        places.emplace(all[i], places.size());
    }
  }
  if (places.empty()) throw Error("the selection has no case for any selected target");
  return places;
}

/// The places of a test's selected cases. Another test may have some of them too.
std::set<std::size_t> cases_of(const Test& test, const Choice& choice, const Places& places) {
  std::set<std::size_t> cases;
  if (std::ranges::none_of(choice.found.targets, [&](const Target& t) { return test.runs_on(t); }))
    return cases;
  for (const std::string& id : test.ids) {
    if (const auto found = places.find(id); found != places.end()) cases.insert(found->second);
  }
  return cases;
}

std::string cases_text(const Choice& /*choice*/, const Places& places, bool as_json) {
  std::vector<std::string_view> ids(places.size());
  for (const auto& [id, place] : places) ids[place] = id;
  return as_json ? Json(ids).dump(2) + '\n' : fmt::format("{}\n", fmt::join(ids, "\n"));
}

std::string tests_text(const Choice& choice, const Places& places, bool as_json) {
  Json json = Json::array();
  std::string text = fmt::format("{:<56} {:>6}  {}\n", "test", "cases", "tags");
  for (const Test& test : choice.tests) {
    const std::size_t count = cases_of(test, choice, places).size();
    if (count == 0) continue;
    json.push_back({{"name", test.name}, {"cases", count}, {"tags", test.tags}});
    text += fmt::format("{:<56} {:>6}  [{}]\n", test.name, count, fmt::join(test.tags, "]["));
  }
  return as_json ? json.dump(2) + '\n' : text;
}

std::string tags_text(const Choice& choice, const Places& places, bool as_json) {
  struct Tagged {
    std::size_t tests = 0;
    std::vector<bool> cases;
  };
  std::map<std::string, Tagged> tags;
  for (const Test& test : choice.tests) {
    const std::set<std::size_t> cases = cases_of(test, choice, places);
    if (cases.empty()) continue;
    for (const std::string& tag : std::set(test.tags.begin(), test.tags.end())) {
      Tagged& tagged = tags[tag];
      ++tagged.tests;
      tagged.cases.resize(places.size());
      for (const std::size_t place : cases) tagged.cases[place] = true;
    }
  }
  Json json = Json::array();
  Table table{{"tag", "tests", "cases"}};
  for (const auto& [tag, tagged] : tags) {
    const auto cases = std::count(tagged.cases.begin(), tagged.cases.end(), true);
    json.push_back({{"tag", tag}, {"tests", tagged.tests}, {"cases", cases}});
    table.push_back({'[' + tag + ']', std::to_string(tagged.tests), std::to_string(cases)});
  }
  return as_json ? json.dump(2) + '\n' : plain_table(table);
}

int list_command(const Arguments& arguments) {
  constexpr std::array listings{std::pair{"cases", &cases_text}, std::pair{"tests", &tests_text},
                                std::pair{"internal-tags", &tags_text}};
  const auto asked = [&](const auto& listing) { return arguments.own.contains(listing.first); };
  const bool as_json = arguments.own.contains("json");
  const auto count = std::ranges::count_if(listings, asked);
  if (count == 0) return list_targets(arguments.given, as_json);
  if (count > 1) {
    throw Error(
        "list shows one of --cases, --tests and --tags at a time; to narrow it, give --tags a "
        "filter such as '[fft]'");
  }
  const Choice choice = choose_cases(arguments.given, {});
  const Places places = selected_ids(choice);
  for (const std::string& note : choice.selection.notes)
    fmt::print(stderr, "note: {}\n", one_line(note));
  fmt::print("{}", std::ranges::find_if(listings, asked)->second(choice, places, as_json));
  return 0;
}

const Offer list_offer(
    {.order = 10,
     .name = "list",
     .help = "Show the targets and why any are absent, or the tags, tests or cases to select from",
     .own = {{"json", "", "Print JSON, for a script"},
             {"tests", "",
              "Print each test that run would select, with its tags and its count of cases"},
             {"cases", "", "Print the id of each case that the same options of run would select"},
             {"internal-tags", "", ""}},
     .chooses_cases = true,
     .reworded = {{"tags",
                   "With no FILTER, print each tag with its counts of tests and cases. With one, "
                   "such as '[fft][stride]~[f16]', list only the tests that match it"},
                  {"out", ""},
                  {"resume", ""},
                  {"expect", ""},
                  {"junit", ""},
                  {"repeat", ""}},
     .examples = {{"What can be tested here, and how to get the rest", ""},
                  {"The tags that --tags can select on one target", "--tags --target fftw"},
                  {"The tests that have two of them", "--tests --tags '[fft][stride]'"},
                  {"The cases that one minute would cover", "--cases --budget 1m"}},
     .statuses = "0, it listed them; 2, it could not",
     .run = list_command});

}  // namespace
}  // namespace mathcts
