// JSON for the core's values, which the worker's messages and the journal share.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "core/host.hpp"
#include "mathcts/adapter.hpp"
#include "mathcts/names.hpp"
#include "mathcts/observation.hpp"
#include "mathcts/repro.hpp"

/// Declares the conversions of a type.
#define MATHCTS_DECLARE_JSON(Type)                       \
  void to_json(nlohmann::json& json, const Type& value); \
  void from_json(const nlohmann::json& json, Type& value)

namespace mathcts {

using Json = nlohmann::json;

/// One line with its newline, in which every string is printable.
std::string json_line(Json json);

/// Gives a discarded value if the text is not JSON. Throws Error if it is nested too deeply for
/// nlohmann's recursion.
Json parse_json(std::string_view text);

/// Reads a member if it is there. What older formats lack keeps its default.
template <class T>
void read_member(const Json& json, const char* key, T& value) {
  if (const auto found = json.find(key); found != json.end()) found->get_to(value);
}

template <class E>
E enum_from_json(const Json& json) {
  if (const auto value = named<E>(json.get<std::string>())) return *value;
  throw Error(json.dump() + " is not one of " + choices<E>());
}

MATHCTS_DECLARE_JSON(Device);
MATHCTS_DECLARE_JSON(Build);
MATHCTS_DECLARE_JSON(Description);
MATHCTS_DECLARE_JSON(Host);
MATHCTS_DECLARE_JSON(FactRange);
MATHCTS_DECLARE_JSON(Zone);
MATHCTS_DECLARE_JSON(Survey);
MATHCTS_DECLARE_JSON(Evidence);
MATHCTS_DECLARE_JSON(Measure);
MATHCTS_DECLARE_JSON(Breach);
MATHCTS_DECLARE_JSON(Observation);

namespace repro {
MATHCTS_DECLARE_JSON(Fault);
MATHCTS_DECLARE_JSON(Toolchain);
}  // namespace repro

}  // namespace mathcts

// nlohmann's own macro defines its functions inline, so that every includer would compile them.
#define MATHCTS_JSON_WRITE(member) json[#member] = value.member;
#define MATHCTS_JSON_READ(member) ::mathcts::read_member(json, #member, value.member);

/// Defines the conversions of a type, member by member.
#define MATHCTS_DEFINE_JSON(Type, ...)                                         \
  void to_json(nlohmann::json& json, const Type& value) {                      \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(MATHCTS_JSON_WRITE, __VA_ARGS__)) \
  }                                                                            \
  void from_json(const nlohmann::json& json, Type& value) {                    \
    NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(MATHCTS_JSON_READ, __VA_ARGS__))  \
  }
