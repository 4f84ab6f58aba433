#include "isolated.hpp"

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "mathcts/hash.hpp"

namespace mathcts::cblas {
namespace {

constexpr int returned_and_wrote = 101;

std::uint64_t digest_of(const blas::Call& call) {
  std::uint64_t digest = 0;
  for (const blas::Operand& operand : call.operands)
    digest = hash_bytes(digest, {operand.buffer.as<std::byte>(),
                                 operand.pointer(operand.elements).as<std::byte>()});
  return digest;
}

/// The library's own destructors must not run here: a fault in one is not this call's.
[[noreturn]] void leave(int status, void* /*unused*/) {
  static_cast<void>(std::fflush(nullptr));
  _exit(status);
}

[[noreturn]] void be_the_child(const std::function<int()>& body, int output) noexcept {
  if (dup2(output, STDOUT_FILENO) < 0 || dup2(output, STDERR_FILENO) < 0) _exit(1);
  if (on_exit(leave, nullptr) != 0) _exit(1);
  leave(body(), nullptr);
}

}  // namespace

Ending in_isolation(const std::function<int()>& body) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw Busy("no pipe could be made");
  const pid_t child = fork();
  if (child == 0) be_the_child(body, ends[1]);
  close(ends[1]);
  Ending ending;
  std::array<char, 512> piece{};
  for (ssize_t count = 0; (count = read(ends[0], piece.data(), piece.size())) > 0;) {
    if (ending.printed.size() < 1U << 16U)
      ending.printed.append(piece.data(), static_cast<std::size_t>(count));
  }
  close(ends[0]);
  if (child < 0 || waitpid(child, &ending.status, 0) != child)
    throw Busy("no process could be started");
  return ending;
}

std::string answer_in_isolation(Symbol function, const Convention& convention,
                                const blas::Call& call) {
  const auto [status, printed] = in_isolation([&] {
    const std::uint64_t before = digest_of(call);
    invoke(function, convention, call);
    return digest_of(call) == before ? 0 : returned_and_wrote;
  });
  static_cast<void>(std::fwrite(printed.data(), 1, printed.size(), stderr));
  if (WIFSIGNALED(status) && WTERMSIG(status) != SIGABRT)
    return fmt::format("signal {}", WTERMSIG(status));
  if (WIFEXITED(status) && WEXITSTATUS(status) == returned_and_wrote) return "a changed operand";
  // BLAS does not prescribe xerbla's words.
  if (!printed.empty()) return "xerbla";
  return status == 0 ? "" : "an exit that names no argument";
}

}  // namespace mathcts::cblas
