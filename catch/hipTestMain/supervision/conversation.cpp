#include "supervision/conversation.hpp"

#include <cxxabi.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "core/text.hpp"

namespace mathcts {
namespace {

constexpr std::size_t printed_bytes_kept = 2000;

/// The longest message is the list of all cases, at some tens of megabytes.
constexpr std::size_t longest_message = std::size_t{1} << 30U;

/// Appends what can be read now. False once the other end is closed.
bool read_some(const Descriptor& from, std::string& to) {
  static std::array<char, 65536> piece;
  const ssize_t count = read(from.get(), piece.data(), piece.size());
  if (count > 0) to.append(piece.data(), static_cast<std::size_t>(count));
  return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

std::shared_ptr<WorkerStatus> share_status(const Descriptor& file) {
  constexpr std::size_t bytes = sizeof(WorkerStatus);
  void* memory = file && ftruncate(file.get(), bytes) == 0
                     ? mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file.get(), 0)
                     : MAP_FAILED;
  if (memory == MAP_FAILED) throw_file_error("make", "memory to share with a worker");
  return {new (memory) WorkerStatus, [](WorkerStatus* status) { munmap(status, bytes); }};
}

/// A runtime that writes at random may have hit the shared memory, so no end is taken on trust.
std::string text_in(std::span<const char> field) {
  return {field.begin(), std::ranges::find(field, '\0')};
}

/// "plan_1d in /opt/lib/libfft.so+0x1119".
std::vector<std::string> frames_of(const Backtrace& backtrace) {
  std::vector<std::string> frames;
  const std::size_t count = std::min<std::size_t>(backtrace.count, backtrace.frames.size());
  for (const Backtrace::Frame& frame : std::span(backtrace.frames).first(count)) {
    const std::string file = text_in(frame.file);
    std::string symbol = text_in(frame.symbol);
    if (symbol.starts_with("_Z")) {
      const std::unique_ptr<char, void (*)(void*)> plain(
          abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
      if (plain) symbol = clipped(plain.get(), 160);
    }
    frames.push_back(
        one_line(fmt::format("{}{}{}{:#x}{}", symbol, symbol.empty() ? "" : " in ",
                             file.empty() ? "code in no file, at " : file + '+', frame.offset,
                             frame.recursive != 0 ? ", which called itself" : "")));
  }
  return frames;
}

}  // namespace

std::string Reply::ending() const {
  return printed.empty() ? how : fmt::format("{}, after printing:\n{}", how, printed);
}

Conversation::Ends Conversation::socket_pair() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_file_error("make", "a socket pair");
  }
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Conversation::Ends Conversation::output_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_file_error("make", "a pipe");
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Conversation::Conversation(const std::vector<std::string>& command, bool tied,
                           const Variables& variables)
    : channel_(socket_pair()),
      output_(output_pipe()),
      status_file_(memfd_create("worker-status", MFD_CLOEXEC)),
      status_(share_status(status_file_)),
      child_({command, output_.theirs.get(), channel_.theirs.get(), status_file_.get(), tied, "",
              variables}) {
  channel_.theirs = {};
  output_.theirs = {};
}

void Conversation::drain_output() {
  if (output_.ours && !read_some(output_.ours, printed_)) output_.ours = {};
  if (printed_.size() > printed_bytes_kept) printed_.erase(0, printed_.size() - printed_bytes_kept);
}

Reply Conversation::end(Reply::Kind kind, std::string how) {
  // A runtime that writes at random may have hit the shared memory too.
  const Symptom phase = std::clamp<Symptom>(status_->phase, Symptom::loading, Symptom::unloading);
  child_.kill();
  drain_output();
  return {.kind = kind,
          .printed = printable(trim(printed_)),
          .how = std::move(how),
          .phase = phase,
          .backtrace = frames_of(status_->backtrace)};
}

Reply Conversation::end_by_status(int status) {
  if (ended_from_outside(status)) {
    return end(Reply::Kind::killed,
               describe_status(status) +
                   " from outside: by another program, or by the kernel for want of memory");
  }
  Reply reply =
      end(WIFEXITED(status) ? Reply::Kind::exited : Reply::Kind::crashed, describe_status(status));
  reply.clean = status == 0;
  reply.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  return reply;
}

Reply Conversation::end_in_silence(const std::string& how) {
  child_.signal(backtrace_signal);
  const std::optional<int> status = child_.wait(backtrace_seconds + 0.5);
  // It had crashed, and its time ran out while it recorded where.
  if (status && WIFSIGNALED(*status) && WTERMSIG(*status) != backtrace_signal)
    return end_by_status(*status);
  return end(Reply::Kind::silent, how);
}

Reply Conversation::take_message(std::size_t length) {
  Json message = Json::parse(std::string_view(received_).substr(0, length), nullptr, false);
  received_.erase(0, length + 1);
  if (!message.is_object()) return end(Reply::Kind::crashed, "garbled its channel to the suite");
  if (message.value("case", Json("")) != case_)
    return end(Reply::Kind::crashed, "answered for another case");
  return {Reply::Kind::message, std::move(message), printable(trim(printed_))};
}

void Conversation::send(const Json& request) {
  case_ = request.value("run", "");
  printed_.clear();
  const std::string line = json_line(request);
  // If the child is dead or does not read, the wait for its reply finds that out.
  ::send(channel_.ours.get(), line.data(), line.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
}

Reply Conversation::ask(const Json& request, const Patience& patience) {
  send(request);
  return receive(patience);
}

Reply Conversation::receive(const Patience& patience) {
  Watchdog watchdog(patience, child_, *status_);
  bool open = true;
  for (std::size_t searched = 0;;) {
    if (const std::size_t newline = received_.find('\n', searched); newline != std::string::npos)
      return take_message(newline);
    searched = received_.size();
    if (searched > longest_message)
      return end(Reply::Kind::crashed, "flooded its channel to the suite");
    if (const auto overdue = watchdog.bark()) {
      return child_.stopped()
                 ? end(Reply::Kind::killed, "was stopped by a signal from outside, and " + *overdue)
                 : end_in_silence(*overdue);
    }
    std::array<pollfd, 2> watched{
        {{open ? channel_.ours.get() : -1, POLLIN, 0}, {output_.ours.get(), POLLIN, 0}}};
    // Asked before the poll, so that all that a dead child wrote is read before its end counts.
    // The channel's end is no sign: a process that the vendor forked may hold it open.
    const auto status = child_.wait(0);
    poll(watched.data(), watched.size(),
         open && !status ? static_cast<int>(1000 * Watchdog::step_seconds) : 1);
    if (watched[1].revents != 0) drain_output();
    if (watched[0].revents != 0) {
      open = read_some(channel_.ours, received_);
    } else if (status) {
      return end_by_status(*status);
    }
  }
}

}  // namespace mathcts
