// The reproducers of the area lapack.
#include "support/reproducers.hpp"

namespace selftest {
namespace {

const std::string planted =
    "--target mine --load mine=lapack:$build/lib/selftest/libplanted_lapack.so ";

TEST_CASE("Each planted fault of a solver has a reproducer") {
  const auto [fault, id, says] = GENERATE(table<std::string, std::string, std::string>({
      {"one-element-past-a-block", "getrf/f64/65x65", "ratio of A - P L U"},
      {"never-pivots", "getrf/f64/4x4", "should be at most 1 in size"},
      {"pivots-within-block", "getrf/f64/33x33", "ipiv(33) is 1, and should be from 33 to 33"},
      {"info-within-block", "getrf/f64/33x33/defect=zero-column/column=33",
       "info is 1, and should be 33"},
      {"one-info-for-all", "getrf/f64/1x1/batch=2/defect=zero-column", "That was in matrix 2"},
      {"shared-buffer", "getrf/f64/1x1/callers=2", "ratio of A - P L U"},
      {"c-is-n", "getrs/f64/3/trans=c", "a column of B - A X"},
      {"converts-pivots", "getrs/f64/2", "ipiv[0] was written"},
      {"negative-root", "potrf/f64/2", "should be positive"},
      {"clears-other-triangle", "potrf/f64/2", "a[2] was written"},
      {"drops-nans", "potrf/f64/2/defect=nan", "the whole answer is finite"},
      {"trusts-workspace", "geqrf/f64/2x2", "should be finite"},
      {"squares-overflow", "geqrf/f64/1x1/scale=513", "should be finite"},
      {"overruns-workspace", "geqrf/f64/2x2", "of a workspace of"},
      {"clears-padding", "geqrf/f64/1x2/pad-a=1", "a[1] was written"},
      {"not-least-norm", "gels/f64/2x3", "the solution that B was made from"},
      {"small-is-zero", "syevd/f64/2/jobs=n/scale=-540", "is 0, and should be"},
      {"unsorted", "syevd/f64/2", "which is before it"},
      {"clusters-lean", "syevd/f64/2/matrix=identity", "A - V W V^H"},
      {"hangs-on-nan", "syevd/f64/1/defect=nan --timeout 1", "still running"},
      {"misses-the-last", "syevr/f64/2/range=value", "count of eigenvalues"},
      {"pairs-backwards", "geev/f64/2", "first of a conjugate pair"},
      {"left-not-conjugated", "geev/f64/2/jobs=vn", "A^H VL - VL W^H"},
      {"not-normalized", "geev/f64/2", "length less 1"},
      {"thin-for-all", "gesvd/f64/2x1/jobs=aa", "I - U^H U"},
      {"negative-value", "gesvd/f64/3x3/matrix=deficient", "should be at least 0"},
  }));
  CHECK_THAT(expect_reproducer(Workspace(), "PLANTED=" + fault, planted + "lapack/" + id),
             ContainsSubstring(says));
}

TEST_CASE("A solver's reproducer passes on a sound library") {
  const auto [check, id] = GENERATE(table<std::string, std::string>({
      {"backward-error", "hetrf/c32/20/upper/matrix=random/edge=start"},
      {"backward-error", "getri/c64/400/matrix=dominant/scale=-900"},
      {"backward-error", "unmqr/c32/9x14/right/trans=c/pad=5000"},
      {"spectrum", "sygvd/f32/20/itype=2/jobs=n/least-workspace"},
  }));
  expect_no_accusation(Workspace(), check, "--target openblas lapack/" + id);
}

TEST_CASE(
    "A solver's reproducer makes the suite's own large matrix, with integers of either width") {
  const auto [kind, integer, id] = GENERATE(table<std::string, std::string, std::string>(
      {{"lapack32", "int", "getrf/c64/30x20/matrix=ill/scale=9"},
       {"lapack64", "long", "potrf/c64/20/matrix=graded"}}));
  const Workspace w;
  w.library("mock.so", R"(
    #include <stdio.h>
    void zgetrf_(Int* m, Int* n, double* a, Int* lda, Int* pivots, Int* info) {
      FILE* log = fopen(LOG, "a");
      for (long i = 0; i < 2 * *lda * *n; ++i) fprintf(log, "%a%c", a[i] == a[i] ? a[i] : 0, i + 1 < 2 * *lda * *n ? ' ' : '\n');
      *info = fclose(log);
    }
    void zpotrf_(char* uplo, Int* n, double* a, Int* lda, Int* info) { zgetrf_(n, n, a, lda, 0, info); })",
            fmt::format("-DInt={} -DLOG='\"{}\"'", integer, w.path("log").string()));
  REQUIRE(w.status("$mathcts repro --internal-draft backward-error lapack/" + id + mock(kind)) ==
          0);
  CHECK(w.status("head -1 log > suite; rm log; out/run.sh") == 1);
  CHECK(w.read("log").size() > 10000);
  CHECK(w.status("cmp log suite") == 0);
}

TEST_CASE("A reproducer for cuSOLVER builds") {
  const auto [check, id] = GENERATE(table<std::string, std::string>({
      {"guard-written", "gels/c32/9x4/batch=3/callers=2"},
      {"spectrum", "heevdx/c64/30/range=value/first=3/last=9/int64"},
  }));
  expect_draft_builds(Workspace(), check, "--target cusolver lapack/" + id);
}

}  // namespace
}  // namespace selftest
