// Connects the conformance tests to whatever this process was started to do with their cases.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "mathcts/test.hpp"
#include "run/settings.hpp"

namespace mathcts {

struct RegisteredTest {
  std::string name;
  std::vector<std::string> tags;
  Catch::SourceLineInfo where;
  std::function<void()> body;
};

class CaseSink {
 public:
  virtual ~CaseSink() = default;
  [[nodiscard]] virtual const Settings& settings() const = 0;

  /// Calls the test's body if it has any use for its cases, which then come to `take`.
  virtual void run(const RegisteredTest& test) = 0;
  virtual Outcome take(const std::string& id) = 0;
};

/// Call it once, before Catch2 runs. A test from another project takes the place of a shipped one
/// of the same name. With `only_tag`, Catch2 sees that tag in place of the tests' own.
void give_tests_to_catch(const std::string& only_tag = "");

/// Runs the Catch2 tests with their cases going to `sink`, which must outlive them.
void send_cases_to(CaseSink& sink);

const std::vector<RegisteredTest>& registered_tests();
std::set<std::string> registered_tags();

}  // namespace mathcts
