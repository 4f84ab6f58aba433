// What the harness knows about an area of the suite. Everything else in it is the area's own.
// docs/extending.md shows how to write one.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "mathcts/facts.hpp"
#include "mathcts/observation.hpp"

namespace mathcts {

struct Check {
  std::string_view name;
  std::string_view
      unit{};  ///< Empty for a yes-or-no check. Where a limit may choose, | parts them.
  bool one_symptom = false;    ///< There is only one way to break it.
  std::string_view promise{};  ///< What a sound runtime does, as a sentence for the reports.

  /// The worker then needs the limits, to measure as each of them says.
  [[nodiscard]] bool has_choice_of_unit() const { return unit.find('|') != std::string_view::npos; }
};

/// Where a case's error goes in the report's plots. One that has a Survey goes in those of
/// functions.
struct Plot {
  std::string_view check{};  ///< If not empty, this check's error is drawn against `size`.
  double size = 1;
  std::string_view variant{};  ///< Gives the case figures of its own, as "fast" does.
  bool drawn = true;
};

/// What an area says of one case.
struct Traits {
  Facts facts{};
  double cost = 1e-3;         ///< A rough guess at its seconds, for splitting and ordering work.
  bool needs_answer = false;  ///< It is judged only where a profile documents the answer.
  Plot plot{};
  double timeouts = 1;  ///< How many of them a slow but sound runtime may take over it.
  /// It has a size or a scalar of 0 that lets a library skip its main work. A failure there is
  /// another fault, so no other case shrinks to it.
  bool degenerate = false;
  double gpu_wait = 0.003;  ///< The seconds that it waits besides, for its turns on a shared GPU.
};

struct Area;

/// A case of any area, as it travels through the harness once its id has been parsed.
struct AnyCase : Traits {
  const Area* area = nullptr;
  std::string id;  ///< In canonical form.
  std::shared_ptr<const void> value;

  /// Case is that of its area.
  template <class Case>
  [[nodiscard]] const Case& as() const {
    return *static_cast<const Case*>(value.get());
  }
};

/// An area's functions on its own type of case.
template <class Case>
struct CaseFunctions {
  Case (*parse)(std::string_view id);  ///< Throws Error if it is malformed. See read_id.
  std::string (*print)(const Case&);
  Traits (*describe)(const Case&);
  /// For --shrink, the boldest first. Any chain of them must end. Invalid ones are passed over.
  std::vector<Case> (*simpler)(const Case&) = nullptr;
};

/// The same for the harness, which does not know the type.
struct AnyCaseFunctions {
  template <class Case>
  AnyCaseFunctions(CaseFunctions<Case> own)
      : parse([own](std::string_view id) {
          auto c = std::make_shared<const Case>(own.parse(id));
          return AnyCase{own.describe(*c), nullptr, own.print(*c), c};
        }),
        simpler([own](const AnyCase& c) {
          std::vector<std::string> ids;
          if (own.simpler == nullptr) return ids;
          for (const Case& other : own.simpler(c.as<Case>())) {
            try {
              ids.push_back(own.print(other));
            } catch (const Error&) {
              continue;  // It is no case.
            }
          }
          return ids;
        }) {}

  std::function<AnyCase(std::string_view id)> parse;
  std::function<std::vector<std::string>(const AnyCase&)> simpler;
};

struct Area {
  std::string_view name;  ///< The start of its ids, and the first tag of its tests.
  AnyCaseFunctions cases;
  std::vector<Check> checks;
  /// Trivial cases that differ in every way. A target that can run none of them is given up.
  /// Every case has the facts that the first of these has.
  std::vector<std::string> canaries;
  std::vector<std::string_view> finding_facts{};  ///< Those of one input or finding, not of a case.
  /// The id for another project's way to write a case, or nothing if the text is in no such way.
  std::optional<std::string> (*translate)(std::string_view text) = nullptr;
  /// Its interface may have no status, and refuse a call by printing, as BLAS does through xerbla.
  bool refuses_by_printing = false;
  /// One fault is likely to show in several operations, so the reports put those together.
  bool operations_share_code = false;
};

/// Call it to initialise a variable at namespace scope. It gives true.
bool register_area(Area (*make)()) noexcept;

/// What is worth trying in place of a size, least first. A fault may strike above a threshold, at
/// multiples of something, or at a few small values.
std::set<std::int64_t> numbers_below(std::int64_t value);

/// Adds a copy of `c` for each of those in turn in place of `number`, which is a part of `c`, and
/// keeps its sign.
template <class Case>
void add_lowered(std::vector<Case>& all, const Case& c, std::int64_t& number) {
  const std::int64_t old = number;
  for (const std::int64_t size : numbers_below(old < 0 ? -old : old)) {
    number = old < 0 ? -size : size;
    all.push_back(c);
  }
  number = old;
}

}  // namespace mathcts
