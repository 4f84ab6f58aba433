#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "mathcts/executor.hpp"
#include "worker/timer.hpp"

namespace mathcts {

/// Answers the requests that serving.cpp lists, with one adapter.
class Server {
 public:
  Server(std::string module, std::vector<std::string> libraries,
         std::function<void(const Json&)> send, TimerMaker make_timer);

  /// Sends its replies.
  void answer(const Json& request);

 private:
  using Sender = std::function<void(Json)>;

  struct OpenArea {
    std::unique_ptr<Backend> backend;

    std::unique_ptr<Timer> timer;
  };

  Adapter& adapter();
  Json discover();
  Json open(const std::string& area, const std::string& device);
  Json run(const Json& request, const Sender& send);
  Json last_reply(const Json& request, const Sender& send);

  std::string module_;
  std::vector<std::string> libraries_;
  std::function<void(const Json&)> send_;
  TimerMaker make_timer_;
  std::string change_at_load_;
  std::unique_ptr<Adapter> adapter_;
  std::map<std::string, OpenArea, std::less<>> areas_;
};

}  // namespace mathcts
