// What the tests of `mathcts repro` share.
#pragma once

#include "support/expect.hpp"

namespace selftest {

/// Writes the reproducer of a case that fails while `fault`, such as "PLANTED=nan", is in the
/// environment. It must show the fault then, and must not show it without. `options` name the
/// target and the case. It gives what the program printed with the fault.
inline std::string expect_reproducer(const Workspace& w, const std::string& fault,
                                     const std::string& options,
                                     const std::string& mathcts = "$mathcts") {
  INFO(fault << ' ' << options);
  // run.sh is run twice, and building the program is most of the time that it takes.
  w.write(".build-once", R"(for word; do [ "$last" = -o ] && out=$word; last=$word; done
kept=.built-$(cat repro/repro.* | cksum | tr ' ' -)
if [ -e "$kept" ]; then cp "$kept" "$out"; else c++ "$@" && cp "$out" "$kept"; fi)");
  const std::string once = "CXX='sh .build-once' ";
  // The command runs run.sh itself, and says what that printed.
  const Ran made = w.sh(fmt::format("rm -rf repro; export {}; {} {} repro --out repro {}", once,
                                    fault, mathcts, options));
  REQUIRE(made.status == 0);
  CHECK_THAT(made.out, ContainsSubstring("\n  FAIL: "));
  CHECK(w.status("grep -i '#include.*mathcts' repro/repro.*") == 1);
  CHECK(w.status(once + "repro/run.sh") == 0);
  return made.out;
}

/// The program for a check that the case passes must exit 0.
inline void expect_no_accusation(const Workspace& w, const std::string& check,
                                 const std::string& options) {
  INFO(check << ' ' << options);
  CHECK(w.status(fmt::format(
            "rm -rf repro; $mathcts repro --internal-draft {} --out repro {} && repro/run.sh",
            check, options)) == 0);
}

/// For a runtime that needs a GPU: the program must build, and then say that it cannot run.
inline void expect_draft_builds(const Workspace& w, const std::string& check,
                                const std::string& options) {
  INFO(check << ' ' << options);
  const Ran ran =
      w.sh(fmt::format("rm -rf repro; $mathcts repro --internal-draft {} --internal-no-device "
                       "--out repro {} && repro/run.sh",
                       check, options));
  CHECK(ran.status == 2);
  CHECK_THAT(ran.out, ContainsSubstring("does not start"));
}

}  // namespace selftest
