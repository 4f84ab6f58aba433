// Reproducers of a function that gives one result for each input. The adapter defines `evaluate`,
// which maps a std::vector for each argument to a std::vector of results. The area has it called.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "mathcts/format.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::repro {

/// The arguments of one input, as C++ source.
using Literals = std::vector<std::string>;

/// What `evaluate` takes and gives. Its parameters are in0, in1 and so on.
struct Mapping {
  std::string in;  ///< The types of their elements.
  std::string out;
  std::size_t arity = 1;
  std::size_t lanes = 1;      ///< How many inputs go into one call of the vendor's.
  bool repeats_last = false;  ///< Spare lanes hold the last input, and not zeros.

  /// If not empty, the compiler is to see these inputs, and `evaluate` has no arguments.
  std::vector<Literals> constants{};

  /// The pattern for each argument, with {0} as its name, from x to w, and {1} as its number.
  [[nodiscard]] std::string each(std::string_view pattern, std::string_view between = "\n") const;

  /// For a template: "in", "out", "lanes", "parameters", the "count" of inputs, and that of
  /// "calls".
  [[nodiscard]] Values values(Values more = {}) const;
};

template <class Case>
class ElementCaller : public Caller {
 public:
  /// Defines `evaluate`. It sets the lanes if the runtime decides them.
  virtual void define(const Case& c, Mapping& mapping, Program& program) const = 0;
};

/// All inputs of a case.
struct InputSet {
  std::vector<Literals> listed{};  ///< Or as many as the runtime gets at first.
  std::uint64_t count = 0;         ///< It may be 0 if they are all listed.

  /// For each argument, a few words that make inputs of that kind from their number `i`, with
  /// `from_bits<T>(bits)`, `from_half(bits)`, `random_bits()` and `uniform(low, high)`.
  Literals formulas{};
  std::uint64_t state = 0;  ///< What `random_bits` starts from, as in Random.
  bool faithful = false;    ///< The formulas give the case's own inputs.
};

/// What one result must be.
struct Demand {
  std::string subject;    ///< "sin(1.5)".
  std::string format;     ///< For printf, of `values`.
  std::string values;     ///< These two are C++, in which it is `result`.
  std::string condition;  ///< False for a NaN, unless that is right.
  std::string should;     ///< "be 1".
  std::size_t lane = 0;
  std::string remark{};  ///< A comment.
};

// These two call `evaluate`, under the rounding mode that the value "rounding" names, if any.

/// For a fault that no one input is known to cause. A demand is made of every result.
void call_on_all(Program& program, const Mapping& mapping, const Fault& fault, InputSet set,
                 const std::optional<Demand>& demand = {});

/// For a wrong result among the lanes of `vector`. If the case has more inputs, then the fault
/// needs them, so the vector keeps its place and its neighbours.
void call_around(Program& program, const Mapping& mapping, const Fault& fault, InputSet set,
                 const std::vector<Literals>& vector, std::span<const Demand> demands);

/// The id of the input that the fault names. Throws Unsupported if there is none.
const std::string& alone(const Fault& fault);

/// Throws Unsupported if the case has no limit on that check.
double limit_of(const Fault& fault, const std::string& check);

/// The lane that the fault's place ends in, or else all of them.
std::vector<std::size_t> wrong_lanes(const Fault& fault, std::size_t lanes);

/// The last whole number on the way from `from` to `bound` before one that is not allowed.
long double furthest(long double from, long double bound,
                     const std::function<bool(long double)>& allowed);

/// The same for the numbers of a format: the least and the greatest around `from`.
std::pair<double, double> range_around(const Format& format, double from,
                                       const std::function<bool(double)>& allowed);

/// Such as "unsigned short". Every kernel language has these names.
std::string unsigned_type(std::size_t bytes);

/// With every `from` replaced.
std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace mathcts::repro
