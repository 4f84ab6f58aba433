#include "mathcts/id_fields.hpp"

#include <fmt/format.h>

#include "mathcts/text.hpp"

namespace mathcts {

std::int64_t parse_size(std::string_view text) {
  const auto value = parse_number<std::int64_t>(text);
  if (!value || *value < -(std::int64_t{1} << 48U) || *value > std::int64_t{1} << 48U)
    throw Error(fmt::format("'{}' is not a whole number of up to 48 bits", text));
  return *value;
}

void IdWriter::flag(const std::string& name, bool value) {
  if (value) text.append("/").append(name);
}

void IdWriter::number(const std::string& name, std::int64_t value, std::int64_t usual) {
  if (value != usual) text += fmt::format("/{}={}", name, value);
}

void IdReader::flag(const std::string& name, bool& value) { value = id.flag(name); }

void IdReader::number(const std::string& name, std::int64_t& value, std::int64_t usual) {
  const auto text = id.take(name);
  value = text ? parse_size(*text) : usual;
}

}  // namespace mathcts
