// WORKER MODULE [LIBRARY]...: the only kind of process that loads vendor code.
//
// It answers lines of JSON on channel_fd:
//   {"discover"}        {"found": [descriptions], "files": [paths]}
//   {"open", "device"}  {"ready"}
//   {"run", "seed",     {"started"} once or more, perhaps with the share that is "done"; then
//    "zones"}           {"seen": observation}, with "unusable" if the device needs a new process,
//                       and after an error any "shortage" of its memory
//   {"run", ..., "pace"} the same with a "timing" beside "seen", from a worker that has timers
//   {"repro", "about",  {"source", "toolchain"}, or {"declined"} with the reason
//    "fault", "promise"}
//   {"quit"}            it exits
// Each reply to "run" names its "case". Any request may get {"absent"}, {"broken"} or {"blocked"}
// in place of its answer. The last comes with "taken" if no context could start.
#include "worker/serving.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <thread>

#include "core/files.hpp"
#include "supervision/child.hpp"
#include "worker/backtrace.hpp"
#include "worker/compiler_sampler.hpp"
#include "worker/server.hpp"

namespace {

/// However the parent ends, this process and any that the vendor started end with it.
void watch_parent(int channel) {
  pollfd hangup{channel, POLLRDHUP, 0};
  while (poll(&hangup, 1, -1) <= 0) {
  }
  if (getpgrp() == getpid()) kill(0, SIGKILL);
  _exit(2);
}

/// On a thread that takes none of the runtime's signals.
void run_aside(std::function<void()> body) {
  std::thread([body = std::move(body)] {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
    body();
  }).detach();
}

mathcts::WorkerStatus& shared_status() {
  const mathcts::Descriptor file(mathcts::status_fd);
  void* memory = mmap(nullptr, sizeof(mathcts::WorkerStatus), PROT_READ | PROT_WRITE, MAP_SHARED,
                      file.get(), 0);
  if (memory == MAP_FAILED) mathcts::throw_file_error("map", "the worker's status");
  return *static_cast<mathcts::WorkerStatus*>(memory);
}

bool read_line(int fd, std::string& line) {
  // The parent never sends a request before it has the last one's answer.
  line.clear();
  std::array<char, 4096> piece{};
  while (!line.ends_with('\n')) {
    const ssize_t count = read(fd, piece.data(), piece.size());
    if (count == 0 || (count < 0 && errno != EINTR)) return false;
    if (count > 0) line.append(piece.data(), static_cast<std::size_t>(count));
  }
  return true;
}

int serve(const std::vector<std::string>& arguments, mathcts::TimerMaker make_timer) {
  // Away from the low numbers, where a careless library might write.
  const int channel = fcntl(mathcts::channel_fd, F_DUPFD_CLOEXEC, 100);
  if (channel < 0 || arguments.empty()) throw mathcts::Error("only mathcts starts this program");
  close(mathcts::channel_fd);
  mathcts::WorkerStatus& status = shared_status();
  mathcts::publish_phases(&status);
  mathcts::record_backtraces(status.backtrace);
  run_aside([channel] { watch_parent(channel); });

  // What a library printed just before it crashed is the best clue there is.
  static_cast<void>(std::setvbuf(stdout, nullptr, _IONBF, 0));
  setenv("GFORTRAN_UNBUFFERED_PRECONNECTED", "y", 0);
  // A faulty library may crash thousands of times in one run.
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);

  const auto send = [channel](const mathcts::Json& message) {
    if (!mathcts::write_all(channel, mathcts::json_line(message))) _exit(2);
  };
  mathcts::Server server(arguments.front(), {arguments.begin() + 1, arguments.end()}, send,
                         make_timer);
  bool sampling = false;
  for (std::string line; read_line(channel, line);) {
    const auto request = mathcts::parse_json(line);
    if (request.contains("quit")) break;
    // A library on the host compiles nothing.
    if (!request.value("device", "").empty() && !std::exchange(sampling, true))
      run_aside([&status] { mathcts::sample_compilers(status); });
    server.answer(request);
  }
  return 0;
}

}  // namespace

int mathcts::worker_main(int argc, char** argv, TimerMaker make_timer) {
  try {
    return serve({argv + 1, argv + argc}, make_timer);
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "mathcts-worker: %s\n", error.what()));
    return 2;
  }
}
