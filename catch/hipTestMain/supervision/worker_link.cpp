#include "supervision/worker_link.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/area.hpp"
#include "core/installation.hpp"
#include "report/timing.hpp"

namespace mathcts {
namespace {

/// The references are the suite's own work, so they do not count against the runtime's timeout.
constexpr double reference_seconds = 3600;

}  // namespace

fs::path worker_program(Purpose purpose) {
  return module_folder() / (purpose == Purpose::test ? "mathcts-worker" : "mathcts-bench-worker");
}

std::unique_ptr<Conversation> start_worker(const std::string& adapter, const std::string& runtime,
                                           const Settings& settings, Purpose purpose) {
  std::vector<std::string> command{worker_program(purpose), module_folder() / (adapter + ".so")};
  for (const Load& load : settings.loads) {
    if (load.name == runtime)
      command.insert(command.end(), load.libraries.begin(), load.libraries.end());
  }
  return std::make_unique<Conversation>(command, false);
}

double startup_seconds(const Settings& settings) { return std::max(settings.timeout, 30.0); }

WorkerLink::~WorkerLink() { dismiss(); }

void WorkerLink::dismiss() noexcept {
  try {
    if (worker_) worker_->dismiss();
    worker_.reset();
  } catch (const std::exception&) {
    worker_.reset();
  }
}

Attempt WorkerLink::lose(const Reply& reply, std::string_view doing) {
  worker_.reset();
  Attempt attempt;
  attempt.lost = true;
  attempt.seen.breach(reply.kind == Reply::Kind::silent ? "timeout" : "crash",
                      fmt::format("{}the runtime's process {}", doing, reply.ending));
  return attempt;
}

std::optional<Attempt> WorkerLink::open(const std::string& area) {
  if (!worker_) {
    worker_ = start_worker(target_.adapter, target_.runtime, settings_, purpose_);
    born_ = std::chrono::steady_clock::now();
    open_areas_.clear();
  }
  if (open_areas_.contains(area)) return std::nullopt;
  const Reply reply = worker_->ask({{"open", area}, {"device", target_.description.device.key}},
                                   startup_seconds(settings_));
  if (reply.has("ready")) {
    open_areas_.insert(area);
    return std::nullopt;
  }
  Attempt attempt;
  if (reply.kind != Reply::Kind::message) {
    attempt = lose(reply, "while it was starting, ");
  } else if (reply.has("blocked")) {
    attempt.blocked = reply.message["blocked"];
  } else {
    attempt.lost = true;
    attempt.seen.breach("refused",
                        "the runtime did not start: " +
                            reply.message.value("broken", reply.message.value("absent", "")));
  }
  worker_.reset();
  attempt.opened = false;
  return attempt;
}

Attempt WorkerLink::conclude(const Reply& reply) {
  if (reply.kind != Reply::Kind::message) return lose(reply, "");
  Attempt attempt;
  read_member(reply.message, "seen", attempt.seen);
  read_member(reply.message, "blocked", attempt.blocked);
  read_member(reply.message, "shortage", attempt.shortage);
  attempt.opened = !reply.has("taken");
  if (reply.has("timing")) attempt.timing = reply.message["timing"].get<Timing>();
  attempt.lost = reply.has("unusable");
  if (attempt.lost || attempt.seen.tainted) worker_.reset();
  return attempt;
}

Attempt WorkerLink::attempt(const std::string& id, const std::vector<Zone>& zones, double timeout,
                            const std::function<void(double)>& advanced) {
  Attempt attempt;
  Json request{{"run", id}, {"seed", settings_.seed}, {"zones", zones}};
  std::optional<DeviceLock> alone;
  if (purpose_ == Purpose::benchmark) {
    request["pace"] = {{"level", name_of(settings_.level)}, {"gpu", target_.is_gpu()}};
    alone = DeviceLock::take(target_, timeout);
    if (!alone) {
      attempt.blocked = fmt::format("another run of mathcts kept the device for {} s", timeout);
      attempt.opened = false;
      return attempt;
    }
  } else if (!shared_) {
    shared_ = DeviceLock::share(target_);
  }
  // A worker that dies before the vendor is called was damaged by an earlier case, or ran out of
  // memory. Either way this case is not to blame, and gets a new one.
  for (int tries = 0; tries < 2; ++tries) {
    if (auto failed = open(std::string(area_of(id).name))) return *failed;
    Reply reply = worker_->ask(request, reference_seconds);
    if (reply.has("started")) {
      for (; reply.has("started"); reply = worker_->receive(timeout)) {
        if (advanced && reply.has("done")) advanced(reply.message["done"]);
      }
      return conclude(reply);
    }
    if (reply.kind == Reply::Kind::message) return conclude(reply);
    worker_.reset();
    attempt.blocked = "while it computed the reference, the worker " + reply.ending;
  }
  return attempt;
}

}  // namespace mathcts
