// The parent's side of the worker's protocol, which worker/serving.cpp describes.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "core/observation.hpp"
#include "run/plan.hpp"
#include "supervision/conversation.hpp"
#include "supervision/device_lock.hpp"

namespace mathcts {

enum class Purpose { test, benchmark };

fs::path worker_program(Purpose purpose);

/// Starts a worker on an adapter. Its first request loads the vendor's code.
std::unique_ptr<Conversation> start_worker(const std::string& adapter, const std::string& runtime,
                                           const Settings& settings,
                                           Purpose purpose = Purpose::test);

/// How long a runtime may take to load, to find its devices or to start on one.
double startup_seconds(const Settings& settings);

struct Attempt {
  Observation seen;      ///< With a breach of "crash" or "timeout" if the worker was lost.
  std::string blocked;   ///< If not empty nothing was seen, through no fault of the runtime.
  std::string shortage;  ///< If not empty, an error may be for this lack of device memory.
  bool lost = false;     ///< The runtime crashed, hung or left its device unusable.
  bool opened = true;    ///< The runtime got as far as starting on its device.
  std::optional<Timing> timing;
};

/// Keeps a worker for one target, and starts another whenever it is lost.
class WorkerLink {
 public:
  WorkerLink(const Target& target, const Settings& settings, Purpose purpose = Purpose::test)
      : target_(target), settings_(settings), purpose_(purpose) {}
  ~WorkerLink();
  WorkerLink(const WorkerLink&) = delete;
  WorkerLink& operator=(const WorkerLink&) = delete;

  [[nodiscard]] Purpose purpose() const { return purpose_; }

  /// Of the latest worker.
  [[nodiscard]] std::chrono::steady_clock::duration age() const {
    return std::chrono::steady_clock::now() - born_;
  }

  /// Lets the worker end, if there is one.
  void dismiss() noexcept;

  /// `advanced` hears what share of a long case is done.
  Attempt attempt(const std::string& id, const std::vector<Zone>& zones, double timeout,
                  const std::function<void(double)>& advanced = {});

 private:
  /// Nothing if the worker is ready for the area.
  std::optional<Attempt> open(const std::string& area);
  Attempt lose(const Reply& reply, std::string_view doing);
  Attempt conclude(const Reply& reply);

  const Target& target_;
  const Settings& settings_;
  Purpose purpose_;
  std::optional<DeviceLock> shared_;
  std::unique_ptr<Conversation> worker_;
  std::chrono::steady_clock::time_point born_;
  std::set<std::string> open_areas_;
};

}  // namespace mathcts
