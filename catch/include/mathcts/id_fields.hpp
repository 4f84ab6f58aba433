// An area lists the optional parts of its ids once, in a template that takes either of these two.
// That list then serves both to write an id and to read one.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "mathcts/id.hpp"

namespace mathcts {

/// Throws Error unless it is a whole number of up to 48 bits, so that sums of a few cannot
/// overflow.
std::int64_t parse_size(std::string_view text);

/// Leaves out each part that has its usual value.
class IdWriter {
 public:
  void flag(const std::string& name, bool value);
  void number(const std::string& name, std::int64_t value, std::int64_t usual);

  /// `write` gives the value as text, or an empty one to leave it out. `read` takes that text.
  template <class Write, class Read>
  void field(const std::string& name, Write write, Read /*read*/) {
    if (const std::string value(write()); !value.empty()) flag(name + '=' + value, true);
  }

  template <class E>
  void choice(const std::string& name, E value, E usual = {}) {
    if (value != usual) flag(name + '=' + std::string(name_of(value)), true);
  }

  std::string text;
};

struct IdReader {
  void flag(const std::string& name, bool& value);
  void number(const std::string& name, std::int64_t& value, std::int64_t usual);

  template <class Write, class Read>
  void field(const std::string& name, Write /*write*/, Read read) {
    if (const auto text = id.take(name)) read(*text);
  }

  template <class E>
  void choice(const std::string& name, E& value, E usual = {}) {
    value = usual;
    id.take_word(name, value);
  }

  Id& id;
};

}  // namespace mathcts
