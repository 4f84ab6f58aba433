// A crash says which signal ended the runtime, in which phase, and in which of its functions.
#include <csignal>

#include "support/expect.hpp"

namespace selftest {
namespace {

/// Its exp runs FAULT for the input 2, and SET_UP when it is loaded.
const std::string faulty = R"(
#include <link.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#define KEPT __attribute__((noinline))
volatile int sink;
void (*volatile nowhere)(void);
char *page;
struct sigaction before;
KEPT void *culprit(void *unused) { sink = *(volatile int *)8; return 0; }
KEPT void bottomless(void) { volatile char room[200]; bottomless(); sink = room[0]; }
KEPT void on_threads(void) {
  pthread_t threads[4];
  for (int i = 0; i < 4; ++i) pthread_create(&threads[i], 0, culprit, 0);
  pthread_join(threads[0], 0);
}
KEPT void spoil_heap(void) { char *p = malloc(5000), *q = malloc(5000); memset(p, 255, 5040); free(q); free(p); }
KEPT void smash_stack(void) { memset((char *)__builtin_frame_address(0), 1, 64); abort(); }
void mend(int number) { mprotect(page, 4096, PROT_READ | PROT_WRITE); }
void pass_on(int number) { sigaction(number, &before, 0); }
void handle(void (*handler)(int)) { sigaction(SIGSEGV, &(struct sigaction){.sa_handler = handler}, &before); }
__attribute__((constructor)) static void start(void) { SET_UP; }
double exp(double x) { if (x == 2) { FAULT; } return expl(x); }
)";

const std::string check = "$mathcts check" + mock("libm") + "math/exp/f64/at=2 ";

void plant(const Workspace& w, const std::string& fault, const std::string& set_up = "") {
  w.library("mock.so", faulty,
            fmt::format("-g -pthread '-DFAULT={}' '-DSET_UP={}'", fault, set_up));
}

/// The first frame that is in the library.
std::string library_frame(const Json& line) {
  for (const std::string frame : line.value("backtrace", Json::array())) {
    if (frame.find("/mock.so+0x") != std::string::npos) return frame;
  }
  return "";
}

#ifdef __SANITIZE_ADDRESS__
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

TEST_CASE("A crash of any kind keeps its signal, and names the library's function") {
  if (sanitized) SKIP("the sanitizer handles these faults itself");
  const auto [fault, set_up, signal, function] =
      GENERATE(table<std::string, std::string, int, std::string>({
          {"culprit(0)", "", SIGSEGV, "culprit"},
          {"bottomless()", "", SIGSEGV, "bottomless"},
          {"on_threads()", "", SIGSEGV, "culprit"},
          {"abort()", "", SIGABRT, "exp"},
          {"raise(SIGBUS)", "", SIGBUS, "exp"},
          {"spoil_heap()", "", SIGABRT, "spoil_heap"},
          {"smash_stack()", "", SIGABRT, "smash_stack"},
          {"culprit(0)", "handle(pass_on)", SIGSEGV, "culprit"},
          {"exit(3)", "", 0, "exp"},
          {"nowhere()", "", SIGSEGV, "exp"},
      }));
#ifndef __x86_64__
  if (fault == "nowhere()") SKIP("only on x86-64 is the caller of a null pointer looked for");
#endif
  INFO(fault << " after " << set_up);
  const Workspace w;
  plant(w, fault, set_up);
  REQUIRE(w.status(check) == 1);
  const Json line = w.cases("crash").at(0);
  CHECK(line.value("signal", 0) == signal);
  CHECK(line["phase"] == "executing");
  CHECK_THAT(library_frame(line), Catch::Matchers::StartsWith(function + " in /"));
}

TEST_CASE("A backtrace is in every report, suits addr2line, and is no part of the cause") {
  if (sanitized) SKIP("the sanitizer handles these faults itself");
  const Workspace w;
  plant(w, "culprit(0)");
  const Ran ran = w.sh(check);
  const Json line = w.cases("crash").at(0);
  const std::string frame = library_frame(line);
  REQUIRE_FALSE(frame.empty());
  for (const std::string& text : {ran.out, w.junit("string(//error)"), w.read("out/report.html")}) {
    CHECK_THAT(text, ContainsSubstring("while executing") && ContainsSubstring("signal 11") &&
                         ContainsSubstring("#0 " + frame));
  }
  CHECK_THAT(w.sh("addr2line -f -e mock.so " + frame.substr(frame.rfind('+') + 1)).out,
             Catch::Matchers::StartsWith("culprit\n") && ContainsSubstring("mock.c:"));

  plant(w, "on_threads()");
  w.write("p.toml",
          "[[known_failure]]\nversions = ['0', '0']\nreason = 'r'\ncheck = 'crash'\n"
          "cases = 'math/*'\nsays = 'while executing, * signal 11 (Segmentation fault)'\n");
  REQUIRE(w.status(check + "--profile p.toml") == 0);
  const Json other = w.cases("known-failure").at(0);
  CHECK(other["backtrace"] != line["backtrace"]);
  CHECK(other["cause"] == line["cause"]);
}

TEST_CASE("A hang says where it hangs") {
  const Workspace w;
  plant(w, "for (;;) ++sink");
  REQUIRE(w.status(check + "--timeout 0.5") == 1);
  const Json line = w.cases("timeout").at(0);
  CHECK_FALSE(line.contains("signal"));
  CHECK_THAT(library_frame(line), Catch::Matchers::StartsWith("exp in /"));
}

TEST_CASE("A library may handle its own faults") {
  const Workspace w;
  plant(w, "*page = 1",
        "page = mmap(0, 4096, 0, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); handle(mend)");
  CHECK(w.status(check) == 0);
  CHECK(verdicts(w) == "pass");
}

TEST_CASE("A crash while another thread holds the loader's lock is still that crash") {
  if (sanitized) SKIP("the sanitizer handles these faults itself");
  const Workspace w;
  // The loader holds its lock while a library's constructor runs, and this one waits for ever.
  plant(w, "", "on_threads()");
  expect_refusal(w.sh(check), "killed by signal 11");
}

}  // namespace
}  // namespace selftest
