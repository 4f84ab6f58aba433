#include "registry.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <catch2/interfaces/catch_interfaces_test_invoker.hpp>
#include <catch2/internal/catch_test_registry.hpp>
#include <utility>

#include "mathcts/text.hpp"

namespace mathcts {
namespace {

struct State {
  std::vector<RegisteredTest> tests;
  CaseSink* sink = nullptr;
  bool in_a_test = false;
};

State& state() {
  static State instance;
  return instance;
}

CaseSink& sink() {
  if (!state().in_a_test)
    throw Error(
        "a plain Catch2 TEST_CASE cannot run a case, or ask for the level or the seed; declare the "
        "test with MATHCTS_TEST_CASE");
  return *state().sink;
}

class Invoker final : public Catch::ITestInvoker {
 public:
  explicit Invoker(const RegisteredTest& test) : test_(test) {}

  void invoke() const override {
    state().in_a_test = true;
    const std::unique_ptr<bool, void (*)(bool*)> leaving(&state().in_a_test,
                                                         [](bool* in) { *in = false; });
    state().sink->run(test_);
  }

 private:
  const RegisteredTest& test_;
};

/// The build gives the suite's own files their paths within its repository.
bool is_shipped(const RegisteredTest& test) {
  return std::string_view(test.where.file).starts_with("catch/unit/");
}

}  // namespace

void register_test(const std::string& name, const std::string& tags, Catch::SourceLineInfo where,
                   std::function<void()> body) {
  std::vector<std::string> words = split(tags, "[]");
  std::erase(words, "");
  state().tests.push_back({name, std::move(words), where, std::move(body)});
}

bool register_function(const char* name, const char* tags, Catch::SourceLineInfo where,
                       void (*body)()) noexcept {
  register_test(name, tags, where, body);
  return true;
}

void give_tests_to_catch(const std::string& only_tag) {
  std::set<std::string> extensions;
  for (const RegisteredTest& test : state().tests) {
    if (!is_shipped(test)) extensions.insert(test.name);
  }
  std::erase_if(state().tests, [&](const RegisteredTest& test) {
    return is_shipped(test) && extensions.contains(test.name);
  });
  for (const RegisteredTest& test : state().tests) {
    const std::string tags =
        only_tag.empty() ? fmt::format("[{}]", fmt::join(test.tags, "][")) : only_tag;
    const Catch::AutoReg registered(Catch::Detail::make_unique<Invoker>(test), test.where, {},
                                    {test.name, tags});
  }
}

const std::vector<RegisteredTest>& registered_tests() { return state().tests; }

std::set<std::string> registered_tags() {
  std::set<std::string> tags;
  for (const RegisteredTest& test : state().tests) tags.insert(test.tags.begin(), test.tags.end());
  return tags;
}

void send_cases_to(CaseSink& to) { state().sink = &to; }
Level level() { return sink().settings().level; }
std::uint64_t seed() { return sink().settings().seed; }
Outcome run_id(const std::string& id) { return sink().take(id); }

}  // namespace mathcts

std::string Catch::StringMaker<mathcts::Outcome>::convert(const mathcts::Outcome& outcome) {
  std::string text = outcome.id;
  for (const std::string& complaint : outcome.complaints) text += "\n" + complaint;
  return outcome.complaints.empty() ? text : text + "\nwas expected to be one that";
}
