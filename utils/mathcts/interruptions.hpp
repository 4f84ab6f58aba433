#pragma once

#include <csignal>

namespace mathcts {

/// Has the handler hear Ctrl-C, a request to end, and a hang-up.
inline void catch_interruptions(void (*handler)(int)) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // Under nohup, a hang-up is to be ignored.
    if (std::signal(number, handler) == SIG_IGN && number == SIGHUP)
      static_cast<void>(std::signal(number, SIG_IGN));
  }
}

}  // namespace mathcts
