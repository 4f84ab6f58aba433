// The parent's side of the worker's protocol, which worker/serving.cpp describes.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "mathcts/area.hpp"
#include "mathcts/observation.hpp"
#include "run/plan.hpp"
#include "supervision/conversation.hpp"
#include "supervision/device_lock.hpp"

namespace mathcts {

enum class Purpose { test, benchmark };

fs::path worker_program(Purpose purpose);

/// Starts a worker on an adapter. Its first request loads the vendor's code.
std::unique_ptr<Conversation> start_worker(const std::string& adapter, const std::string& runtime,
                                           const Settings& settings, Variables variables = {},
                                           Purpose purpose = Purpose::test);

/// How long a runtime may take to load, to find its devices or to start on one.
double startup_seconds(const Settings& settings);

struct Attempt {
  Observation seen;          ///< With a breach of "crash" or "timeout" if the worker was lost.
  std::string blocked;       ///< If not empty nothing was seen, through no fault of the runtime.
  std::string shortage;      ///< If not empty, an error may be for this lack of device memory.
  bool lost = false;         ///< The runtime crashed, hung or left its device unusable.
  bool opened = true;        ///< The runtime got as far as starting on its device.
  bool interrupted = false;  ///< It is blocked by the loss of its worker, so another may do better.
  bool exited = false;       ///< The runtime ended the process itself, and by no signal.
  std::string printed;
  std::optional<Timing> timing;
};

/// How long a soak repeats one case.
struct Stint {
  double seconds = 0;
  std::function<bool()> interrupted{};
};

/// A crash or a hang of the runtime while it ran no case.
struct StrayFault {
  AnyCase after;  ///< The last case that it had been given.
  Breach breach;
};

/// Keeps a worker for one target, and starts another whenever it is lost.
class WorkerLink {
 public:
  WorkerLink(const Target& target, const Settings& settings, Purpose purpose = Purpose::test)
      : target_(target), settings_(settings), purpose_(purpose) {}

  [[nodiscard]] Purpose purpose() const { return purpose_; }

  /// Of the latest worker.
  [[nodiscard]] std::chrono::steady_clock::duration age() const {
    return std::chrono::steady_clock::now() - born_;
  }

  /// Lets the worker end by itself, if there is one. That writes a vendor's caches and a
  /// sanitizer's reports, and shows whether the runtime can be unloaded.
  void dismiss();

  /// Each benchmark from now on is a soak.
  void soak_for(Stint stint) { stint_ = std::move(stint); }

  /// Those since the last call.
  std::vector<StrayFault> take_faults() { return std::exchange(faults_, {}); }

  /// `advanced` hears what share of a long case is done.
  Attempt attempt(const AnyCase& c, const std::vector<Zone>& zones, double timeout,
                  const std::function<void(double)>& advanced = {});

 private:
  /// Nothing if the worker is ready for the area.
  std::optional<Attempt> open(const std::string& area);
  Attempt attempt_once(const AnyCase& c, const Json& request, double timeout,
                       const std::function<void(double)>& advanced);
  Attempt lose(const Reply& reply, Symptom phase);
  Attempt conclude(const Reply& reply);

  const Target& target_;
  const Settings& settings_;
  Purpose purpose_;
  Stint stint_;
  std::optional<DeviceLock> shared_;
  std::unique_ptr<Conversation> worker_;
  std::chrono::steady_clock::time_point born_;
  std::set<std::string> open_areas_;
  std::optional<AnyCase> last_case_;  ///< Of this worker.
  std::optional<StrayFault> suspected_;
  std::vector<StrayFault> faults_;
};

}  // namespace mathcts
