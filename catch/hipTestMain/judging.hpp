#pragma once

#include <deque>
#include <list>
#include <map>
#include <span>

#include "registry.hpp"
#include "supervision/earlier_cases.hpp"
#include "supervision/entry_run.hpp"

namespace mathcts {

/// Stands before the command in a complaint.
inline constexpr std::string_view replay_lead = "\nreplay: ";

/// Judges the tests' cases on the targets of a run, and tells Catch2 what became of them.
class Judging final : public CaseSink {
 public:
  /// A shared entry goes to the first process that comes to its first case.
  enum class Entries { own, shared };

  Judging(const RunFolder& run, std::span<const std::size_t> entries, Entries whose);

  [[nodiscard]] const Settings& settings() const override { return run_.plan().settings; }
  void run(const RegisteredTest& test) override;
  Outcome take(const std::string& id) override;

  /// Lets the workers end. Call it before the run is closed.
  void finish();

  [[nodiscard]] std::size_t judged() const { return judged_; }
  [[nodiscard]] std::size_t failing() const { return failing_; }

  /// The first few failures in short, each with its replay command on one line.
  [[nodiscard]] std::string first_failures() const;

 private:
  /// Begins the waiting entries that start at this position of the test or before it.
  void begin_entries(std::size_t position);

  /// Ends the entries that have no case at this position or after it.
  void end_entries(std::size_t position);

  const RunFolder& run_;
  Entries whose_;
  std::map<std::string, std::vector<std::size_t>> by_test_;
  EarlierCases earlier_;
  std::map<std::string, Supervisor> supervisors_;

  // Of the test in hand.
  std::deque<std::size_t> waiting_;
  std::list<EntryRun> begun_;
  std::vector<std::string> gaps_;
  std::size_t position_ = 0;
  std::string last_unsupported_;

  std::size_t judged_ = 0;
  std::size_t failing_ = 0;
  std::string first_failures_;
};

}  // namespace mathcts
