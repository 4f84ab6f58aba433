// What the reports know of each case. Its id is parsed once, however many targets ran it. A journal
// may hold cases that this build has no area for, and those have a shape and nothing else.
#pragma once

#include <limits>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "mathcts/area.hpp"

namespace mathcts {

/// What cases that differ only in their numbers have in common.
struct CaseShape {
  std::string area;
  std::string operation;
  std::string format;
  std::string start;               ///< Those three, each with its slash.
  std::vector<std::string> words;  ///< The other parts that are no numbers.
  std::string glob;                ///< Matches these cases, with a star for each part's numbers.
};

struct IndexedCase {
  std::string_view id;
  const CaseShape* shape = nullptr;
  const Area* area = nullptr;
  double cost = std::numeric_limits<double>::infinity();
  Plot plot{};
  // A journal may have a million cases, so they share the names of their facts.
  const std::vector<std::string>* fact_names = nullptr;
  std::vector<double> fact_values{};

  [[nodiscard]] Facts facts() const;

  /// The least of these is the smallest case: the cheapest, and then the one with the shortest id.
  using Bulk = std::tuple<double, std::size_t, std::string_view>;
  [[nodiscard]] Bulk bulk() const { return {cost, id.size(), id}; }
};

/// A case's id, kept once in a process, and parsed when something first asks about it.
class CaseKey {
 public:
  explicit CaseKey(std::string id);

  [[nodiscard]] const std::string& id() const { return entry_->first; }
  [[nodiscard]] const IndexedCase& about() const;

 private:
  std::pair<const std::string, std::unique_ptr<const IndexedCase>>* entry_;
};

/// The range of each fact that all of some cases have.
class Region {
 public:
  void add(const Facts& facts);
  [[nodiscard]] bool holds(const Facts& facts) const;
  [[nodiscard]] const std::vector<FactRange>& ranges() const { return ranges_; }

 private:
  std::vector<FactRange> ranges_;
  bool begun_ = false;
};

}  // namespace mathcts
