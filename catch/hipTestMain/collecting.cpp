#include "collecting.hpp"

#include <unistd.h>

#include <set>

#include "core/files.hpp"
#include "registry.hpp"
#include "run/plan_json.hpp"
#include "run/tag_filter.hpp"
#include "supervision/child.hpp"

namespace mathcts {
namespace {

class Collector final : public CaseSink {
 public:
  explicit Collector(const Json& request)
      : settings_(request.get<Settings>()),
        filter_(settings_.tags, registered_tags()),
        areas_(request.at("areas").get<std::set<std::string>>()) {}

  [[nodiscard]] const Settings& settings() const override { return settings_; }

  void run(const RegisteredTest& test) override {
    if (!filter_.matches(test.tags)) return;
    tests_.push_back({{"name", test.name}, {"tags", test.tags}, {"ids", Json::array()}});
    if (areas_.contains(test.tags.front())) test.body();
  }

  Outcome take(const std::string& id) override {
    tests_.back()["ids"].push_back(id);
    return {};
  }

  Json release() { return std::move(tests_); }

 private:
  Settings settings_;
  TagFilter filter_;
  std::set<std::string> areas_;
  Json tests_ = Json::array();
};

Json answer(const Json& request, Catch::Session& session) {
  // Another project's plain Catch2 tests have no cases, and are not to be run here.
  session.configData().testsOrTags = {"[mathcts-listing]"};
  give_tests_to_catch(session.configData().testsOrTags.front());
  if (request.contains("only_tags")) return {{"tests", nullptr}, {"tags", registered_tags()}};
  Collector collector(request);
  send_cases_to(collector);
  if (session.run() != 0) throw Error("a test failed while its cases were listed");
  return {{"tests", collector.release()}};
}

}  // namespace

int collect(Catch::Session& session) {
  std::string line;
  for (char c = 0; c != '\n' && read(channel_fd, &c, 1) == 1;) line += c;
  const Json request = Json::parse(line);
  Json reply;
  try {
    reply = answer(request, session);
  } catch (const Error& error) {
    reply = {{"error", error.what()}};
  }
  return write_all(channel_fd, json_line(std::move(reply))) ? 0 : 2;
}

}  // namespace mathcts
