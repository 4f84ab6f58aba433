#include "run/journal_line.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <map>

#include "mathcts/text.hpp"
#include "run/journal_migration.hpp"
#include "run/plan_json.hpp"
#include "run/timing.hpp"

namespace mathcts {
namespace {

constexpr std::array evidence_keys{
    std::pair{"place", &Evidence::place}, std::pair{"expected", &Evidence::expected},
    std::pair{"got", &Evidence::got}, std::pair{"alone", &Evidence::alone}};

void put_measure(Json& json, const Finding& finding) {
  if (!finding.error || !finding.limit) return;
  json["error"] = *finding.error;
  json["limit"] = *finding.limit;
  json["unit"] = finding.unit;
}

std::optional<double> optional_number(const Json& json, const char* key) {
  return json.contains(key) ? std::optional(json[key].get<double>()) : std::nullopt;
}

Finding parse_finding(const std::string& check, Verdict outcome, const Json& json) {
  Evidence evidence;
  for (const auto& [key, member] : evidence_keys) read_member(json, key, evidence.*member);
  return {.check = check,
          .outcome = outcome,
          .detail = {},
          .error = optional_number(json, "error"),
          .limit = optional_number(json, "limit"),
          .unit = json.value("unit", ""),
          .rule = json.value("rule", ""),
          .evidence = std::move(evidence)};
}

CaseLine parse_case(const Json& json) {
  CaseLine line{.entry = json.at("entry"),
                .id = json.at("id"),
                .verdict = json.at("verdict"),
                .check = json.value("check", ""),
                .message = json.value("message", ""),
                .findings = {},
                .survey = {},
                .digest = json.value("digest", ""),
                .seconds = json.value("seconds", 0.0)};
  if (const auto checks = json.find("checks"); checks != json.end()) {
    for (const auto& check : checks->items()) {
      line.findings.push_back(
          parse_finding(check.key(), check.value().at("outcome"), check.value()));
      if (check.value().contains("symptoms"))
        check.value()["symptoms"].get_to(line.symptoms[check.key()]);
    }
  }
  if (json.contains("worst_input")) {
    line.survey = {json.at("inputs"), json.at("error"), json.at("unit"), json.at("worst_input")};
    read_member(json, "bands", line.survey.bands);
  }
  if (json.contains("timing")) line.timing = json["timing"].get<Timing>();
  read_member(json, "cause", line.cause);
  read_member(json, "properties", line.properties);
  if (line.verdict != Verdict::pass) recover_from_message(line);
  return line;
}

/// Between two regions of the inputs. If both broke the check, the larger error is the one that a
/// known failure must cover. If neither did, the one nearer to its limit says more.
Json checks_of(const std::vector<Finding>& findings) {
  std::map<std::string, const Finding*> worst;
  std::map<std::string, std::set<std::string>> symptoms;
  for (const Finding& finding : findings) {
    if (finding.outcome != Verdict::pass && !finding.symptom.empty())
      symptoms[finding.check].insert(finding.symptom);
    const Finding*& kept = worst[finding.check];
    if (kept == nullptr || is_worse(finding, *kept)) kept = &finding;
  }
  Json checks;
  for (const auto& [name, finding] : worst) {
    Json& check = checks[name];
    check["outcome"] = finding->outcome;
    put_measure(check, *finding);
    if (!finding->rule.empty()) check["rule"] = finding->rule;
    for (const auto& [key, member] : evidence_keys) {
      const std::string& text = finding->evidence.*member;
      // What a crash gave is its signal, which has a key of its own.
      if (finding->outcome != Verdict::pass && !text.empty() && name != "crash") check[key] = text;
    }
    if (finding->outcome != Verdict::pass && finding->evidence.among > 0)
      check["among"] = finding->evidence.among;
    if (symptoms.contains(name)) check["symptoms"] = symptoms[name];
  }
  return checks;
}

void put_crash(Json& json, const Finding& finding) {
  if (finding.check != "crash" && finding.check != "timeout") return;
  if (!finding.symptom.empty()) json["phase"] = finding.symptom;
  if (const auto signal = parse_number<int>(finding.evidence.got)) json["signal"] = *signal;
  if (!finding.evidence.backtrace.empty()) json["backtrace"] = finding.evidence.backtrace;
}

}  // namespace

bool is_worse(const Finding& a, const Finding& b) {
  if (a.outcome != b.outcome) return a.outcome > b.outcome;
  if (a.outcome != Verdict::pass || !a.error || !a.limit || !b.error || !b.limit)
    return a.error > b.error;
  return *a.error * *b.limit > *b.error * *a.limit;
}

const Finding* CaseLine::deciding() const {
  const auto found = std::ranges::find(findings, check, &Finding::check);
  return found == findings.end() ? nullptr : &*found;
}

std::string case_line(std::size_t entry, const Result& result) {
  Json json{{"target", result.target},
            {"id", result.id},
            {"verdict", result.verdict},
            {"entry", entry},
            {"seconds", std::round(result.seconds * 1e6) / 1e6}};
  if (!result.message.empty()) json["message"] = result.message;
  if (!result.cause.empty() && result.verdict != Verdict::pass) json["cause"] = result.cause;
  if (!result.digest.empty()) json["digest"] = result.digest;
  if (!result.route.empty()) json["route"] = result.route;
  if (!result.printed.empty()) json["printed"] = result.printed;
  if (result.timing) json["timing"] = *result.timing;
  if (!result.properties.empty()) json["properties"] = result.properties;

  // The findings come worst first, so the first one that was measured is the headline.
  const auto& findings = result.findings;
  if (!findings.empty() && findings[0].outcome != Verdict::pass) json["check"] = findings[0].check;
  const auto measured = std::ranges::find_if(findings, [](const Finding& f) { return !!f.error; });
  if (measured != findings.end()) put_measure(json, *measured);
  if (!result.survey.worst_input.empty()) {
    if (json.contains("unit")) json["limit_unit"] = json["unit"];
    json.update({{"error", result.survey.error},
                 {"unit", result.survey.unit},
                 {"worst_input", result.survey.worst_input},
                 {"inputs", result.survey.inputs}});
    if (!result.survey.bands.empty()) json["bands"] = result.survey.bands;
  }
  for (const Finding& finding : findings) put_crash(json, finding);
  if (!findings.empty()) json["checks"] = checks_of(findings);
  return json_line(std::move(json));
}

std::string event_line(const Event& event) {
  Json json{{"event", name_of(event.kind)}, {"time", timestamp()}};
  if (event.kind < Event::Kind::resumed) json["entry"] = event.entry;
  if (!event.reason.empty()) json["reason"] = event.reason;
  if (event.kind == Event::Kind::fault)
    json.update({{"after", event.after}, {"known", event.known}});
  return json_line(std::move(json));
}

std::variant<CaseLine, Event, NextRun> parse_line(std::string_view line) {
  const Json json = parse_json(line);
  if (!json.is_object()) throw Error("it is not a JSON object");
  try {
    if (json.contains("verdict")) return parse_case(json);
    if (json.contains("format")) return NextRun{};
    return Event{enum_from_json<Event::Kind>(json.at("event")), json.value("entry", std::size_t{0}),
                 json.value("reason", ""), json.value("after", ""), json.value("known", false)};
  } catch (const Json::exception& error) {
    throw Error(error.what());
  }
}

std::string timestamp() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  if (gmtime_r(&now, &parts) == nullptr) return {};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", &parts)};
}

}  // namespace mathcts
