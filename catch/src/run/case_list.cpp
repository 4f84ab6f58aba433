#include "run/case_list.hpp"

#include <fmt/format.h>

#include "core/areas.hpp"
#include "core/input_limits.hpp"
#include "core/text.hpp"
#include "core/text_file.hpp"
#include "mathcts/errors.hpp"

namespace mathcts {

std::vector<std::string> parse_case_list(std::string_view text, const std::string& name) {
  const char ending = text.find('\n') != std::string_view::npos ? '\n' : '\r';
  std::vector<std::string> ids;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find(ending));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view id = trim(line.substr(0, line.find('#')));
    if (id.empty()) continue;
    try {
      ids.push_back(canonical_id(id));
    } catch (const Error& error) {
      throw Error(fmt::format("{}:{}: {}", name, number, error.what()));
    }
  }
  return ids;
}

std::vector<std::string> read_case_list(const std::string& file) {
  return parse_case_list(read_text(file == "-" ? "/dev/stdin" : file, limits::case_list_bytes),
                         file);
}

}  // namespace mathcts
