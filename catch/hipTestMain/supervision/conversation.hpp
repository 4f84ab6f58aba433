// A child that answers in lines of JSON, and that may die or fall silent at any moment.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/files.hpp"
#include "core/json.hpp"
#include "supervision/watchdog.hpp"

namespace mathcts {

struct Reply {
  enum class Kind {
    message,
    exited,
    crashed,
    silent,
    killed,  ///< Or stopped, by something outside it.
  };

  Kind kind = Kind::message;
  Json message = Json::object();
  std::string printed{};                 ///< The end of what it has written since it was asked.
  std::string how{};                     ///< If there is no message: how it ended.
  Symptom phase = Symptom::none;         ///< And what its runtime was doing.
  bool clean = false;                    ///< It exited with status 0.
  int signal = 0;                        ///< That it crashed with.
  std::vector<std::string> backtrace{};  ///< Of a worker that crashed, exited or hung.

  [[nodiscard]] bool has(const char* key) const { return message.contains(key); }

  /// How it ended, and the last that it printed.
  [[nodiscard]] std::string ending() const;
};

class Conversation {
 public:
  Conversation(const std::vector<std::string>& command, bool tied, const Variables& variables = {});

  void send(const Json& request);

  /// Sends a request, and waits for the first reply to it.
  Reply ask(const Json& request, const Patience& patience);

  void ask_to_stop() { status_->asked_to_stop = true; }

  /// After anything but a message, the child is gone.
  Reply receive(const Patience& patience);

 private:
  struct Ends {
    Descriptor ours;
    Descriptor theirs;
  };
  static Ends socket_pair();
  static Ends output_pipe();

  void drain_output();
  Reply take_message(std::size_t length);
  Reply end(Reply::Kind kind, std::string how);
  Reply end_by_status(int status);
  Reply end_in_silence(const std::string& how);

  Ends channel_;
  Ends output_;
  Descriptor status_file_;
  std::shared_ptr<WorkerStatus> status_;
  Child child_;
  std::string case_;  ///< The one that was asked for, which each reply must name.
  std::string received_;
  std::string printed_;
};

}  // namespace mathcts
