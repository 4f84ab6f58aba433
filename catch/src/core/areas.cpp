#include "core/areas.hpp"

#include <dlfcn.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/input_limits.hpp"
#include "core/installation.hpp"
#include "core/registrations.hpp"
#include "core/text.hpp"

namespace mathcts {
namespace {

/// Of the checks that mean the same in every area. An area may word one in its own way.
constexpr auto usual_promises = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"crash", "A call returns to its caller, and does not end the process."},
    {"timeout", "A call finishes in a reasonable time."},
    {"refused", "A valid call is carried out, and gives no error."},
    {"fp-state",
     "The library leaves the floating-point controls, such as the rounding mode, as it found "
     "them."},
    {"answer", "An invalid call, or a question about a type, gets the answer that is documented."},
    {"forked", "A call returns once, in the process that made it."},
    {"flipped", "Work that is repeated on one device gives the same bits each time."},
    {"same-bits", "The same input gives the same bits each time."},
    {"unwritten", "A call writes every element of its output."},
    {"gap-written", "A call writes nothing between the elements of its arrays."},
    {"guard-written", "A call writes nothing before the start or past the end of its arrays."},
    {"input-changed", "A call leaves its inputs as they were."},
});

Check with_promise(Check check) {
  for (const auto& [name, promise] : usual_promises) {
    if (check.promise.empty() && name == check.name) check.promise = promise;
  }
  return check;
}

const Registrations& load_module(const fs::path& file) {
  void* module = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = module == nullptr ? nullptr : dlsym(module, "mathcts_areas_v1");
  if (entry == nullptr) throw Error(fmt::format("cannot load an area: {}", dlerror()));
  const Registrations& own =
      *reinterpret_cast<decltype(&mathcts_areas_v1)>(entry)(published_phases());
  if (own.areas.empty()) throw Error(file.string() + " registers no area");
  return own;
}

struct Known {
  Known() {
    for (const std::string_view name : common_checks) checks.push_back(with_promise({name}));
    take(registrations());
    std::set<fs::path> modules;
    std::error_code absent;
    for (const auto& file : fs::directory_iterator(module_folder() / "areas", absent)) {
      if (file.path().extension() == ".so") modules.insert(file);
    }
    for (const fs::path& file : modules) take(load_module(file));
  }

  void take(const Registrations& from) {
    executors.insert(from.executors.begin(), from.executors.end());
    writers.insert(from.writers.begin(), from.writers.end());
    for (const auto make : from.areas) {
      Area& area = areas.emplace_back(make());
      std::ranges::transform(area.checks, area.checks.begin(), with_promise);
      if (area.name.empty() ||
          area.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") !=
              std::string_view::npos)
        throw Error(fmt::format(
            "the area '{}' must be named in lower-case letters, digits, '-' and '_'", area.name));
      if (std::ranges::count(areas, area.name, &Area::name) > 1)
        throw Error(fmt::format("there are two areas called {}", area.name));
      if (area.canaries.empty()) throw Error(fmt::format("the area {} has no canary", area.name));
      checks.insert(checks.end(), area.checks.begin(), area.checks.end());
      facts.insert(area.finding_facts.begin(), area.finding_facts.end());
      for (const auto& fact : area.cases.parse(area.canaries.front()).facts)
        facts.insert(fact.first);
    }
  }

  std::vector<Area> areas;
  std::map<std::string, Executor, std::less<>> executors;
  std::map<std::string, repro::Writer, std::less<>> writers;
  std::vector<Check> checks;
  std::set<std::string, std::less<>> facts;
};

const Known& known() {
  static const Known all;
  return all;
}

}  // namespace

std::span<const Area> areas() { return known().areas; }
std::span<const Check> all_checks() { return known().checks; }
std::vector<std::string_view> fact_names() { return {known().facts.begin(), known().facts.end()}; }

AnyCase parse_case(std::string_view id) {
  const auto area = std::ranges::find(areas(), id.substr(0, id.find('/')), &Area::name);
  if (area == areas().end()) {
    std::vector<std::string_view> names;
    for (const Area& other : areas()) names.push_back(other.name);
    throw Error(fmt::format("malformed case id '{}': it must start with an area ({})", id,
                            fmt::join(names, ", ")));
  }
  AnyCase c = area->cases.parse(id);
  c.area = &*area;
  return c;
}

std::string canonical_id(std::string_view text) {
  if (text.size() > limits::id_bytes) {
    throw Error(fmt::format("'{}' is longer than the limit of {} bytes for a case",
                            clipped(text, 60), limits::id_bytes));
  }
  const std::string id = lower_case(text);
  if (std::ranges::count(areas(), id.substr(0, id.find('/')), &Area::name) == 0) {
    for (const Area& area : areas()) {
      if (auto translated = area.translate == nullptr ? std::nullopt : area.translate(text))
        return *translated;
    }
  }
  return parse_case(id).id;
}

const repro::Writer* writer_of(const Area& area) {
  const auto found = known().writers.find(area.name);
  return found == known().writers.end() ? nullptr : &found->second;
}

void execute(Backend& backend, const Job& job, Observation& seen) {
  const auto found = known().executors.find(job.subject.area->name);
  if (found == known().executors.end())
    throw Error(fmt::format("the area {} has no executor", job.subject.area->name));
  found->second(backend, job, seen);
}

}  // namespace mathcts
