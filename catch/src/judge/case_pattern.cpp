#include "judge/case_pattern.hpp"

#include <optional>

#include "core/areas.hpp"
#include "core/text.hpp"
#include "mathcts/errors.hpp"

namespace mathcts {
namespace {

constexpr std::string_view wildcards = "*?[\\";

/// The area, the operation, the precision and the sizes.
std::string_view head_of(std::string_view id) {
  std::size_t slashes = 0;
  for (std::size_t i = 0; i < id.size(); ++i) {
    if (id[i] == '/' && ++slashes == 4) return id.substr(0, i);
  }
  return id;
}

std::optional<std::string> as_id(std::string_view text) {
  try {
    return canonical_id(text);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

CasePattern::CasePattern(std::string_view text) : text_(text), glob_(lower_case(text)) {
  const std::size_t last = glob_.find_last_of(wildcards);
  literal_ = last == std::string::npos;
  if (literal_) {
    glob_ = as_id(text).value_or(glob_);
  } else if (last < head_of(glob_).size() && glob_.find('/', last) != std::string::npos) {
    head_ = head_of(glob_);
  }
}

std::string CasePattern::start() const { return glob_.substr(0, glob_.find_first_of(wildcards)); }

bool CasePattern::matches(const std::string& id) const {
  if (literal_) return id == glob_;
  if (glob_matches(glob_, id)) return true;
  if (head_.empty()) return false;
  const std::string head(head_of(id));
  return glob_matches(head_, head) && as_id(head + glob_.substr(head_.size())) == id;
}

}  // namespace mathcts
