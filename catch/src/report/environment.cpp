#include "report/environment.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "run/journal_migration.hpp"

namespace mathcts {
namespace {

Environment facts_of(const Plan& plan, const Target& target) {
  const Description& about = target.description;
  const Device& device = about.device;
  Environment facts{
      {"mathcts.version", plan.suite},
      {"run", plan.run},
      {"started", plan.started},
      {"level", std::string(name_of(plan.settings.level))},
      {"seed", std::to_string(plan.settings.seed)},
      {"tags", plan.settings.tags},
      {"strict", plan.settings.strict ? "true" : ""},
      {"host.name", plan.host.name},
      {"host.system", plan.host.system},
      {"host.kernel", plan.host.kernel},
      {"host.cpu", plan.host.cpu},
      {"target", target.name},
      {"device.kind", device.kind},
      {"device.name", device.name},
      {"device.vendor", device.vendor},
      {"device.architecture", device.architecture},
      {"device.uuid", device.uuid},
      {"device.pci", device.pci},
      {"device.driver", device.driver},
      {"library.version", about.version},
      {"library.version_text", about.version_text},
      {"library.kernels", about.kernels},
      {"library.path", fmt::format("{}", fmt::join(about.libraries, ", "))},
      {"library.digest", library_digests(target)},
      {"build.compiler", about.build.compiler},
      {"build.headers", about.build.headers},
      {"build.flags", about.build.flags},
      {"warnings", fmt::format("{}", fmt::join(about.warnings, "; "))},
      {"provisional", about.provisional ? "true" : ""},
  };
  for (const auto& [name, version] : about.components)
    facts.emplace_back("component." + name, version);
  for (const auto& [name, value] : plan.environment) facts.emplace_back("env." + name, value);
  for (const auto& [file, digest] : target.files)
    facts.emplace_back("digest." + fs::path(file).filename().string(), digest);
  for (const auto& [file, digest] : plan.profiles) {
    const std::string start = file + ':';
    const auto from_it = [&start](const RuleNote& rule) { return rule.origin.starts_with(start); };
    if (std::ranges::any_of(target.rules, from_it))
      facts.emplace_back("digest." + fs::path(file).filename().string(), digest);
  }
  std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
  return facts;
}

}  // namespace

Environment environment_of(const Row& row) {
  Environment all;
  std::set<Environment::value_type> seen;
  for (const Part& part : row.parts) {
    for (const auto& fact : facts_of(part.run->plan, *part.target)) {
      if (!seen.insert(fact).second) continue;
      const auto known = std::ranges::find(all, fact.first, &Environment::value_type::first);
      if (known == all.end()) {
        all.push_back(fact);
      } else {
        known->second += "; " + fact.second;
      }
    }
  }
  return all;
}

std::string value_in(const Environment& environment, std::string_view name) {
  const auto found = std::ranges::find(environment, name, &Environment::value_type::first);
  return found == environment.end() ? "" : found->second;
}

std::string library_digests(const Target& target) {
  std::vector<std::string> digests;
  for (const std::string& library : target.description.libraries) {
    const auto found = target.files.find(library);
    if (found != target.files.end()) digests.push_back(found->second);
  }
  return fmt::format("{}", fmt::join(digests, ", "));
}

std::string rule_text(const RuleNote& rule) {
  return fmt::format("{}{}: {}. {}", rule.provisional ? "provisional " : "", rule.kind,
                     with_infinity_after("up to ", rule.says), rule.source);
}

}  // namespace mathcts
