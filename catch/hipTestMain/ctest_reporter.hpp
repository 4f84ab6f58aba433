// What Catch2 says under ctest. Its own reporters wrap a replay command, or print every failure.
#pragma once

#include <fmt/format.h>

#include <catch2/reporters/catch_reporter_streaming_base.hpp>
#include <string>

#include "judging.hpp"

namespace mathcts {

/// Shows only the failed assertions that are no case's verdict. Judging tells of those.
class CtestReporter final : public Catch::StreamingReporterBase {
 public:
  using StreamingReporterBase::StreamingReporterBase;

  static std::string getDescription() { return "For ctest"; }  // NOLINT(*-identifier-naming)

  void assertionEnded(const Catch::AssertionStats& stats) override {
    const Catch::AssertionResult& result = stats.assertionResult;
    const std::string expansion = result.hasExpression() ? result.getExpandedExpression() : "";
    if (result.isOk() || expansion.find(replay_lead) != std::string::npos) return;
    fmt::print("{}:{}: failed: {}\n", result.getSourceInfo().file, result.getSourceInfo().line,
               expansion);
    for (const Catch::MessageInfo& info : stats.infoMessages) fmt::print("  {}\n", info.message);
  }
};

}  // namespace mathcts
