#include "run/plan.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "mathcts/hash.hpp"
#include "run/variables.hpp"

namespace mathcts {

const Target& Plan::target(const std::string& name) const {
  const auto found = std::ranges::find(targets, name, &Target::name);
  if (found == targets.end()) throw Error(fmt::format("the run has no target '{}'", name));
  return *found;
}

bool in_shard(const Settings& settings, const AnyCase& c) {
  // The constant keeps this apart from the hashes that sample cases and pick entry points.
  const std::uint64_t part =
      hash_text(0x5348415244, c.id) % static_cast<std::uint64_t>(settings.shards);
  return part == static_cast<std::uint64_t>(settings.shard - 1) || c.cost >= long_case_seconds;
}

std::string replay_command(const Plan& plan, const Target& target, const std::string& id) {
  const Settings& settings = plan.settings;
  const Settings defaults;
  std::string command;
  for (const auto& [name, value] : plan.environment) {
    if (target.description.device.kind != "host" || !chooses_devices(name))
      command += fmt::format("{}={} ", shell_word(name), shell_word(value));
  }
  command += fmt::format("{} check --target {} --seed {}", shell_word(plan.command),
                         shell_word(target.name), settings.seed);
  for (const Load& load : settings.loads) {
    if (load.name == target.runtime) command += " --load " + shell_word(load.text());
  }
  for (const std::string& file : settings.profiles) command += " --profile " + shell_word(file);
  if (settings.timeout != defaults.timeout)
    command += fmt::format(" --timeout {}", settings.timeout);
  if (settings.repeat != defaults.repeat) command += fmt::format(" --repeat {}", settings.repeat);
  if (settings.strict) command += " --strict";
  for (const Verdict verdict : settings.fail_on) {
    command += fmt::format(" --fail-on {}", name_of(verdict));
  }
  return command + " " + shell_word(id);
}

}  // namespace mathcts
