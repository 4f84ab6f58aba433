// The audit of the shipped known failures: each covers its own symptom, and nothing else.
#include <fmt/ranges.h>

#include <map>

#include "core/areas.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "judge/contract.hpp"
#include "mathcts/codes.hpp"
#include "support/expect.hpp"

namespace selftest {
namespace {

using mathcts::Rule;
using mathcts::Symptom;

std::vector<Rule> shipped_entries() {
  std::vector<Rule> entries;
  for (const mathcts::Profile& profile : mathcts::load_profiles({})) {
    for (const Rule& rule : profile.rules) {
      if (rule.kind == mathcts::RuleKind::known_failure) entries.push_back(rule);
    }
  }
  return entries;
}

/// The runtime and the description of a target that the entry selects.
std::pair<std::string, Json> target_of(const Rule& entry) {
  const auto instance = [](std::string glob, const char* otherwise = "") {
    std::erase(glob, '*');
    return glob.empty() ? otherwise : glob;
  };
  const mathcts::Selector& selector = entry.selector;
  mathcts::Description about;
  about.device.kind = instance(selector.device_kind, "host");
  about.device.name = instance(selector.device, "any");
  about.device.vendor = instance(selector.vendor);
  about.device.architecture = instance(selector.architecture);
  if (!selector.kernels.empty()) about.kernels = selector.kernels.front();
  about.version =
      fmt::format("{}", fmt::join(selector.versions.value_or(mathcts::VersionRange{}).first, "."));
  if (!selector.component.empty()) about.components[selector.component] = about.version;
  if (selector.component == "blis" || selector.component.ends_with("blas"))
    about.components["blas"] = "0";
  return {instance(selector.runtime, selector.component.c_str()), about};
}

/// The line of each entry's example, by the entry's place, on targets that do what is planted.
std::map<std::string, Json> run_examples(const std::vector<Rule>& entries,
                                         const std::string& plant) {
  const Workspace w;
  REQUIRE(w.status("mkdir -p bin lib/mathcts; cp $mathcts bin; ln -s $build/share .\n"
                   "cp $build/lib/mathcts/{mathcts-worker,lib*} lib/mathcts") == 0);
  // Area by area, since a target that is given up in one would leave out the others.
  std::map<std::pair<std::pair<std::string, Json>, std::string_view>, std::vector<const Rule*>>
      by_target;
  for (const Rule& entry : entries)
    by_target[{target_of(entry), mathcts::parse_case(entry.example).area->name}].push_back(&entry);
  std::map<std::string, Json> lines;
  for (const auto& [key, its] : by_target) {
    const auto& target = key.first;
    std::vector<std::string> ids;
    for (const Rule* entry : its) ids.push_back(entry->example);
    w.write("role", Json{{"description", target.second}, {"ids", ids}}.dump());
    w.write("lib/mathcts/" + target.first + ".json",
            R"({"areas": "fft;blas;matmul;lapack;math;convert;intrinsic;complex;opencl"})");
    const int status = w.status(
        fmt::format("ln -sf $build/lib/selftest/libplanted_impostor.so lib/mathcts/{0}.so\n"
                    "IMPOSTOR=$(< role) PLANTED={1} bin/mathcts check --target {0} --out out {2}",
                    target.first, plant, fmt::join(ids, " ")));
    const std::vector<Json> cases = w.cases();
    REQUIRE(status == (w.cases("fail").empty() && w.cases("crash").empty() ? 0 : 1));
    for (const Rule* entry : its) {
      const auto line = std::ranges::find(cases, entry->example,
                                          [](const Json& c) { return c["id"].get<std::string>(); });
      REQUIRE(line != cases.end());
      lines[entry->origin] = *line;
    }
  }
  return lines;
}

TEST_CASE("Each shipped known failure has a symptom and an example, and few are intermittent") {
  const std::vector<Rule> entries = shipped_entries();
  for (const Rule& entry : entries) {
    INFO(entry.origin);
    CHECK((!entry.symptoms.empty() || !entry.says.empty()));
    REQUIRE_FALSE(entry.example.empty());
    CHECK(std::ranges::any_of(entry.cases,
                              [&](const auto& pattern) { return pattern.matches(entry.example); }));
    CHECK(mathcts::may_hold(entry, mathcts::parse_case(entry.example)));
  }
  CHECK(4 * std::ranges::count(entries, true, &Rule::intermittent) <= std::ssize(entries));
}

TEST_CASE("Another crash or refusal in the region of a shipped known failure fails the run") {
  const auto [plant, verdict] = GENERATE(table<std::string, std::string>(
      {{"bus-error", "crash"}, {"late-segfault", "crash"}, {"refusal", "fail"}}));
  const std::vector<Rule> entries = shipped_entries();
  for (const auto& [origin, line] : run_examples(entries, plant)) {
    INFO(plant << " at " << origin << ": " << line);
    const std::string id = line["id"];
    // BLAS and LAPACK have no plan, so their crashes are all in one phase, and only the signals
    // differ.
    if (plant == "refusal" && id.find("/defect=nan") != std::string::npos) {
      CHECK(line["checks"]["refused"]["outcome"] == "warning");
    } else if (line["verdict"] == "known-failure" &&
               (id.starts_with("blas/") || id.starts_with("lapack/"))) {
      const std::string rule = line["checks"][line["check"].get<std::string>()]["rule"];
      CHECK(std::ranges::count(std::ranges::find(entries, rule, &Rule::origin)->says,
                               plant == "bus-error" ? "*signal 7 *" : "*signal 11 *") == 1);
    } else {
      CHECK(line["verdict"] == verdict);
    }
  }
}

TEST_CASE("Another wrong answer in the region of a shipped known failure fails the run") {
  const std::vector<Rule> entries = shipped_entries();
  std::set<std::string> caught;
  const std::map<std::string, std::set<std::string>> symptoms_of_plants{
      {"nan", {"nan", "unwritten"}},
      {"infinity", {"infinity", "wrong", "sign", "unwritten"}},
      {"zeros", {"zeros", "sign", "real-part", "scalar-ignored"}},
      {"a-number", {"wrong", "finite"}}};
  for (const auto& [plant, symptoms] : symptoms_of_plants) {
    for (const auto& [origin, line] : run_examples(entries, plant)) {
      INFO(plant << " at " << origin << ": " << line);
      if (line["verdict"] == "fail") caught.insert(origin);
      if (line["verdict"] != "known-failure") continue;
      // An integer or a small format turns what was planted into something else.
      const std::vector<std::string> parts = mathcts::split(line["id"].get<std::string>(), "/");
      if ((parts[0] == "matmul" || parts[0] == "convert" || parts[0] == "intrinsic") &&
          mathcts::encoding_named(parts[2]).specials != mathcts::Specials::ieee)
        continue;
      // It may pass for a known failure only if it is what one describes.
      const std::string rule = line["checks"][line["check"].get<std::string>()]["rule"];
      const auto entry =
          std::ranges::find(entries, rule.substr(0, rule.find(", provisional")), &Rule::origin);
      REQUIRE(entry != entries.end());
      CHECK(std::ranges::any_of(entry->symptoms, [&its = symptoms](Symptom s) {
        return its.contains(std::string(name_of(s)));
      }));
    }
  }
  // Of these faults any value can come out, so only a write elsewhere is another.
  std::vector<Rule> others = entries;
  std::erase_if(others, [&caught](const Rule& entry) { return caught.contains(entry.origin); });
  for (const auto& [origin, line] : run_examples(others, "stray-write")) {
    INFO(origin << ": " << line);
    CHECK_THAT(line["id"], ContainsSubstring("-batched/f16/") || ContainsSubstring("/rotg/") ||
                               ContainsSubstring("/gemmtr/") || ContainsSubstring("157903218") ||
                               ContainsSubstring("/defect=nan") ||
                               ContainsSubstring("/0/upper/batch="));
    CHECK(line["verdict"] == "fail");
  }
}

TEST_CASE("The examples show their known failures in this machine's libraries, under any name") {
  const std::string options = GENERATE(
      "--target openblas", "--target mine --load mine=cblas:" REFERENCE_BLAS, "--target libm",
      "--target sleef", "--target fftw", "--target cuda",
      "--target mine --load mine=fftw3:libfftw3.so.3", "--target mine --load mine=libm:./copy.so");
#ifndef SELFTEST_CUDA
  if (options == "--target cuda") return;
#endif
  const Workspace w;
  REQUIRE(
      w.status("cp $(ldd $mathcts | grep -o '/[^ ]*/libm.so.6') copy.so; $mathcts list --json " +
               options + " > list") == 0);
  const Json target = Json::parse(w.read("list"))["targets"][0];
  const mathcts::Contract contract(mathcts::load_profiles({}), target["runtime"],
                                   target["description"].get<mathcts::Description>());
  std::vector<std::string> ids;
  for (const Rule& rule : contract.rules()) {
    // These depend on the processor's kernels, or on what the process did before.
    const bool may_hide =
        rule.intermittent && (rule.example.starts_with("blas/") || !rule.selector.kernels.empty());
    if (!rule.example.empty() && !may_hide) ids.push_back(rule.example);
  }
  // A loaded library must have those of the built-in target, and a later version may have none.
  if (options.ends_with("libfftw3.so.3"))
    CHECK(target["description"]["components"].contains("fftw"));
  if (options.ends_with("copy.so")) CHECK(target["description"]["components"].contains("glibc"));
  if (ids.empty()) return;
  CHECK(w.status(fmt::format("$mathcts check {} --out out {}", options, fmt::join(ids, " "))) == 0);
  CHECK(values_of(w.cases(), "verdict") == std::set<std::string>{"known-failure"});
}

}  // namespace
}  // namespace selftest
