#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mathcts {

/// The canonical ids in a list that a person keeps: one on each line, with any line endings, blank
/// lines and # comments. Throws Error, with the line's number, on a bad one.
std::vector<std::string> parse_case_list(std::string_view text, const std::string& name);

/// The same from a file, or from stdin for "-".
std::vector<std::string> read_case_list(const std::string& file);

}  // namespace mathcts
