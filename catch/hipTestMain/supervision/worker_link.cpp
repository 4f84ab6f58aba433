#include "supervision/worker_link.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/installation.hpp"
#include "core/load_kind.hpp"
#include "core/text.hpp"
#include "mathcts/area.hpp"
#include "run/timing.hpp"

namespace mathcts {
namespace {

/// The references are the suite's own work, so they do not count against the runtime's timeout.
/// The factor leaves room for a busy machine, an emulator or a sanitizer.
Patience for_reference(const AnyCase& c, const Settings& settings) {
  return {.seconds = startup_seconds(settings) + std::min(200 * c.cost, 3600.0),
          .idle_seconds = std::max(settings.timeout, 2.0)};
}

/// With a short timeout, a GPU's context would not have the time to end.
constexpr double least_seconds_to_unload = 5;

Breach breach_of(const Reply& reply, Symptom phase) {
  return {
      reply.kind == Reply::Kind::silent ? "timeout" : "crash",
      {.words = fmt::format("while {}, the runtime's process {}", name_of(phase), reply.ending()),
       .got = reply.signal == 0 ? "" : std::to_string(reply.signal),
       .cause = fmt::format("{}: {}", name_of(phase), without_numbers(reply.how)),
       .backtrace = reply.backtrace},
      {},
      phase};
}

}  // namespace

fs::path worker_program(Purpose purpose) {
  return module_folder() / (purpose == Purpose::test ? "mathcts-worker" : "mathcts-bench-worker");
}

std::unique_ptr<Conversation> start_worker(const std::string& adapter, const std::string& runtime,
                                           const Settings& settings, Variables variables,
                                           Purpose purpose) {
  std::vector<std::string> command{worker_program(purpose), module_folder() / (adapter + ".so")};
  for (const Load& load : settings.loads) {
    if (load.name != runtime) continue;
    command.insert(command.end(), load.libraries.begin(), load.libraries.end());
    variables[load_kind_variable] = load.kind;
  }
  return std::make_unique<Conversation>(command, false, variables);
}

double startup_seconds(const Settings& settings) { return std::max(settings.timeout, 30.0); }

void WorkerLink::dismiss() {
  if (!worker_) return;
  const Reply reply =
      worker_->ask({{"quit", true}}, {std::max(settings_.timeout, least_seconds_to_unload)});
  worker_.reset();
  if (!reply.clean && reply.kind != Reply::Kind::killed && last_case_)
    faults_.push_back({*last_case_, breach_of(reply, Symptom::unloading)});
}

Attempt WorkerLink::lose(const Reply& reply, Symptom phase) {
  worker_.reset();
  Attempt attempt;
  if (reply.kind == Reply::Kind::killed) {
    attempt.interrupted = true;
    attempt.blocked = "the worker " + reply.ending();
    return attempt;
  }
  attempt.lost = true;
  attempt.exited = reply.kind == Reply::Kind::exited;
  attempt.printed = reply.printed;
  attempt.seen.breaches.push_back(breach_of(reply, phase));
  return attempt;
}

std::optional<Attempt> WorkerLink::open(const std::string& area) {
  if (!worker_) {
    worker_ = start_worker(target_.adapter, target_.runtime, settings_,
                           target_.description.variables, purpose_);
    born_ = std::chrono::steady_clock::now();
    open_areas_.clear();
    last_case_.reset();
  }
  if (open_areas_.contains(area)) return std::nullopt;
  const Reply reply = worker_->ask({{"open", area}, {"device", target_.description.device.key}},
                                   {startup_seconds(settings_)});
  if (reply.has("ready")) {
    open_areas_.insert(area);
    return std::nullopt;
  }
  Attempt attempt;
  if (reply.kind != Reply::Kind::message) {
    attempt = lose(reply, Symptom::loading);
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
  if (reply.kind != Reply::Kind::message) return lose(reply, reply.phase);
  Attempt attempt;
  attempt.printed = reply.printed;
  read_member(reply.message, "seen", attempt.seen);
  read_member(reply.message, "blocked", attempt.blocked);
  read_member(reply.message, "shortage", attempt.shortage);
  attempt.opened = !reply.has("taken");
  if (reply.has("timing")) attempt.timing = reply.message["timing"].get<Timing>();
  attempt.lost = reply.has("unusable");
  if (attempt.lost || attempt.seen.tainted) worker_.reset();
  return attempt;
}

Attempt WorkerLink::attempt_once(const AnyCase& c, const Json& request, double timeout,
                                 const std::function<void(double)>& advanced) {
  if (auto failed = open(std::string(c.area->name))) return *failed;
  Reply reply = worker_->ask(request, for_reference(c, settings_));
  if (reply.kind != Reply::Kind::message) {
    // The runtime has not been called yet, so this case is not to blame.
    worker_.reset();
    if (reply.kind == Reply::Kind::crashed || reply.kind == Reply::Kind::exited)
      suspected_ = {last_case_.value_or(c), breach_of(reply, Symptom::idle)};
    Attempt attempt;
    attempt.interrupted = true;
    attempt.blocked = "while it computed the reference, the worker " + reply.ending();
    return attempt;
  }
  last_case_ = c;
  const Patience patience{.seconds = timeout,
                          .may_compile = target_.description.device.kind != "host"};
  for (; reply.has("started"); reply = worker_->receive(patience)) {
    if (stint_.interrupted && stint_.interrupted()) worker_->ask_to_stop();
    if (advanced && reply.has("done")) advanced(reply.message["done"]);
  }
  return conclude(reply);
}

Attempt WorkerLink::attempt(const AnyCase& c, const std::vector<Zone>& zones, double timeout,
                            const std::function<void(double)>& advanced) {
  Attempt attempt;
  Json request{{"run", c.id}, {"seed", settings_.seed}, {"zones", zones}};
  std::optional<DeviceLock> alone;
  if (purpose_ == Purpose::benchmark) {
    request["pace"] = {
        {"level", name_of(settings_.level)}, {"gpu", target_.is_gpu()}, {"soak", stint_.seconds}};
    alone = DeviceLock::take(target_, timeout);
    if (!alone) {
      attempt.blocked = fmt::format("another run of mathcts kept the device for {} s", timeout);
      attempt.opened = false;
      return attempt;
    }
  } else if (!shared_) {
    shared_ = DeviceLock::share(target_);
  }
  suspected_.reset();
  attempt = attempt_once(c, request, timeout, advanced);
  if (!attempt.interrupted) return attempt;
  attempt = attempt_once(c, request, timeout, advanced);
  if (attempt.interrupted) {
    attempt.blocked = "it was tried twice, and " + attempt.blocked;
  } else if (suspected_) {
    // A new worker made the same reference, so it was the runtime that ended the old one.
    faults_.push_back(*suspected_);
  }
  return attempt;
}

}  // namespace mathcts
