// The area matmul, against a planted adapter whose unit truncates as a GPU's does.
#include "support/browser.hpp"
#include "support/expect.hpp"

namespace selftest {
namespace {

struct Planted : Workspace {
  Planted() { plant_adapter("matmul", "matmul"); }

  [[nodiscard]] int run(const std::string& fault, const std::string& tags,
                        const std::string& options = "") const {
    return status(fmt::format("PLANTED={} bin/mathcts run --out out --junit summary --tags '{}' {}",
                              fault, tags, options));
  }
};

TEST_CASE("A sound unit that truncates passes in every format, scaling and epilogue") {
  const Planted w;
  REQUIRE(w.run("", "[matmul]", "--level smoke") == 0);
  CHECK(values_of(w.cases(), "verdict") == std::set<std::string>{"pass", "unsupported"});
  const std::set<std::string> passed = values_of(w.cases("pass"), "id");
  for (const char* part : {"/e2m1/", "/e2m3/", "/e4m3fnuz/", "/i8/", "scales=run16", "scales=run32",
                           "scales=tile-a", "scales=row", "aux=mask", "amax", "then=gelu",
                           "splits=", "workspace=exact", "/broadcast", "/row/", "device-scalars"}) {
    INFO(part);
    CHECK(std::ranges::any_of(
        passed, [part](const std::string& id) { return id.find(part) != std::string::npos; }));
  }
}

TEST_CASE("A standard run catches each planted fault of a product, under its own check") {
  const auto [fault, tags, check] = GENERATE(table<std::string, std::string, std::string>({
      {"accepts-then-refuses", "[bf16][work-area]", "refused"},
      {"trusts-workspace", "[bf16][work-area]", "mismatch"},
      {"overruns-workspace", "[bf16][work-area]", "guard-written"},
      {"narrow-reduction", "[bf16][work-area]", "mismatch"},
      {"scratch-in-a", "[bf16][work-area]", "input-changed"},
      {"reads-c", "[f16][scalars]", "mismatch"},
      {"writes-whole-tiles", "[f16][scalars]", "gap-written"},
      {"offset-in-an-int", "[e5m2][index64]", "crash"},
      {"chops-output", "[bf16][precision]", "rounding"},
      {"never-promotes", "[e4m3][accuracy]", "bound"},
      {"fixed-point", "[f64][accuracy]", "bound"},
      {"loses-nans", "[bf16][special]", "nan-lost"},
      {"short-accumulator", "[bf16][probe]", "accumulator"},
      {"flushes", "[f32][probe]", "subnormals"},
      {"bias-of-one-row", "[f32][epilogue]", "mismatch"},
      {"sigmoid-gelu", "[f32][epilogue]", "bound"},
      {"aux-after-activation", "[f32][epilogue]", "auxiliary"},
      {"mask-backwards", "[f32][epilogue]", "auxiliary"},
      {"amax-after-scale", "[e5m2][scale]", "amax"},
      {"scale-of-next-row", "[e5m2][scale]", "mismatch"},
      {"first-scale-throughout", "[e5m2][scale]", "mismatch"},
  }));
  INFO(fault);
  const Planted w;
  CHECK(w.run(fault, tags) == 1);
  CHECK(values_of(w.cases(), "check").contains(check));
}

TEST_CASE("f32 that runs as tf32 only in large products fails") {
  const Planted w;
  CHECK(w.status("PLANTED=tf32-when-large bin/mathcts check --target planted --out out "
                 "matmul/gemm/f32/{1000,1001}x8x64/input=digits-a "
                 "matmul/gemm/tf32/1001x8x64/input=digits-a") == 1);
  CHECK(verdicts(w) == "pass fail pass");
}

TEST_CASE("One lost term in one kernel shows in an output of fp8, and its id replays that kernel") {
  const Planted w;
  const std::string check =
      "PLANTED=one-kernel-loses-a-term bin/mathcts check --target planted --out out ";
  const std::string problem = "matmul/gemm/e4m3/16x16x4096/out=e4m3/c=bf16/trans=tn";
  REQUIRE(w.status(check + problem + " " + problem + "/algos=all") == 1);
  CHECK(verdicts(w) == "pass fail");
  CHECK(w.cases()[1]["checks"]["mismatch"]["alone"] == problem + "/algo=2,5,1");
  CHECK(w.status(check + problem + "/algo=2,5,1") == 1);
  CHECK_THAT(w.sh(check + "--shrink " + problem + "/algos=all").out,
             ContainsSubstring("to matmul/gemm/e4m3/1x1x3/"));

  // A known failure of one family does not cover another's.
  for (const int family : {1, 2}) {
    w.write("known.toml",
            fmt::format("format = 1\n[[known_failure]]\ncheck = 'mismatch'\ncases = "
                        "'matmul/*'\nversions = ['1', '1']\n"
                        "max_error = 256\nwhere = {{ algorithm = {} }}\nreason = 'Planted.'\n",
                        family));
    CHECK(w.status(fmt::format("{}--profile known.toml {}/algos=all", check, problem)) ==
          (family == 2 ? 0 : 1));
  }
}

TEST_CASE("The shares of a sweep together try every algorithm") {
  const Planted w;
  CHECK(w.run("one-kernel-loses-a-term", "[e5m2][algorithms]") == 1);
  const std::vector<Json> failed = w.cases("fail");
  CHECK(std::ranges::count_if(failed, [](const Json& line) {
          return line["id"].get<std::string>().find("algos=all") != std::string::npos;
        }) == 1);
}

TEST_CASE("A product that is rounded before its bias is a warning") {
  const Planted w;
  CHECK(w.run("epilogue-apart", "[bf16][epilogue]") == 0);
  CHECK(values_of(w.cases("warning"), "check") == std::set<std::string>{"rounded-twice"});
}

TEST_CASE("Bits that vary are a warning, and a failure where the vendor promises them") {
  const Planted w;
  const std::string check =
      "PLANTED=varies bin/mathcts check --target planted --out out "
      "matmul/gemm/f32/8x8x64/input=random";
  CHECK(w.status(check) == 0);
  CHECK(verdicts(w) == "warning");
  w.write("promise.toml", "format = 1\n[[promise]]\ncheck = 'same-bits'\nsource = 'Planted.'\n");
  CHECK(w.status(check + " --profile promise.toml") == 1);
}

TEST_CASE("A probe measures the unit, the page has its table, and compare shows a change") {
  const Planted w;
  const std::string check =
      " bin/mathcts check --target planted matmul/probe/bf16 matmul/probe/e4m3 --out ";
  REQUIRE(w.status(check + "out; PLANTED=longer-accumulator" + check + "new") == 0);
  CHECK(w.cases()[0]["properties"] == Json{{"smallest term beside 1", "2^-25"},
                                           {"bits of a result", "24"},
                                           {"rounding", "to nearest"},
                                           {"products in one sum", "16"},
                                           {"subnormal inputs", "kept"},
                                           {"subnormal results", "kept"}});
  CHECK(w.cases()[1]["properties"]["smallest term beside 1"] == "2^-13");
  CHECK(w.cases()[1]["properties"]["rounding"] == "toward zero");
  CHECK(in_browser(w, "out/report.html", "return texts('#units tbody td').includes('2^-25')") ==
        true);
  const Ran compared = w.sh("bin/mathcts compare out new");
  CHECK(compared.status == 0);
  CHECK_THAT(compared.out, ContainsSubstring("unit changed: 1 case") &&
                               ContainsSubstring("smallest term beside 1: 2^-25 -> 2^-26"));
}

TEST_CASE("A library's products in bf16 are found through --load, and OpenBLAS's pass") {
  const Workspace w;
  const std::string source = R"(
static float wide(unsigned short x) { union { unsigned bits; float value; } u = {(unsigned)x << 16}; return u.value; }
void cblas_sscal() {}
void cblas_sbgemm(int order, int ta, int tb, int m, int n, int k, float alpha, const unsigned short *a, int lda,
                  const unsigned short *b, int ldb, float beta, float *c, int ldc) {
  if (order == 101) return cblas_sbgemm(102, tb, ta, n, m, k, alpha, b, ldb, a, lda, beta, c, ldc);
  for (long j = 0; j < n; ++j)
    for (long i = 0; i < m; ++i) {
      float sum = 0;
      for (long l = 0; l < (k & ~ODD); ++l)
        sum += wide(a[ta == 111 ? i + l * lda : l + i * lda]) * wide(b[tb == 111 ? l + j * ldb : j + l * ldb]);
      c[i + j * ldc] = alpha * sum + (beta == 0 ? 0 : beta * c[i + j * ldc]);
    }
})";
  for (const int odd : {0, 1}) {
    w.library("mock.so", source, fmt::format("-O2 -DODD={}", odd));
    CHECK(w.status("$mathcts run --level smoke --tags '[matmul][bf16]'" + mock("cblas")) == odd);
  }
  REQUIRE(w.status("$mathcts run --target openblas --level smoke --tags "
                   "'[matmul][f32],[matmul][f64]' --out out") == 0);
  CHECK(w.cases("pass").size() > 40);
}

TEST_CASE("A product's id that is no case is refused with its cause") {
  const auto [id, cause] = GENERATE(table<std::string, std::string>({
      {"gemm/f32/8x8", "3 sizes"},
      {"gemm/f8/8x8x8", "is not one of"},
      {"gemm/f32/8x8x8/lda=7", "too small a leading dimension"},
      {"gemm/f32/8x8x8/alpha=0.5", "whole numbers"},
      {"gemm/f32/8x8x8/scales=row", "8 bits or fewer"},
      {"gemm/e4m3/8x8x100000/mode=fast-sums/input=random", "would allow anything"},
      {"gemm/e2m1/8x8x7/trans=tn", "whole bytes"},
      {"gemm/f32/2000000000x2000000000x8", "2^40"},
      {"gemm/f32/8x8x8/batch=281474976710656/gapa=281474976710656", "below 2^31"},
      {"'gemm/f32/8x8x8/algo=$(x)'", "only letters"},
      {"probe/bf16/out=bf16", "accumulator's format"},
  }));
  expect_refusal(Workspace().sh("$mathcts check --target openblas matmul/" + id), cause);
}

}  // namespace
}  // namespace selftest
