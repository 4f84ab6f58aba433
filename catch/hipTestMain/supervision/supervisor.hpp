// Runs cases on one target and judges them.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/contract.hpp"
#include "mathcts/result.hpp"
#include "run/run_folder.hpp"
#include "supervision/worker_link.hpp"

namespace mathcts {

class Supervisor {
 public:
  /// Told how far a long case has come, and given an empty text when it is over.
  using Watcher = std::function<void(const std::string&)>;

  /// Throws Error if a profile is no longer what the run began with.
  Supervisor(const RunFolder& run, const Target& target, Watcher watcher,
             Purpose purpose = Purpose::test);

  /// Nothing if the case could not be tried; `obstacle` or `given_up` then says why. For a
  /// benchmark each call is one round, and gives the case's rounds so far as one.
  std::optional<Result> examine(const AnyCase& c);

  /// One stint of a soak, for a Supervisor of benchmarks. Nothing if the case could not be tried.
  std::optional<Result> soak(const AnyCase& c, Stint stint);

  /// The verdict on what only several results together can show.
  [[nodiscard]] Result judge_breach(const AnyCase& c, Breach breach) const;

  /// The next case gets a new process. Call it last too, or the runtime's unloading goes unseen.
  void dismiss_worker();

  /// The same, but it records nothing, and gives the verdict on a crash or a hang outside any case.
  std::optional<Result> examine_exit();

  /// What happens outside any case is recorded under the latest entry.
  void begin_entry(std::size_t entry) { entry_ = entry; }

  /// The next entry keeps this one's worker, unless that is old or has run a case that failed.
  void end_entry();

  [[nodiscard]] const std::string& obstacle() const { return obstacle_; }

  /// Why the target was given up, by this process or another of the run. Empty if it was not.
  const std::string& given_up();

  [[nodiscard]] const Target& target() const { return target_; }
  [[nodiscard]] const Contract& contract() const { return contract_; }

 private:
  /// Gives the target up unless a new worker survives a trivial case.
  void test_health(const Area& area);
  void record_faults();

  std::optional<Result> worst_of(const AnyCase& c, int repeats);
  Attempt watched_attempt(const AnyCase& c);

  const RunFolder& run_;
  const Target& target_;
  Contract contract_;
  WorkerLink link_;
  Watcher watcher_;
  std::map<std::string, std::optional<Result>> rounds_;
  std::string obstacle_;
  std::string given_up_;
  std::size_t entry_ = 0;
  int blocked_starts_ = 0;
  bool failed_ = false;
};

}  // namespace mathcts
