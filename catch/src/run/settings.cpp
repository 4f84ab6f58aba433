#include "run/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <random>

#include "core/files.hpp"
#include "core/input_limits.hpp"
#include "core/text.hpp"
#include "mathcts/errors.hpp"

namespace mathcts {
namespace {

using Values = std::span<const std::string>;
using Arity = Option::Arity;

[[noreturn]] void refuse(std::string_view value, std::string_view wanted) {
  throw Error(fmt::format("'{}' is not {}", value, wanted));
}

int whole(std::string_view text, int least, int most) {
  const auto value = parse_number<int>(text);
  if (!value || *value < least || *value > most) {
    refuse(text, fmt::format("a whole number from {} to {}", least, most));
  }
  return *value;
}

bool truth(const std::string& text) {
  if (text == "1" || text == "true" || text == "yes" || text == "on") return true;
  if (text == "0" || text == "false" || text == "no" || text == "off") return false;
  refuse(text, "1 or 0");
}

/// Paths go through the journal to other processes, which run in other folders.
std::string path(const std::string& text) {
  if (text.empty()) refuse(text, "a path");
  std::string absolute = fs::absolute(text).string();
  for (std::size_t dot = 0; (dot = absolute.find("/./")) != std::string::npos;) {
    absolute.erase(dot, 2);
  }
  return absolute;
}

/// Each value may itself be a list with commas.
std::vector<std::string> listed(Values values) {
  std::vector<std::string> items;
  for (const std::string& value : values) {
    for (const std::string& item : split(value, ",")) items.emplace_back(trim(item));
  }
  return items;
}

Load parse_load(const std::string& text) {
  const std::size_t equals = text.find('=');
  const std::size_t colon = text.find(':', equals);
  if (colon == std::string::npos) refuse(text, "NAME=KIND:LIBRARY[,LIBRARY]");
  Load load{text.substr(0, equals), text.substr(equals + 1, colon - equals - 1),
            split(text.substr(colon + 1), ",")};
  const auto allowed = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.';
  };
  if (load.name.empty() || load.name[0] == '-' || !std::ranges::all_of(load.name, allowed)) {
    refuse(load.name, "a name of letters, digits, '_', '.' and '-'");
  }
  for (std::string& library : load.libraries) {
    if (library.empty()) refuse(text, "a list of libraries");
    if (library.find('/') != std::string::npos) library = path(library);
  }
  return load;
}

void set_loads(Settings& settings, Values values) {
  settings.loads.clear();
  for (const std::string& value : values) {
    const Load load = parse_load(value);
    if (std::ranges::count(settings.loads, load.name, &Load::name) != 0) {
      throw Error(fmt::format("the name '{}' is given twice", load.name));
    }
    settings.loads.push_back(load);
  }
}

void set_seed(Settings& settings, Values values) {
  if (values.back() == "random") {
    // Short enough to type, and exact in every JSON reader.
    if (!settings.resume) settings.seed = std::random_device()();
    return;
  }
  const auto seed = parse_number<std::uint64_t>(values.back());
  if (!seed) refuse(values.back(), "'random' or a whole number below 2^64");
  settings.seed = *seed;
}

void set_timeout(Settings& settings, Values values) {
  const auto seconds = parse_number<double>(values.back());
  if (!seconds || !(*seconds > 0 && *seconds <= 1e6)) {
    refuse(values.back(), "a number of seconds above 0, up to 1000000");
  }
  settings.timeout = *seconds;
}

void set_shard(Settings& settings, Values values) {
  const auto parts = split(values.back(), "/");
  if (parts.size() != 2) refuse(values.back(), "I/N, such as 1/4");
  settings.shards = whole(parts[1], 1, limits::shards);
  settings.shard = whole(parts[0], 1, settings.shards);
}

void set_expect(Settings& settings, Values values) {
  settings.expect.clear();
  for (const std::string& item : listed(values)) {
    const auto parts = split(item, "=");
    if (parts.size() != 2 || parts[0].empty()) refuse(item, "RUNTIME=GPUS, such as cufft=8");
    if (!settings.expect.emplace(parts[0], whole(parts[1], 0, 100000)).second) {
      throw Error(fmt::format("the runtime '{}' is given twice", parts[0]));
    }
  }
}

void set_fail_on(Settings& settings, Values values) {
  settings.fail_on.clear();
  for (const std::string& item : listed(values)) {
    settings.fail_on.push_back(word<Verdict>("the verdict", item));
    if (settings.fail_on.back() == Verdict::pass) refuse(item, "a verdict that can fail a run");
  }
}

void set_profiles(Settings& settings, Values values) {
  settings.profiles.clear();
  for (const std::string& value : values) settings.profiles.push_back(path(value));
}

void set_junit(Settings& settings, Values values) {
  if (values.back() != "cases" && values.back() != "summary") {
    refuse(values.back(), "one of cases, summary");
  }
  settings.junit = values.back();
}

double seconds_in(std::string_view text) {
  const std::string whole = lower_case(trim(text));
  const std::size_t unit =
      whole.empty() ? std::string::npos : std::string_view("smh").find(whole.back());
  const auto number =
      unit == std::string::npos
          ? std::nullopt
          : parse_number<double>(trim(std::string_view(whole).substr(0, whole.size() - 1)));
  const double seconds = number ? *number * std::array{1, 60, 3600}.at(unit) : 0;
  if (!(seconds > 0 && seconds <= 1000 * 3600))
    refuse(text, "a duration such as 90s, 30m or 1.5h, up to 1000h");
  return seconds;
}

constexpr std::array table{
    Option{"target", "T",
           "What to test: a runtime such as cufft, or one of its devices such as cufft@0. "
           "`mathcts list` shows them (default: all that are found)",
           Arity::many, ";", [](Settings& s, Values v) { s.targets = listed(v); }},
    Option{"tags", "FILTER",
           "Only the tests with these tags. '[fft][stride]~[f16]' needs fft and stride without "
           "f16, and a comma means 'or'. `mathcts list --tags` shows them",
           Arity::one, "", [](Settings& s, Values v) { s.tags = v.back(); }},
    Option{"level", "LEVEL", "How many cases each test has: smoke, standard (the default) or full",
           Arity::one, "",
           [](Settings& s, Values v) { s.level = word<Level>("the level", v.back()); }},
    Option{"budget", "DURATION",
           "Only the most telling cases that fit in about this time, such as 90s, 10m or 1h, "
           "spread over every area and target",
           Arity::one, "", [](Settings& s, Values v) { s.budget = seconds_in(v.back()); }},
    Option{"rerun-failed", "DIR",
           "Only the cases that failed, crashed, timed out or did not run in the run in DIR, with "
           "its seed, level, targets, libraries and profiles unless you give others",
           Arity::one, "", [](Settings& s, Values v) { s.rerun_failed = path(v.back()); }},
    Option{"out", "DIR",
           "The folder for the results and the reports. An earlier run in there moves to "
           "DIR/previous (default for run: mathcts-results)",
           Arity::one, "", [](Settings& s, Values v) { s.out = path(v.back()); }},
    Option{"seed", "N",
           "Picks the random inputs and the sampled cases. 'random' picks a new seed, and records "
           "it (default: 1)",
           Arity::one, "", set_seed},
    Option{"jobs", "N", "How many tests run at once (default: one for each core)", Arity::one, "",
           [](Settings& s, Values v) { s.jobs = whole(v.back(), 1, 4096); }},
    Option{"timeout", "SECONDS",
           "How long the runtime may take over one case before that counts as a hang (default: 60)",
           Arity::one, "", set_timeout},
    Option{"strict", "", "Also fail on the faults that a profile lists as known failures",
           Arity::flag, "", [](Settings& s, Values v) { s.strict = truth(v.back()); }},
    Option{"profile", "FILE",
           "A TOML file of your own limits and known failures, which wins over the shipped ones. "
           "`mathcts waive` drafts one",
           Arity::many, ";", set_profiles},
    Option{"load", "NAME=KIND:LIBRARY[,LIBRARY]",
           "Test shared libraries of your own, as the target NAME. KIND is their interface, such "
           "as fftw3, cblas, blas, lapack, libm or libmvec",
           Arity::many, ";", set_loads},
    Option{"shard", "I/N",
           "Run part I of N, counting from 1. `mathcts report` puts the parts together", Arity::one,
           "", set_shard},
    Option{"resume", "", "Finish the interrupted run in the output folder, with its own options",
           Arity::flag, "", [](Settings& s, Values v) { s.resume = truth(v.back()); }},
    Option{"expect", "RUNTIME=GPUS",
           "Exit 2 unless exactly so many GPUs were judged, as in cufft=8, so that a missing card "
           "is no pass",
           Arity::many, ";", set_expect},
    Option{"fail-on", "VERDICT,...",
           "More verdicts that fail the run: warning, unsupported, known-failure or "
           "unexpected-pass",
           Arity::many, ";", set_fail_on},
    Option{"repeat", "N",
           "Run each case N times and keep its worst verdict, for a fault that comes and goes",
           Arity::one, "", [](Settings& s, Values v) { s.repeat = whole(v.back(), 1, 1000000); }},
    Option{"junit", "FORM",
           "What junit.xml lists: 'cases' for every case (the default), or 'summary' to fold the "
           "passes and the unsupported cases",
           Arity::one, "", set_junit},
};

}  // namespace

std::string Load::text() const {
  return fmt::format("{}={}:{}", name, kind, fmt::join(libraries, ","));
}

bool Settings::fails_run(Verdict verdict) const {
  return always_fails(verdict) || (strict && verdict == Verdict::known_failure) ||
         std::ranges::count(fail_on, verdict) != 0;
}

std::vector<std::string> Settings::named_targets() const {
  std::vector<std::string> named = targets;
  if (named.empty()) std::ranges::transform(loads, std::back_inserter(named), &Load::name);
  return named;
}

std::string Option::variable() const {
  std::string result = "MATHCTS_";
  for (const char c : name) result += c == '-' ? '_' : static_cast<char>(std::toupper(c));
  return result;
}

std::span<const Option> options() { return table; }

Given with_environment(Given given) {
  std::erase_if(given, [](const auto& option) { return option.second.empty(); });
  for (const Option& option : options()) {
    const char* value = std::getenv(option.variable().c_str());
    if (value == nullptr || trim(value).empty()) continue;
    given.emplace(option.name, split(trim(value), option.separators));
  }
  return given;
}

double parse_duration(std::string_view option, std::string_view text) {
  try {
    return seconds_in(text);
  } catch (const Error& error) {
    throw Error(fmt::format("--{}: {}", option, error.what()));
  }
}

Settings apply_options(const Given& given, Settings settings) {
  for (const Option& option : options()) {
    const auto values = given.find(option.name);
    if (values == given.end() || values->second.empty()) continue;
    try {
      option.apply(settings, values->second);
    } catch (const Error& error) {
      const bool set = std::getenv(option.variable().c_str()) != nullptr;
      throw Error(fmt::format("--{}{}: {}", option.name, set ? " or " + option.variable() : "",
                              error.what()));
    }
  }
  return settings;
}

}  // namespace mathcts
