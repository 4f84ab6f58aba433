// One item of a profile entry's `cases`.
#pragma once

#include <string>
#include <string_view>

namespace mathcts {

/// A glob over canonical ids. It is read as `mathcts check` reads an id: in any letter case, and
/// with defaults left out unless it has a wildcard after the sizes or at its end.
class CasePattern {
 public:
  explicit CasePattern(std::string_view text);

  [[nodiscard]] bool matches(const std::string& id) const;

  /// As the profile has it.
  [[nodiscard]] const std::string& text() const { return text_; }

  /// In lower case, and the canonical id itself if the pattern names one case.
  [[nodiscard]] const std::string& glob() const { return glob_; }
  /// What every id that it matches starts with.
  [[nodiscard]] std::string start() const;

 private:
  std::string text_;
  std::string glob_;
  bool literal_ = false;
  std::string head_;  ///< If defaults may be left out, the glob's first four parts.
};

}  // namespace mathcts
