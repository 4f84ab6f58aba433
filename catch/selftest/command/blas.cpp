// The BLAS area against reference BLAS, the planted faults, and the real libraries of this machine.
#include "support/expect.hpp"

namespace selftest {
namespace {

const std::string planted =
    " --target planted --load planted=cblas:$build/lib/selftest/libplanted_cblas.so --out out ";

struct Fault {
  std::string name;
  std::string tags;
  std::string check;
  std::string verdict = "fail";
};

void expect_caught(const Fault& fault) {
  INFO(fault.name);
  const Workspace w;
  const int status = w.status(fmt::format("PLANTED={} $mathcts run {} --level smoke --tags '{}'",
                                          fault.name, planted, fault.tags));
  CHECK(status == (fault.verdict == "fail" ? 1 : 0));
  CHECK(values_of(w.cases(fault.verdict), "check").contains(fault.check));
}

TEST_CASE("Reference BLAS comes out clean, and its exit on a bad argument is a pass") {
  const Workspace w;
  REQUIRE(w.status("$mathcts run --target r --load r=cblas:" REFERENCE_BLAS
                   " --level smoke --tags '[blas]~[f16]' --out out") == 0);
  CHECK(values_of(w.cases(), "verdict") ==
        std::set<std::string>{"known-failure", "pass", "unsupported"});
  const std::set<std::string> passed = values_of(w.cases("pass"), "id");
  CHECK(passed.size() > 15000);
  CHECK(passed.contains(
      "blas/gemm/f64/5x4x3/row/trans=nn/alpha=2/beta=-3/input=integers/misuse=small-ld:b"));
}

TEST_CASE("The planted BLAS passes when nothing is planted") {
  const Workspace w;
  REQUIRE(w.status("$mathcts run --level smoke --tags "
                   "'[blas][f32],[blas][c32],[axpy][f16],[dot][f64],[iamax],[rotg],[rotmg]'" +
                   planted) == 0);
  CHECK(w.cases("warning").empty());
}

TEST_CASE("A smoke run catches each fault of BLAS arithmetic") {
  expect_caught(GENERATE(values<Fault>({
      {"copy-by-adding", "[copy][f32]", "mismatch"},
      {"drops-remainder", "[axpy][f32][length]", "mismatch"},
      {"no-conjugate", "[dotc][c32]", "mismatch"},
      {"single-inside-double", "[dot][f64][special]", "bound"},
      {"squares-overflow", "[nrm2][f32]", "not-finite"},
      {"squares-underflow", "[nrm2][f32]", "bound"},
      {"nan-lost", "[asum][f32]", "nan-lost"},
      {"multiplies-by-beta", "[gemv][f32]", "beta-zero"},
      {"tf32", "[gemm][f32][special]", "bound"},
      {"bf16-inside-f16", "[axpy][f16]", "bound"},
      {"one-element", "[gemm][f32][length]", "mismatch"},
      {"both-triangles", "[syrk][f32][stride]", "gap-written"},
      {"last-diagonal", "[syrk][f32][length]", "mismatch"},
      {"reads-other-triangle", "[syrk][f32][stride]", "not-finite"},
      {"loose-solve", "[trsm][f32]", "residual"},
      {"solves-for-alpha-zero", "[trsm][f32]", "alpha-zero"},
      {"fp-state", "[axpy][f32][stride]", "fp-state"},
  })));
}

TEST_CASE("A smoke run catches each fault of a BLAS search") {
  expect_caught(GENERATE(values<Fault>({
      {"index-counts-stride", "[iamax][f64]", "index"},
      {"searches-gaps", "[iamax][f64]", "index"},
      {"last-tie", "[iamax][f64]", "tie"},
      {"compares-as-floats", "[iamax][f64]", "index"},
      {"stops-at-nan", "[iamax][f64]", "nan-index", "warning"},
      {"real-part-only", "[iamax][c32]", "index"},
      {"modulus", "[iamax][c32]", "index"},
  })));
}

TEST_CASE("A smoke run catches each fault of BLAS addressing") {
  expect_caught(GENERATE(values<Fault>({
      {"unsigned-increment", "[axpy][f32]", "mismatch"},
      {"walks-backwards", "[asum][f32]", "negative-increment", "warning"},
      {"gap-write", "[axpy][f32]", "gap-written"},
      {"past-the-end", "[axpy][f32][length]", "guard-written"},
      {"copies-whole-vectors", "[copy][f32][length]", "guard-written"},
      {"copies-gaps", "[copy][f32][stride]", "gap-written"},
      {"input-clobbered", "[axpy][f32]", "input-changed"},
      {"gap-read", "[dot][f64]", "not-finite"},
      {"unwritten", "[dotc][c32]", "unwritten"},
      {"reads-unit-diagonal", "[trsm][f32]", "not-finite"},
      {"first-alpha", "[axpy-batched][f32]", "mismatch"},
      {"first-offset", "[axpy-batched][f32]", "mismatch"},
      {"batches-assumed-packed", "[gemm-strided][f32]", "not-finite"},
      {"no-xerbla", "[gemv][f32][errors]", "answer"},
  })));
}

TEST_CASE("A smoke run catches a fault in each family of BLAS routines") {
  expect_caught(GENERATE(values<Fault>({
      {"rot-returns-at-c-1", "[rot][f32]", "bound"},
      {"rotm-reads-implied", "[rotm][f32]", "not-finite"},
      {"rotg-unscaled", "[rotg][f64]", "not-finite"},
      {"rotg-z-at-a-tie", "[rotg][f64]", "bound"},
      {"rotmg-keeps-weights-in-place", "[rotmg][f64]", "bound"},
      {"dsdot-in-f32", "[dsdot]", "bound"},
      {"axpby-returns-at-alpha-0", "[axpby][f32]", "mismatch"},
      {"bands-exchanged", "[gbmv][f32]", "not-finite"},
      {"reads-band-corner", "[gbmv][f32]", "not-finite"},
      {"packed-by-rows-as-by-columns", "[spr][f32]", "mismatch"},
      {"symmetric-from-the-other-triangle", "[symv][f32]", "not-finite"},
      {"reads-imaginary-diagonal", "[hemv][c32]", "not-finite"},
      {"leaves-imaginary-diagonal", "[her][c32]", "diagonal"},
      {"gerc-by-rows-as-geru", "[gerc][c32]", "mismatch"},
      {"band-solve-drops-a-diagonal", "[tbsv][f32]", "residual"},
      {"trmm-reads-unit-diagonal", "[trmm][f32]", "not-finite"},
      {"hemm-as-symm", "[hemm][c32]", "not-finite"},
      {"her2k-conjugates-the-first-alpha", "[her2k][c32]", "mismatch"},
      {"gemmt-as-gemm", "[gemmtr][f32]", "gap-written"},
      {"first-triangle", "[trsm-strided][f32]", "residual"},
  })));
}

TEST_CASE("At a large k the bound lets 11 bits pass for 24, and a permutation does not") {
  const Workspace w;
  REQUIRE(
      w.status("PLANTED=tf32 $mathcts check" + planted +
               "blas/gemm/f32/8x8x4096/input=random blas/gemm/f32/8x8x4096/input=permutation-b") ==
      1);
  CHECK_THAT(w.cases("pass").at(0)["id"], ContainsSubstring("random"));
  CHECK(w.cases("fail").at(0)["error"] > 1000);
}

TEST_CASE("A wrong element of a large product is named, with its right value") {
  const Workspace w;
  const Ran ran =
      w.sh("PLANTED=one-element $mathcts check" + planted + "blas/gemm/f32/300x200x100/alpha=2");
  CHECK_THAT(ran.out, ContainsSubstring("wrong; c[41, 37] is "));
  CHECK(w.cases("fail").at(0)["error"] == 1);
}

TEST_CASE("OpenBLAS runs") {
  const Workspace w;
  REQUIRE(w.status("$mathcts check --target openblas --out out "
                   "blas/gemm/c64/70x33x9/row/trans=ct/alpha=1,2/beta=3 "
                   "blas/trsm/f64/9x5/right/upper blas/iamin/f64/99/at=7 "
                   "blas/gemv/f32/3x4/misuse=small-ld:a") == 0);
  CHECK(w.cases("pass").size() == 4);
}

TEST_CASE("A library without CBLAS is refused") {
  const Workspace w;
  expect_refusal(w.sh("$mathcts run --target m --load m=cblas:libm.so.6"), "no routine of CBLAS");
}

#ifdef SELFTEST_CLBLAST
TEST_CASE("CLBlast's index that counts the stride fails, and its later tie is a warning") {
  const Workspace w;
  const int status = w.status(
      "$mathcts check --strict --target clblast --out out blas/iamax/f32/14/incx=2/input=ascending "
      "blas/iamax/f32/100/at=1,50,98 blas/axpy/f32/70/incy=3/offx=2 "
      "blas/axpy/f32/5/misuse=short-buffer:y");
  const bool mended =
      w.journal().front()["targets"][0].dump().find("CLBlast 1.5") == std::string::npos;
  CHECK(status == (mended ? 0 : 1));
  if (!mended)
    CHECK_THAT(w.cases().at(0)["message"],
               ContainsSubstring("the index is 26") && ContainsSubstring("should be 13 "));
  CHECK(w.cases("pass").size() >= 2);
  CHECK(values_of(w.cases("warning"), "check") == std::set<std::string>{"tie"});
}
#endif

}  // namespace
}  // namespace selftest
