// What the author of a conformance test includes, directly or through an area's own header.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "mathcts/level.hpp"

namespace mathcts {

Level level();
std::uint64_t seed();

/// What became of one case on the targets that this process judges.
struct Outcome {
  std::string id;
  std::vector<std::string> complaints;  ///< One for each target on which it fails the run.
};

/// Runs, judges and records a case. A test offers the same cases in the same order every time it
/// is given the same level and seed: that is how it is listed, split and resumed.
Outcome run_id(const std::string& id);

class Conforms : public Catch::Matchers::MatcherBase<Outcome> {
 public:
  bool match(const Outcome& outcome) const override { return outcome.complaints.empty(); }

 protected:
  std::string describe() const override { return "conforms"; }
};

/// Adds a Catch2 test case with tags of its own, which TEMPLATE_TEST_CASE cannot do.
/// The first tag is the area. [exclusive] makes the test take a GPU for itself.
void register_test(const std::string& name, const std::string& tags, Catch::SourceLineInfo where,
                   std::function<void()> body);

/// The same, to initialise a variable at namespace scope.
bool register_function(const char* name, const char* tags, Catch::SourceLineInfo where,
                       void (*body)()) noexcept;

}  // namespace mathcts

/// One conformance test, in any area. Its body calls run_id, or the area's own `run`.
#define MATHCTS_TEST_CASE(name, tags)                                           \
  static void name();                                                           \
  [[maybe_unused]] static const bool name##_registered =                        \
      ::mathcts::register_function(#name, tags, {__FILE__, __LINE__}, &(name)); \
  static void name()

/// For an area whose tests are made from a catalogue of functions.
#define MATHCTS_CATALOGUE_TEST_CASE(area, name, tags, family)                                 \
  static void name(const ::mathcts::area::Scope&);                                            \
  [[maybe_unused]] static const bool name##_registered =                                      \
      ::mathcts::area::register_tests(#name, tags, {__FILE__, __LINE__}, &(family), &(name)); \
  static void name(const ::mathcts::area::Scope& scope)

template <>
struct Catch::StringMaker<mathcts::Outcome> {
  static std::string convert(const mathcts::Outcome& outcome);
};
