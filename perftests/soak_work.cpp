#include "soak_work.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "benchmarks.hpp"
#include "core/areas.hpp"
#include "judge/contract.hpp"
#include "mathcts/id.hpp"
#include "run/tag_filter.hpp"

namespace mathcts::bench {
namespace {

/// On a GPU, a long k makes the comparison of the output a small part of a repeat.
std::vector<std::string> products(const Target& target, Level level) {
  const auto product = [&](const char* format, const char* out, int k) {
    const std::string sizes = level == Level::smoke ? "128x128x128"
                              : target.is_gpu()     ? fmt::format("2048x2048x{}", k)
                                                    : "1024x1024x1024";
    return fmt::format("matmul/gemm/{}/{}/out={}/trans=tn/inplace", format, sizes, out);
  };
  const char* narrow = target.is_gpu() ? "bf16" : "f32";
  return {product("bf16", narrow, 32768), product("f16", target.is_gpu() ? "f16" : "f32", 32768),
          product("e4m3", narrow, 65536), product("e4m3fnuz", narrow, 65536),
          product("tf32", "f32", 32768),  product("f32", "f32", 8192),
          product("f64", "f64", 8192),    product("i8", "i32", 65536)};
}

/// A transform's plan and a function are fixed code. A product may be summed in another order each
/// time, so it gets an input with one right answer, unless its vendor promises the same bits.
std::vector<std::string> cases_for(const Target& target, const Contract& contract, Level level) {
  std::vector<std::string> ids = products(target, level);
  for (std::string& id : ids) {
    const AnyCase c = parse_case(id);
    const Rule* rule = contract.permit_or_promise(c, "same-bits", Symptom::none, 0);
    if (rule != nullptr && rule->kind == RuleKind::promise && Id(id).format != "i8")
      id += "/input=random";
  }
  const bool large = target.is_gpu() && level != Level::smoke;
  ids.insert(ids.end(), {fmt::format("fft/c2c/f32/4096/batch={}", large ? 1024 : 16),
                         fmt::format("fft/c2c/f64/{0}x{0}", large ? 2048 : 256),
                         "math/pow/f32/domain=16", "math/sin/f64/domain=16"});
  return ids;
}

/// A library's other kernels, and a toolkit's half for the host, would only take time from the
/// rest.
bool is_wanted(const Target& target, const Settings& settings) {
  const std::vector<std::string> names = settings.named_targets();
  if (std::ranges::count(names, target.name) != 0) return true;
  if (target.description.device.kind == "host" && !target.description.device.key.empty())
    return false;
  return names.empty() ? target.soaks : std::ranges::count(names, target.runtime) != 0;
}

}  // namespace

std::vector<Test> soak_work(const Settings& settings, const std::vector<Target>& targets,
                            const std::vector<std::string>& named) {
  named_benchmarks(named);
  const std::vector<Profile> profiles = load_profiles(settings.profiles);
  std::vector<Test> tests;
  std::set<std::string> tags;
  for (const Target& target : targets) {
    const Contract contract(profiles, target.runtime, target.description);
    for (const std::string& text :
         named.empty() ? cases_for(target, contract, settings.level) : named) {
      const std::string id = canonical_id(text);
      const Id parts(id);
      tags.insert({parts.area, parts.operation, parts.format});
      if (!is_wanted(target, settings) || std::ranges::count(target.areas, parts.area) == 0)
        continue;
      auto test = std::ranges::find(tests, std::vector{id}, &Test::ids);
      if (test == tests.end()) {
        test = tests.insert(test, {fmt::format("soak_{}_{}_{}_{}", parts.area, parts.operation,
                                               parts.format, tests.size() + 1),
                                   {parts.area, parts.operation, parts.format},
                                   {id},
                                   true});
      }
      test->only.push_back(target.name);
    }
  }
  const TagFilter filter(settings.tags, tags);
  std::erase_if(tests, [&filter](const Test& test) { return !filter.matches(test.tags); });
  if (tests.empty())
    throw Error("no selected target has work to soak; `mathcts list` shows the targets");
  return tests;
}

double soak_weight(const Entry& entry) { return entry.tags.front() == "matmul" ? 3 : 1; }

}  // namespace mathcts::bench
