#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "commands.hpp"
#include "core/areas.hpp"
#include "core/text.hpp"
#include "judge/profile.hpp"
#include "run/plan_json.hpp"
#include "selection/targets.hpp"
#include "selection/tests.hpp"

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

int list_cases(const Given& given, bool as_json) {
  const Settings settings = apply_options(given);
  const std::vector<Profile> profiles = load_profiles(settings.profiles);
  const std::vector<Target> targets = discover_targets(settings).targets;
  const std::vector<Test> tests = collect_tests(settings, targets);
  std::set<std::string_view> taken;
  std::vector<std::string_view> ids;
  const Selection selection = make_entries(tests, targets, profiles, settings, false);
  for (const Entry& entry : selection.entries) {
    const std::vector<std::string>& all = std::ranges::find(tests, entry.test, &Test::name)->ids;
    for (std::size_t i = entry.first; i < entry.last; ++i) {
      if (entry.includes(i) && (settings.shards == 1 || in_shard(settings, parse_case(all[i]))) &&
          taken.insert(all[i]).second)
        ids.emplace_back(all[i]);
    }
  }
  if (ids.empty()) throw Error("the selection has no case for any selected target");
  for (const std::string& note : selection.notes) fmt::print(stderr, "note: {}\n", one_line(note));
  fmt::print("{}\n", as_json ? Json(ids).dump(2) : fmt::format("{}", fmt::join(ids, "\n")));
  return 0;
}

int list_command(const Arguments& arguments) {
  return (arguments.own.contains("cases") ? list_cases : list_targets)(
      arguments.given, arguments.own.contains("json"));
}

const Offer offer({.order = 10,
                   .name = "list",
                   .help = "Show the targets, and why any are absent",
                   .own = {{"json", "", "Print JSON"},
                           {"cases", "",
                            "Print the ids that the same options of run would select"}},
                   .run = list_command});

}  // namespace
}  // namespace mathcts
