#include "mathcts/area.hpp"

#include <algorithm>

#include "core/registrations.hpp"

namespace mathcts {

Registrations& registrations() {
  static Registrations all;
  return all;
}

bool register_area(Area (*make)()) noexcept {
  registrations().areas.push_back(make);
  return true;
}

void add_executor(std::string_view area, Executor executor) {
  registrations().executors.emplace(area, std::move(executor));
}

void repro::add_writer(std::string_view area, Writer writer) {
  registrations().writers.emplace(area, std::move(writer));
}

std::set<std::int64_t> numbers_below(std::int64_t value) {
  std::set<std::int64_t> lower;
  for (std::int64_t small = 0; small < std::min<std::int64_t>(value, 33); ++small)
    lower.insert(small);
  for (std::int64_t cut = 1; cut < value; cut *= 2) lower.insert({cut, value - cut, (value % cut)});
  for (std::int64_t d = 2; d <= std::min<std::int64_t>(value, 64); ++d) {
    if (value % d == 0) lower.insert(value / d);
  }
  return lower;
}

}  // namespace mathcts

const mathcts::Registrations* mathcts_areas_v1(mathcts::WorkerStatus* status) {
  mathcts::publish_phases(status);
  return &mathcts::registrations();
}
