#include "core/json.hpp"

#include <fmt/format.h>

#include <bit>

#include "core/classic_locale.hpp"
#include "core/input_limits.hpp"
#include "core/text.hpp"

namespace mathcts {
namespace {

void make_printable(Json& json) {
  if (json.is_string()) {
    auto& text = json.get_ref<std::string&>();
    text = printable(text);
  } else if (json.is_structured()) {
    for (Json& member : json) make_printable(member);
  }
}

// Facts may be infinite, which JSON's numbers may not. Only the worker's messages have them.
std::uint64_t bits_of(double value) { return std::bit_cast<std::uint64_t>(value); }
double number_of(const Json& json) { return std::bit_cast<double>(json.get<std::uint64_t>()); }

Json packed(const Facts& facts) {
  Json json = Json::object();
  for (const auto& [name, value] : facts) json[name] = bits_of(value);
  return json;
}

Facts unpacked(const Json& json) {
  Facts facts;
  for (const auto& member : json.items()) facts[member.key()] = number_of(member.value());
  return facts;
}

}  // namespace

std::string json_line(Json json) {
  make_printable(json);
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json parse_json(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') quoted = !quoted;
    if (quoted) continue;
    if (c == ']' || c == '}') --depth;
    if ((c == '[' || c == '{') && ++depth > limits::nesting)
      throw Error(fmt::format("it is nested deeper than the limit of {}", limits::nesting));
  }
  // The parser reads numbers by the locale.
  const ClassicLocale classic;
  return Json::parse(text, nullptr, false);
}

MATHCTS_DEFINE_JSON(Device, key, kind, name, vendor, architecture, uuid, pci, driver, memory, slots)
MATHCTS_DEFINE_JSON(Build, compiler, headers, flags)
MATHCTS_DEFINE_JSON(Description, device, version, version_text, libraries, build, warnings,
                    provisional, components, kernels, ways_to_other_kernels, variables)
MATHCTS_DEFINE_JSON(Host, name, system, kernel, architecture, cpu, cpu_vendor, cores, memory)
MATHCTS_DEFINE_JSON(Zone, where, unit, per_abs_x, or_absolute, by_symptom, per_abs_y)
MATHCTS_DEFINE_JSON(Survey, inputs, error, unit, worst_input, bands)
MATHCTS_DEFINE_JSON(Observation, unsupported, measures, breaches, answer, survey, digest, route,
                    untouched, tainted, properties)

namespace repro {
MATHCTS_DEFINE_JSON(Fault, check, symptom, unit, evidence, limits, answers, route, seed, zones,
                    repeat)
MATHCTS_DEFINE_JSON(Toolchain, variable, compiler, file, flags, link, libraries, library_folders,
                    compiler_folder)
}  // namespace repro

void to_json(Json& json, const FactRange& value) {
  json = {value.fact, bits_of(value.least), bits_of(value.most)};
}
void from_json(const Json& json, FactRange& value) {
  value = {json.at(0), number_of(json.at(1)), number_of(json.at(2))};
}

void to_json(Json& json, const Evidence& value) {
  json = {value.words, value.place, value.expected, value.got,      value.remark,
          value.alone, value.cause, value.among,    value.backtrace};
}

void from_json(const Json& json, Evidence& value) {
  value = {json.at(0), json.at(1), json.at(2), json.at(3), json.at(4),
           json.at(5), json.at(6), json.at(7), json.at(8)};
}

void to_json(Json& json, const Measure& value) {
  json = {value.check, value.error, value.unit, value.evidence, packed(value.facts), value.symptom};
}
void from_json(const Json& json, Measure& value) {
  value = {json.at(0), json.at(1), json.at(2), json.at(3), unpacked(json.at(4)), json.at(5)};
}

void to_json(Json& json, const Breach& value) {
  json = {value.check, value.evidence, packed(value.facts), value.symptom};
}
void from_json(const Json& json, Breach& value) {
  value = {json.at(0), json.at(1), unpacked(json.at(2)), json.at(3)};
}

}  // namespace mathcts
