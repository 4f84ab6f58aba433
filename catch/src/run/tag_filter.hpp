#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace mathcts {

/// The tag part of Catch2's syntax: '[a][b]~[c]' needs a and b without c, and a comma means "or".
/// Unlike Catch2's own parser it refuses a tag that it does not know, which is nearly always a
/// typo.
class TagFilter {
 public:
  /// An empty text matches everything. Throws Error if it is malformed or has an unknown tag.
  TagFilter(std::string_view text, const std::set<std::string>& known);

  [[nodiscard]] bool matches(const std::vector<std::string>& tags) const;

 private:
  struct Term {
    std::string tag;
    bool wanted;
  };
  std::vector<std::vector<Term>> alternatives_;
};

}  // namespace mathcts
