#include "run/plan_json.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/input_limits.hpp"

namespace mathcts {

void to_json(Json& json, const Verdict& value) { json = name_of(value); }
void from_json(const Json& json, Verdict& value) { value = enum_from_json<Verdict>(json); }
void to_json(Json& json, const Level& value) { json = name_of(value); }
void from_json(const Json& json, Level& value) { value = enum_from_json<Level>(json); }

MATHCTS_DEFINE_JSON(Load, name, kind, libraries)
MATHCTS_DEFINE_JSON(Settings, targets, tags, level, out, seed, jobs, timeout, strict, profiles,
                    loads, shard, shards, resume, expect, fail_on, repeat, junit, budget,
                    budget_cores, rerun_failed)
MATHCTS_DEFINE_JSON(RuleNote, origin, kind, says, source, provisional)
MATHCTS_DEFINE_JSON(Target, name, runtime, adapter, areas, description, files, rules)
MATHCTS_DEFINE_JSON(Absence, runtime, why, how, broken)
MATHCTS_DEFINE_JSON(Entry, name, target, test, tags, first, last, skipped, cases, digest, cost)
MATHCTS_DEFINE_JSON(Plan, format, run, attempt, suite, started, command, open_selection,
                    filter_picks_targets, host, environment, settings, profiles, targets, absent,
                    warnings, entries, listed)

namespace {

void require_sense(const Plan& plan) {
  for (const Entry& entry : plan.entries) static_cast<void>(plan.target(entry.target));
  const Settings& settings = plan.settings;
  if (settings.shard < 1 || settings.shard > settings.shards)
    throw Error(fmt::format("it is shard {} of {}", settings.shard, settings.shards));
}

Plan plan_in(const Json& json) {
  if (!json.is_object() || !json.contains("format") || !json["format"].is_number_integer())
    throw Error("this is not the first line of a mathcts journal");
  if (json["format"] != journal_format) {
    throw Error(fmt::format("it has format {}, and this mathcts reads format {}; use a newer one",
                            json["format"].dump(), journal_format));
  }
  try {
    for (const char* key : {"run", "settings", "targets", "entries"}) {
      if (!json.contains(key)) throw Error(fmt::format("it has no '{}'", key));
    }
    if (json["settings"].value("shards", 1.0) > limits::shards)
      throw Error(fmt::format("it has more than the limit of {} shards", limits::shards));
    auto plan = json.get<Plan>();
    require_sense(plan);
    return plan;
  } catch (const std::exception& error) {
    throw Error(fmt::format("the run's description is damaged: {}", error.what()));
  }
}

}  // namespace

Plan parse_plan(std::string_view line, const std::string& source) {
  try {
    return plan_in(parse_json(line));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", source, error.what()));
  }
}

void save_plan(const fs::path& file, const Plan& plan) {
  write_file(file, [&plan](std::ostream& out) { Json::to_cbor(Json(plan), out); });
}

Plan load_plan(const fs::path& file) {
  return plan_in(Json::from_cbor(read_file(file), true, false));
}

std::vector<std::string> differing_options(const Settings& a, const Settings& b) {
  constexpr std::array<std::pair<const char*, const char*>, 13> decisive{{
      {"targets", "--target"},
      {"tags", "--tags"},
      {"level", "--level"},
      {"seed", "--seed"},
      {"strict", "--strict"},
      {"profiles", "--profile"},
      {"loads", "--load"},
      {"shard", "--shard"},
      {"shards", "--shard"},
      {"expect", "--expect"},
      {"fail_on", "--fail-on"},
      {"repeat", "--repeat"},
      {"budget", "--budget"},
  }};
  // As a journal has them, since one of the two may come from there.
  const Json first = parse_json(json_line(a));
  const Json second = parse_json(json_line(b));
  std::vector<std::string> names;
  for (const auto& [key, option] : decisive) {
    if (first[key] != second[key] && (names.empty() || names.back() != option)) {
      names.emplace_back(option);
    }
  }
  if (a.budget == b.budget && a.budget_cores != b.budget_cores)
    names.emplace_back("the cores that --budget was planned for, which --jobs can make the same");
  // Each machine may keep the earlier run in another place.
  if (a.rerun_failed.empty() != b.rerun_failed.empty()) names.emplace_back("--rerun-failed");
  return names;
}

}  // namespace mathcts
