// The installed tree, the packages, and projects that extend mathcts.
#include <unistd.h>

#include "project.hpp"
#include "support/expect.hpp"

namespace selftest {
namespace {

/// $user runs a command as someone whom file permissions bind, even if the tests run as root.
std::string plain_user() {
  return geteuid() == 0 ? "user='setpriv --bounding-set=-dac_override,-dac_read_search'\n"
                        : "user=\n";
}

/// The example's target, profile and test, through the ordinary commands of the tree in `folder`.
void check_example(const Workspace& w, const std::string& folder) {
  const std::string mathcts = folder + "/bin/mathcts ";
  REQUIRE(w.status(mathcts + "run --target tinyfft --target fftw --tags '[audio]' --out out") == 0);
  CHECK(w.cases().size() == 60);
  std::multiset<std::pair<std::string, double>> limits;
  for (const Json& line : w.cases("pass")) limits.emplace(line["target"], line["limit"]);
  CHECK(limits.count({"tinyfft", 1.01}) == 5);
  CHECK(w.cases("pass").size() == 35);

  REQUIRE(w.status(mathcts + "run --target tinyfft" + quick) == 0);
  CHECK(w.cases("pass").size() >= 40);
}

TEST_CASE("An installed tree runs where it is moved, for a user who cannot write to it") {
  const Workspace w;
  REQUIRE(w.status(install + "chmod -R a-w 'moved here'") == 0);
  const std::string as_user = tree + plain_user();
  CHECK(w.status(as_user + "$user touch \"$tree/file\"") == 1);

  CHECK(w.status(as_user + "$user \"$tree/bin/mathcts\" run --target fftw" + quick) == 0);
  CHECK(w.cases("pass").size() >= 80);
  const std::string build = std::filesystem::canonical(w.path("built"));
  CHECK_THAT(
      w.journal().at(0)["targets"][0]["files"].dump(),
      ContainsSubstring("moved here/lib/mathcts/fftw.so") && !ContainsSubstring(build + "/lib"));
  // No library of the distribution's has to be of the build machine's version.
  CHECK(w.sh(tree + "ldd \"$tree\"/bin/* \"$tree/lib/mathcts/mathcts-worker\" | "
                    "grep -E 'libfmt|not found' | grep -v \"=> $tree/\"")
            .out.empty());

  const std::string ctest =
      "MATHCTS_LEVEL=smoke $user $ctest --test-dir 'my tests' --no-tests=error -j 2 "
      "-L '^batch$' -L '^f64$' -L '^runtime:fftw$'";
  CHECK(w.status(as_user + "$user \"$tree/bin/mathcts\" init 'my tests' && " + ctest) == 0);
  CHECK(w.cases("pass", "my tests/mathcts-results").size() >= 20);
  expect_refusal(w.sh(as_user + "$user \"$tree/bin/mathcts\" init \"$tree/tests\""), "cannot");

  const Ran moved = w.sh(tree + "chmod -R u+w \"$tree\"; mv \"$tree\" third\n" + ctest);
  CHECK(moved.status != 0);
  CHECK_THAT(moved.err, ContainsSubstring("gone."));
  CHECK(w.status("third/bin/mathcts init 'my tests' && " + ctest) == 0);
}

TEST_CASE("The programs load no library from the current folder") {
  const Workspace w;
  w.write("libstdc++.so.6", "not a library");
  CHECK(w.status("$mathcts run --target fftw" + quick) == 0);
  CHECK(w.status("$tests --list-tags") == 0);
}

TEST_CASE("Init leaves another project's tests alone") {
  const Workspace w;
  w.write("CTestTestfile.cmake", "add_test(theirs true)\n");
  expect_refusal(w.sh("$mathcts init ."), "did not write it");
  CHECK(w.read("CTestTestfile.cmake") == "add_test(theirs true)\n");
  expect_refusal(w.sh("$mathcts init CTestTestfile.cmake"), "cannot");
  expect_refusal(w.sh("$mathcts init one two"), "one folder");
  expect_refusal(w.sh("$mathcts init ''"), "one folder");
}

TEST_CASE("A run passes over a ctest that is too old") {
  const Workspace w;
  w.write("ctest", "#!/bin/sh\necho \"$1\" >>asked; echo ctest version 3.16.3\n");
  CHECK(w.status("chmod +x ctest; PATH=$PWD:$PATH $mathcts run --target fftw" + quick) == 0);
  CHECK(w.read("asked") == "--version\n");
}

TEST_CASE("The packages hold a tree that runs, and depend on no vendor's runtime") {
  const Workspace w;
  // cpack would bring the build up to date first, under the other tests' feet.
  REQUIRE(w.status(project + R"(
"${cmake%cmake}cpack" --config $build/CPackConfig.cmake -B $PWD -D CPACK_CMAKE_GENERATOR=Ninja &&
tar xf mathcts-*.tar.gz && mathcts-*/bin/mathcts check --target fftw fft/c2c/f32/8)") == 0);
  if (w.status("command -v dpkg-shlibdeps") != 0)
    SKIP("the archive was checked, but not the Debian package: that needs dpkg-dev");

  CHECK(w.status("dpkg-deb -x mathcts_*.deb root && "
                 "root/usr/bin/mathcts check --target libm math/exp/f32/special") == 0);
  const std::string depends = w.sh("dpkg-deb -f mathcts_*.deb Depends").out;
  CHECK_THAT(depends, ContainsSubstring("cmake (>= 3.25)") && ContainsSubstring("libc6 (>= 2.") &&
                          ContainsSubstring("libstdc++6 (>= "));
  CHECK(w.sh("dpkg-deb -f mathcts_*.deb Depends | tr , '\\n' | "
             "grep -vE '^ "
             "?(cmake|libc6|libstdc..6|libgcc-s1|libmpc3|libmpfr6|libgmp10|libasan[0-9]+|libubsan1)"
             "( |$)'")
            .out.empty());
}

TEST_CASE("With find_package, a project adds a runtime, a profile and a test") {
  const Workspace w;
  REQUIRE(w.status(install) == 0);
  const std::string configure =
      tree + R"("$cmake" -S example -B b "${compiler[@]}" -DCMAKE_PREFIX_PATH="$tree")";
  REQUIRE(w.status(project + "cp -r \"$source/examples/extension\" example\n" + configure +
                   " && \"$cmake\" --build b") == 0);
  check_example(w, "b");
  CHECK(w.status("MATHCTS_LEVEL=smoke $ctest --test-dir b --no-tests=error -L '^audio$' "
                 "-L '^runtime:tinyfft$'") == 0);
  CHECK(w.cases("pass", "b/mathcts-results").size() == 5);

  // The wrong sign is the library's fault, and the adapter hides nothing.
  CHECK(w.status(project + "sed -i 's/= sign/= -sign/' example/tinyfft.cpp && "
                           "cp b/libtinyfft.so good.so && \"$cmake\" --build b && "
                           "b/bin/mathcts check --target tinyfft fft/c2c/f32/8") == 1);
  expect_refusal(w.sh("b/bin/mathcts repro --target tinyfft fft/c2c/f32/8"),
                 "has no reproducer: its adapter writes no reproducers");
  REQUIRE(w.status(project + "cp good.so b/libtinyfft.so && "
                             "\"$cmake\" --install b --prefix $PWD/theirs") == 0);

  CHECK(w.status("sed -i /add_profiles/d example/CMakeLists.txt\n" + configure) == 0);
  CHECK_FALSE(std::filesystem::exists(w.path("b/share/mathcts/profiles/tinyfft.toml")));
  w.write("example/CMakeLists.txt",
          w.read("example/CMakeLists.txt") + "mathcts_add_profiles(default.toml)\n");
  CHECK_THAT(w.sh(configure).err, ContainsSubstring("a profile called default.toml already"));
  CHECK_THAT(
      w.sh("sed -i 's/runtime(tinyfft/runtime(cufft/' example/CMakeLists.txt\n" + configure).err,
      ContainsSubstring("a runtime of that name already"));

  // What the project installs stands by itself.
  REQUIRE(w.status("rm -r b 'moved here' && mv theirs elsewhere") == 0);
  check_example(w, "elsewhere");
}

TEST_CASE("With FetchContent, a project adds the same") {
  const Workspace w;
  // In place of the compiler, this takes mathcts's own objects from the build under test.
  w.write("reuse", R"(#!/bin/bash
object=$(realpath -m "${@: -3:1}")
built=$SELFTEST_WORKSPACE/built/${object#*/_deps/mathcts-build/}
if [ -f "$built" ]; then exec cp "$built" "$object"; fi
exec "$@"
)");
  REQUIRE(w.status(project + R"(set -eo pipefail
chmod +x reuse
git init -q --bare -b main repository
git=(git -C "$source" --git-dir=$PWD/repository --work-tree=. -c user.name=test -c user.email=)
"${git[@]}" add -A
"${git[@]}" commit -q --no-gpg-sign -m test
"$cmake" -S "$source/examples/extension" -B b -DMATHCTS_GIT_URL=file://$PWD/repository \
  "${compiler[@]}" "${dependencies[@]}" -DCMAKE_CXX_COMPILER_LAUNCHER=$PWD/reuse \
  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DCMAKE_DISABLE_FIND_PACKAGE_{CUDAToolkit,OpenCL,hip}=ON >&2
"$cmake" --build b -j 2 | tail)") == 0);
  check_example(w, "b");
  CHECK(w.status("MATHCTS_LEVEL=smoke $ctest --test-dir b --no-tests=error -L '^audio$'") == 0);
  // The outer project's own choices are still its own.
  CHECK(w.sh("grep -E '^(CMAKE_BUILD_TYPE|ROCM_PATH|CPACK_[A-Z_]*):' b/CMakeCache.txt").out ==
        "CMAKE_BUILD_TYPE:STRING=\n");
}

}  // namespace
}  // namespace selftest
