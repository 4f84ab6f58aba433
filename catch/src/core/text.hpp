#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "mathcts/text.hpp"

namespace mathcts {

std::string_view trim(std::string_view text);

std::string_view first_line(std::string_view text);

/// Valid UTF-8 that JSON, XML and a terminal all take as text. Broken sequences and control
/// characters, other than newline and tab, become \xNN.
std::string printable(std::string_view text);

/// As printable, with no line breaks.
std::string one_line(std::string_view text);

/// At most about so many bytes, cut between characters, with dots if any are left out.
std::string clipped(std::string_view text, std::size_t bytes);

/// The first line less its sizes, addresses and process ids, by which free text from a runtime can
/// be told from other such text. The digits in a name such as f16 stay.
std::string without_numbers(std::string_view text);

/// One word for a POSIX shell, quoted only if it needs to be.
std::string shell_word(std::string_view text);

/// A glob that matches the text alone.
std::string literal_glob(std::string_view text);

/// Shell-style matching, in which * also matches a slash.
bool glob_matches(const std::string& pattern, const std::string& text);

/// "1610612736 bytes (1.5 GiB)".
std::string in_bytes(double bytes);

/// The system's words for an errno value.
std::string system_message(int number);

}  // namespace mathcts
