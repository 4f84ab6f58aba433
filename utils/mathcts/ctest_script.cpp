#include "ctest_script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "closing.hpp"
#include "core/installation.hpp"
#include "core/json.hpp"
#include "selection/queues.hpp"

namespace mathcts {
namespace {

/// Runtimes that share a physical GPU share its slots. Each GPU is a resource type of its own,
/// because an entry must get the very device that it names.
class Resources {
 public:
  explicit Resources(const Plan& plan) {
    for (const Target& target : plan.targets) {
      if (!target.is_gpu()) continue;
      const int slots = std::max(1, target.description.device.slots);
      Gpu& gpu = gpus_.try_emplace(device_key(target), fmt::format("gpu{}", gpus_.size()), slots)
                     .first->second;
      gpu.second = std::min(gpu.second, slots);
    }
  }

  /// Writes the resource file if there is a GPU, and gives the code that names it.
  [[nodiscard]] std::string declare(const fs::path& file) const {
    if (gpus_.empty()) return "";
    Json local = Json::object();
    for (const auto& [device, gpu] : gpus_) {
      local[gpu.first] = Json::array({{{"id", "0"}, {"slots", gpu.second}}});
    }
    write_file(file, json_line({{"version", {{"major", 1}, {"minor", 0}}},
                                {"local", Json::array({local})}}));
    return fmt::format("set(CTEST_RESOURCE_SPEC_FILE {})\n", cmake_literal(file));
  }

  /// What tells ctest when a test may start, and what its status means.
  [[nodiscard]] TestProperties properties(const Target& target, Needs needs, double cost) const {
    TestProperties all{{"COST", fmt::format("{:.3f}", cost)},
                       {"SKIP_RETURN_CODE", std::to_string(skipped_status)}};
    if (needs == Needs::machine) all.emplace_back("RUN_SERIAL", "ON");
    if (target.is_gpu()) {
      const auto& [type, slots] = gpus_.at(device_key(target));
      all.emplace_back("RESOURCE_GROUPS",
                       fmt::format("{}:{}", type, needs == Needs::nothing ? 1 : slots));
    }
    return all;
  }

  /// How many such tests can run side by side.
  [[nodiscard]] int room(const Target& target, Needs needs, int jobs) const {
    if (needs != Needs::nothing) return 1;
    return target.is_gpu() ? std::min(jobs, gpus_.at(device_key(target)).second) : jobs;
  }

 private:
  using Gpu = std::pair<std::string, int>;

  std::map<std::string, Gpu> gpus_;
};

std::vector<std::string> tests_command(const Plan& plan, const char* mode, std::size_t number) {
  return {program_path("mathcts-tests"), mode, plan.settings.out, plan.attempt,
          std::to_string(number)};
}

}  // namespace

std::string cmake_literal(const std::string& text) {
  std::string bars = "=";
  while ((text + "]").find(fmt::format("]{}]", bars)) != std::string::npos) bars += '=';
  return fmt::format("[{0}[{1}]{0}]", bars, text);
}

std::string ctest_test(const std::string& name, const std::vector<std::string>& command,
                       const TestProperties& properties) {
  std::string code = "add_test(" + cmake_literal(name);
  for (const std::string& word : command) code += fmt::format(" {}", cmake_literal(word));
  code += ")\nset_tests_properties(" + cmake_literal(name) + " PROPERTIES";
  for (const auto& [key, value] : properties)
    code += fmt::format(" {} {}", key, cmake_literal(value));
  return code + ")\n";
}

std::string ctest_entries(const Plan& plan, const fs::path& resource_file,
                          const TestProperties& shared) {
  const Resources resources(plan);
  std::string code = resources.declare(resource_file);
  for (std::size_t i = 0; i < plan.entries.size(); ++i) {
    const Entry& entry = plan.entries[i];
    const Target& target = plan.target(entry.target);
    TestProperties properties =
        resources.properties(target, needs_of(entry.tags, target), entry.cost);
    properties.insert(properties.end(), shared.begin(), shared.end());
    properties.emplace_back(
        "LABELS", fmt::format("{};runtime:{};target:{}", fmt::join(entry.tags, ";"), target.runtime,
                              target.name));
    code += ctest_test(entry.name, tests_command(plan, "--internal-entry", i), properties);
  }
  return code;
}

std::string ctest_runners(const Plan& plan, const fs::path& resource_file, int jobs) {
  const Resources resources(plan);
  std::string code = resources.declare(resource_file);
  const std::vector<Queue> queues = queues_of(plan);
  const double costliest = std::ranges::max(queues, {}, &Queue::cost).cost;
  for (std::size_t i = 0; i < queues.size(); ++i) {
    const Queue& queue = queues[i];
    const Target& target = plan.target(queue.target);
    const int runners =
        std::min(resources.room(target, queue.needs, jobs), static_cast<int>(queue.entries.size()));
    // ctest starts the costliest first, so the targets share the jobs in proportion to their work.
    // What needs a whole GPU goes before all, while the other targets still have work for the
    // cores.
    const double cost = queue.needs == Needs::gpu ? costliest + queue.cost : queue.cost;
    for (int runner = 1; runner <= runners; ++runner) {
      std::vector<std::string> command = tests_command(plan, "--internal-queue", i);
      command.push_back(std::to_string(runner));
      code += ctest_test(fmt::format("{}:queue-{}:runner-{}", target.name, i, runner), command,
                         resources.properties(target, queue.needs, cost / runner));
    }
  }
  return code;
}

}  // namespace mathcts
