#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <thread>

#include "faults.hpp"

namespace planted {
namespace {

[[noreturn]] void hang() {
  while (true) std::this_thread::sleep_for(std::chrono::seconds(1));
}

}  // namespace

void misbehave(const Transform& transform) {
  join_census();
  if (is_planted("always-crash")) static_cast<void>(std::raise(SIGSEGV));
  if (is_planted("always-hang")) hang();
  if (transform.dims.size() != 1 || transform.size() != 13) return;

  if (is_planted("crash")) static_cast<void>(std::raise(SIGSEGV));
  if (is_planted("exit")) std::exit(0);
  if (is_planted("hang")) hang();
  if (is_planted("throw")) throw std::runtime_error("a vendor's exception");
  if (is_planted("rude")) {
    static_cast<void>(
        std::fputs("<b>&amp; ]]> \"\x01\x1b[31m \xff\xc3 \xef\xbf\xbf caf\xc3\xa9\n", stdout));
    std::abort();
  }
  if (is_planted("chatty")) {
    for (int i = 0; i < 20000; ++i) static_cast<void>(std::puts("more than any pipe can hold"));
  }
  // Stalls, with a child of its own, for as long as the file that PLANTED_GATE names exists.
  const char* gate = std::getenv("PLANTED_GATE");
  if (gate != nullptr && std::filesystem::exists(gate)) {
    if (fork() != 0) std::filesystem::create_directory(std::string(gate) + ".reached");
    hang();
  }
}

}  // namespace planted
