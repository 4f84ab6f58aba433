#include "worker/server.hpp"

#include <link.h>

#include <chrono>
#include <mutex>
#include <set>
#include <utility>

#include "core/areas.hpp"
#include "core/files.hpp"
#include "mathcts/fp_state.hpp"
#include "run/timing.hpp"
#include "worker/fork_guard.hpp"
#include "worker/opening.hpp"
#include "worker/reproducing.hpp"

namespace mathcts {
namespace {

std::set<std::string> loaded_files() {
  std::set<std::string> files;
  dl_iterate_phdr(
      [](dl_phdr_info* info, std::size_t /*size*/, void* found) {
        std::error_code failed;
        const fs::path file = fs::canonical(info->dlpi_name, failed);
        if (!failed) static_cast<std::set<std::string>*>(found)->insert(file);
        return 0;
      },
      &files);
  return files;
}

}  // namespace

Server::Server(std::string module, std::vector<std::string> libraries,
               std::function<void(const Json&)> send, TimerMaker make_timer)
    : module_(std::move(module)),
      libraries_(std::move(libraries)),
      send_(std::move(send)),
      make_timer_(make_timer) {}

Adapter& Server::adapter() {
  if (!adapter_) adapter_ = load_adapter(module_, libraries_);
  return *adapter_;
}

Json Server::discover() {
  const std::set<std::string> before = loaded_files();
  const std::vector<Description> found = adapter().discover();
  std::set<std::string> files = loaded_files();
  std::erase_if(files, [&before](const std::string& file) { return before.contains(file); });
  for (const Description& description : found) {
    files.insert(description.libraries.begin(), description.libraries.end());
  }
  return {{"found", found}, {"files", files}};
}

Json Server::open(const std::string& area, const std::string& device) {
  const SavedFpState saved;
  OpenArea opened{adapter().open(area, device), nullptr};
  if (change_at_load_.empty()) change_at_load_ = saved.change();

  if (make_timer_ != nullptr) opened.timer = make_timer_(area, *opened.backend);
  areas_.emplace(area, std::move(opened));
  return {{"ready", true}};
}

Json Server::run(const Json& request, const Sender& send) {
  const AnyCase c = parse_case(request["run"].get<std::string>());
  const OpenArea& area = areas_.at(std::string(c.area->name));
  bool started = false;
  std::mutex sending;
  auto sent = std::chrono::steady_clock::now();
  const auto start = [&] {
    started = true;
    send({{"started", true}});
  };
  const auto advance = [&](double share) {
    const std::scoped_lock lock(sending);
    const auto now = std::chrono::steady_clock::now();
    if (now - sent < std::chrono::milliseconds(100)) return;
    sent = now;
    send({{"started", true}, {"done", share}});
  };
  const Job job{c, request["seed"], change_at_load_, request["zones"], start, advance};
  Observation seen;
  const auto refused = [&](const Evidence& why) {
    seen.breach("refused", why);
    Json reply{{"seen", seen}, {"shortage", area.backend->shortage()}};
    if (!area.backend->usable()) reply["unusable"] = true;
    return reply;
  };
  try {
    if (const auto pace = request.find("pace"); pace != request.end()) {
      if (!area.timer) throw Error("this worker has no timers");
      const Timing timing = area.timer->run(
          job, {enum_from_json<Level>(pace->at("level")), pace->at("gpu"), pace->at("soak")}, seen);
      // An executor may note a refusal and go on, with nothing timed.
      if (timing.phases.empty()) return {{"seen", seen}};
      return {{"seen", seen}, {"timing", timing}};
    }
    execute(*area.backend, job, seen);
  } catch (const Unsupported& error) {
    seen.unsupported = error.what();
  } catch (const Busy&) {
    throw;
  } catch (const Error&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw Busy("the host ran out of memory");
  } catch (const BadStatus& error) {
    return refused({.words = error.what(), .cause = error.status});
  } catch (const VendorError& error) {
    return refused({error.what()});
  } catch (const std::exception& error) {
    if (!started) throw Error(error.what());
    return refused({std::string("an exception was thrown: ") + error.what()});
  }
  Json reply{{"seen", seen}};
  if (!seen.answer.empty()) reply["shortage"] = area.backend->shortage();
  return reply;
}

Json Server::last_reply(const Json& request, const Sender& send) {
  try {
    const SavedFpState saved;
    if (request.contains("run")) return run(request, send);
    if (request.contains("repro")) return write_reproducer(adapter(), request);
    return request.contains("open") ? open(request["open"], request["device"]) : discover();
  } catch (const BrokenInstall& error) {
    return {{"broken", error.what()}};
  } catch (const Absent& error) {
    return {{"absent", error.what()}};
  } catch (const DeviceTaken& error) {
    return {{"blocked", error.what()}, {"taken", true}};
  } catch (const Busy& error) {
    return {{"blocked", error.what()}};
  } catch (const Error& error) {
    return {{"blocked", std::string("a fault in mathcts: ") + error.what()}};
  } catch (const std::exception& error) {
    return {{"broken", error.what()}};
  }
}

void Server::answer(const Json& request) {
  ForkGuard guard;
  const auto send = [&](Json reply) {
    guard.stop_a_child();
    if (request.contains("run")) reply["case"] = request["run"];
    send_(reply);
  };
  Json reply = last_reply(request, send);
  if (guard.child_returned()) {
    const std::string detail = "it forked, and both processes returned to the caller";
    if (reply.contains("seen")) {
      reply["seen"]["breaches"].push_back(Breach{"forked", {detail}});
    } else {
      reply = {{"broken", detail}};
    }
  }
  send(std::move(reply));
}

}  // namespace mathcts
