#include "selection/targets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "core/installation.hpp"
#include "core/text.hpp"
#include "supervision/worker_link.hpp"

namespace mathcts {
namespace {

/// The build writes a manifest for each adapter, whether it could build the adapter or not.
struct Runtime {
  std::string name;
  std::string adapter;
  std::vector<std::string> areas;
  std::vector<std::string> load_kinds;
  std::string missing;  ///< Why it was not built.
  std::string how;
  bool soaks = false;

  [[nodiscard]] bool loaded() const { return name != adapter; }
};

std::vector<Runtime> shipped_runtimes() {
  std::vector<Runtime> runtimes;
  std::error_code failed;
  for (const auto& file : fs::directory_iterator(module_folder(), failed)) {
    if (file.path().extension() != ".json") continue;
    const Json json = Json::parse(read_file(file), nullptr, false);
    if (!json.is_object()) throw Error(file.path().string() + " is not an adapter's manifest");
    const std::string name = file.path().stem();
    runtimes.push_back({name, name, split(json.value("areas", ""), ";"),
                        split(json.value("load_kind", ""), ";"), json.value("missing", ""),
                        json.value("how", ""), json.value("soak", "") == "TRUE"});
  }
  if (runtimes.empty()) throw Error("no adapters are in " + module_folder().string());
  std::ranges::sort(runtimes, {}, &Runtime::name);
  return runtimes;
}

template <class Range, class Member>
std::string joined(const Range& range, Member member) {
  std::vector<std::string> words;
  for (const auto& item : range) {
    if (!(item.*member).empty()) words.push_back(item.*member);
  }
  return fmt::format("{}", fmt::join(words, ", "));
}

std::vector<Runtime> all_runtimes(const Settings& settings) {
  const std::vector<Runtime> shipped = shipped_runtimes();
  std::map<std::string, Runtime> kinds;
  for (const Runtime& runtime : shipped) {
    for (const std::string& kind : runtime.load_kinds) {
      const std::vector<std::string> words = split(kind, ":");
      Runtime loaded = runtime;
      if (words.size() > 1) loaded.areas.assign(words.begin() + 1, words.end());
      kinds.emplace(words.front(), std::move(loaded));
    }
  }
  kinds.erase("");
  std::vector<Runtime> runtimes = shipped;
  for (const Load& load : settings.loads) {
    if (std::ranges::count(shipped, load.name, &Runtime::name) != 0) {
      throw Error(fmt::format("--load: '{}' is the name of a built-in runtime", load.name));
    }
    if (!kinds.contains(load.kind)) {
      throw Error(fmt::format("--load: unknown kind '{}'; the kinds are {}", load.kind,
                              fmt::join(std::views::keys(kinds), ", ")));
    }
    runtimes.push_back(kinds.at(load.kind));
    runtimes.back().name = load.name;
  }
  return runtimes;
}

std::string runtime_of(const std::string& target) { return target.substr(0, target.find('@')); }

Target make_target(const Runtime& runtime, Description description) {
  Device& device = description.device;
  if (device.kind == "host" && device.name.empty()) {
    const Host host = this_host();
    device.name = host.cpu;
    device.vendor = host.cpu_vendor;
    device.architecture = host.architecture;
  }
  Target target;
  target.name = device.key.empty() ? runtime.name : runtime.name + "@" + device.key;
  target.runtime = runtime.name;
  target.adapter = runtime.adapter;
  target.areas = runtime.areas;
  target.soaks = runtime.soaks;
  target.description = std::move(description);
  return target;
}

/// Null if the runtime was not built.
std::unique_ptr<Conversation> start_probe(const Runtime& runtime, const Settings& settings,
                                          const Variables& variables = {}) {
  if (!runtime.missing.empty()) return nullptr;
  std::unique_ptr<Conversation> worker =
      start_worker(runtime.adapter, runtime.name, settings, variables);
  worker->send({{"discover", true}});
  return worker;
}

void finish_probe(std::unique_ptr<Conversation> worker, const Runtime& runtime,
                  const Settings& settings, Discovery& found) {
  if (!worker) {
    found.absent.push_back({runtime.name, "it was not built: " + runtime.missing, runtime.how});
    return;
  }
  const Patience patience{startup_seconds(settings)};
  Reply reply = worker->receive(patience);
  if (reply.kind == Reply::Kind::killed) reply = start_probe(runtime, settings)->receive(patience);
  if (reply.has("found")) {
    for (const Json& description : reply.message["found"]) {
      found.targets.push_back(make_target(runtime, description.get<Description>()));
      for (const Json& file : reply.message["files"]) found.targets.back().files[file] = "";
    }
  } else if (reply.has("absent")) {
    found.absent.push_back({runtime.name, reply.message["absent"], runtime.how});
  } else {
    const std::string why = reply.message.value("broken", reply.message.value("blocked", ""));
    found.absent.push_back(
        {runtime.name, why.empty() ? "its process " + reply.ending() : why, runtime.how, true});
  }
}

/// A library that does not start with a variable has no such kernels: BLIS aborts then.
void add_other_kernels(const Runtime& runtime, const Settings& settings, bool all,
                       std::vector<Target>& targets) {
  const auto own = std::ranges::find(targets, runtime.name, &Target::name);
  if (own == targets.end()) return;
  const std::vector<Variables> ways = std::exchange(own->description.ways_to_other_kernels, {});
  const auto named = [&](const std::string& name) { return name.starts_with(runtime.name + "@"); };
  if (!all && std::ranges::none_of(settings.targets, named)) return;

  std::set<std::string> seen{own->description.kernels};
  std::vector<std::unique_ptr<Conversation>> probes;
  probes.reserve(ways.size());
  for (const Variables& way : ways) probes.push_back(start_probe(runtime, settings, way));
  for (std::size_t i = 0; i < ways.size(); ++i) {
    Discovery found;
    finish_probe(std::move(probes[i]), runtime, settings, found);
    for (Target& target : found.targets) {
      Description& about = target.description;
      about.device.key = about.kernels;
      about.variables = ways[i];
      about.ways_to_other_kernels.clear();
      target.name = runtime.name + "@" + about.kernels;
      if (seen.insert(about.kernels).second &&
          (all || std::ranges::count(settings.targets, target.name) != 0))
        targets.push_back(std::move(target));
    }
  }
}

void keep_named(const std::vector<std::string>& names, std::vector<Target>& targets) {
  for (const std::string& name : names) {
    if (std::ranges::none_of(targets, [&](const Target& t) { return t.answers_to(name); })) {
      throw Error(
          fmt::format("target '{}' is absent; found {}", name, joined(targets, &Target::name)));
    }
  }
  std::erase_if(targets, [&](const Target& target) {
    return std::ranges::none_of(names, [&](const std::string& n) { return target.answers_to(n); });
  });
}

}  // namespace

Discovery discover_targets(const Settings& settings, bool every_kernel) {
  const std::vector<Runtime> runtimes = all_runtimes(settings);
  const auto require_known = [&runtimes](std::string_view what, const std::string& name) {
    if (std::ranges::count(runtimes, name, &Runtime::name) == 0) {
      throw Error(fmt::format("{} '{}'; the runtimes are {}", what, name,
                              joined(runtimes, &Runtime::name)));
    }
  };
  for (const std::string& name : settings.targets)
    require_known("unknown target", runtime_of(name));
  for (const auto& expected : settings.expect) {
    require_known("--expect: unknown runtime", expected.first);
  }

  // A driver takes up to a second to load, so they all load side by side.
  const bool named = !settings.targets.empty();
  std::vector<std::pair<Runtime, std::unique_ptr<Conversation>>> probes;
  for (const Runtime& runtime : runtimes) {
    if (!named || std::ranges::count(settings.targets, runtime.name, runtime_of) != 0)
      probes.emplace_back(runtime, start_probe(runtime, settings));
  }
  Discovery found;
  for (auto& [runtime, worker] : probes) {
    finish_probe(std::move(worker), runtime, settings, found);
    add_other_kernels(runtime, settings, every_kernel, found.targets);
    if (found.absent.empty() || found.absent.back().runtime != runtime.name) continue;
    const Absence& absence = found.absent.back();
    if (runtime.loaded()) throw Error(fmt::format("--load {}: {}", runtime.name, absence.why));
    if (named) {
      throw Error(fmt::format("target '{}' is {}: {}; {}", runtime.name,
                              absence.broken ? "broken" : "absent", absence.why, absence.how));
    }
  }
  if (named) keep_named(settings.targets, found.targets);
  return found;
}

}  // namespace mathcts
