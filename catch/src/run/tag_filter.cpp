#include "run/tag_filter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "mathcts/errors.hpp"

namespace mathcts {

TagFilter::TagFilter(std::string_view text, const std::set<std::string>& known) {
  if (trim(text).empty()) return;
  for (const std::string& alternative : split(text, ",")) {
    std::vector<Term>& terms = alternatives_.emplace_back();
    std::string_view rest = trim(alternative);
    while (terms.empty() || !rest.empty()) {
      const bool wanted = !rest.starts_with('~');
      if (!wanted) rest.remove_prefix(1);
      const std::size_t close = rest.find(']');
      if (!rest.starts_with('[') || close == std::string_view::npos) {
        throw Error(
            fmt::format("--tags: '{}' is not a filter such as '[fft][stride]~[f16]'", text));
      }
      const std::string tag = lower_case(rest.substr(1, close - 1));
      if (!known.contains(tag)) {
        throw Error(
            fmt::format("--tags: unknown tag [{}]; the tags are {}", tag, fmt::join(known, " ")));
      }
      terms.push_back({tag, wanted});
      rest = trim(rest.substr(close + 1));
    }
  }
}

bool TagFilter::matches(const std::vector<std::string>& tags) const {
  const auto holds = [&tags](const Term& term) {
    return (std::ranges::count(tags, term.tag) != 0) == term.wanted;
  };
  return alternatives_.empty() || std::ranges::any_of(alternatives_, [&](const auto& terms) {
           return std::ranges::all_of(terms, holds);
         });
}

}  // namespace mathcts
