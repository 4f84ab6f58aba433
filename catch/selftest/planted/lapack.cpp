// Some of reference LAPACK in f64, for --load. With nothing planted it is right.
#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <vector>

#include "transform.hpp"

namespace {

using planted::is_planted;
using Int = const int*;
using Letter = const char*;

template <class... Arguments>
void right(const char* name, Arguments... arguments) {
  static void* const library = dlopen(REFERENCE_LAPACK, RTLD_NOW | RTLD_LOCAL);
  // The lengths of up to three characters follow.
  using Function = void (*)(Arguments..., std::size_t, std::size_t, std::size_t);
  reinterpret_cast<Function>(dlsym(library, name))(arguments..., 1, 1, 1);
}

struct View {
  double* start;
  std::ptrdiff_t ld;
  double& operator()(int row, int column) const { return start[row + (column * ld)]; }
};

double first_size(const double* a, int n) { return n == 0 ? 1 : std::abs(*a); }

void eliminate_in_order(int m, int n, View a, int* pivots) {
  for (int k = 0; k < std::min(m, n); ++k) {
    pivots[k] = k + 1;
    for (int i = k + 1; i < m; ++i) {
      a(i, k) /= a(k, k);
      for (int j = k + 1; j < n; ++j) a(i, j) -= a(i, k) * a(k, j);
    }
  }
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

void dgetrf_(Int m, Int n, double* a, Int lda, int* pivots, int* info) {
  static std::atomic<int> inside = 0;
  const int steps = std::min(*m, *n);
  *info = 0;
  if (is_planted("never-pivots")) return eliminate_in_order(*m, *n, {a, *lda}, pivots);
  if (is_planted("shared-buffer") && steps > 0) {
    ++inside;
    usleep(20000);
    if (inside.fetch_sub(1) > 1) a[0] = 0.5;
  }
  right("dgetrf_", m, n, a, lda, pivots, info);
  if (is_planted("one-element-past-a-block") && steps > 64) View{a, *lda}(64, 64) *= 1 + 1e-8;
  if (is_planted("pivots-within-block") && steps > 32) pivots[32] -= 32;
  if (is_planted("info-within-block") && *info > 32) *info = ((*info - 1) % 32) + 1;
}

void dgetrf_batch_strided_(Int m, Int n, double* a, Int lda, Int stride, int* pivots, Int step,
                           Int count, int* info) {
  for (std::ptrdiff_t i = 0; i < *count; ++i)
    dgetrf_(m, n, a + (i * *stride), lda, pivots + (i * *step), info + i);
  if (is_planted("one-info-for-all"))
    std::fill_n(info, *count, *std::max_element(info, info + *count));
}

void dgetrs_(Letter trans, Int n, Int nrhs, double* a, Int lda, int* pivots, double* b, Int ldb,
             int* info) {
  right("dgetrs_", is_planted("c-is-n") && *trans == 'C' ? "N" : trans, n, nrhs, a, lda, pivots, b,
        ldb, info);
  if (is_planted("converts-pivots") && *n > 0) --pivots[0];
}

void dpotrf_(Letter uplo, Int n, double* a, Int lda, int* info) {
  const View view{a, *lda};
  for (int j = 0; j < *n && is_planted("drops-nans"); ++j) {
    for (int i = *uplo == 'U' ? 0 : j; i < (*uplo == 'U' ? j + 1 : *n); ++i) {
      if (!std::isfinite(view(i, j))) view(i, j) = i == j ? 1 : 0;
    }
  }
  right("dpotrf_", uplo, n, a, lda, info);
  if (is_planted("negative-root") && *n > 0) view(*n - 1, *n - 1) *= -1;
  if (is_planted("clears-other-triangle") && *n > 1) (*uplo == 'U' ? view(1, 0) : view(0, 1)) = 0;
}

void dgeqrf_(Int m, Int n, double* a, Int lda, double* tau, double* work, Int lwork, int* info) {
  const bool works = *lwork != -1 && std::min(*m, *n) > 0;
  if (works && is_planted("trusts-workspace")) a[0] += 0 * work[*lwork - 1];
  if (works && is_planted("squares-overflow")) a[0] += 0 * (a[0] * a[0]);
  right("dgeqrf_", m, n, a, lda, tau, work, lwork, info);
  if (works && is_planted("overruns-workspace")) work[*lwork] = 0;
  if (works && is_planted("clears-padding") && *lda > *m && *n > 1) a[*m] = 0;
}

void dgels_(Letter trans, Int m, Int n, Int nrhs, double* a, Int lda, double* b, Int ldb,
            double* work, Int lwork, int* info) {
  const bool basic = is_planted("not-least-norm") && *trans == 'N' && *m < *n && *lwork != -1;
  right("dgels_", trans, m, basic ? m : n, nrhs, a, lda, b, ldb, work, lwork, info);
  for (int j = 0; j < *nrhs && basic; ++j) std::fill_n(&View{b, *ldb}(*m, j), *n - *m, 0);
}

void dsyevd_(Letter job, Letter uplo, Int n, double* a, Int lda, double* w, double* work, Int lwork,
             int* iwork, Int liwork, int* info) {
  const double size = first_size(a, *n);
  while (is_planted("hangs-on-nan") && std::isnan(size)) pause();
  right("dsyevd_", job, uplo, n, a, lda, w, work, lwork, iwork, liwork, info);
  if (*lwork == -1 || *n < 2) return;
  const View z{a, *lda};
  if (is_planted("small-is-zero") && size < 1e-160) std::fill_n(w, *n, 0);
  if (is_planted("unsorted") && *job == 'V') {
    std::swap(w[0], w[1]);
    std::swap_ranges(&z(0, 0), &z(*n, 0), &z(0, 1));
  }
  if (is_planted("clusters-lean") && *job == 'V' && w[1] - w[0] < 1e-12 * std::abs(w[0])) {
    for (int i = 0; i < *n; ++i) z(i, 1) += 1e-7 * z(i, 0);
  }
}

void dsyevr_(Letter job, Letter range, Letter uplo, Int n, double* a, Int lda, const double* above,
             const double* up_to, Int first, Int last, const double* tolerance, int* found,
             double* w, double* z, Int ldz, int* support, double* work, Int lwork, int* iwork,
             Int liwork, int* info) {
  right("dsyevr_", job, range, uplo, n, a, lda, above, up_to, first, last, tolerance, found, w, z,
        ldz, support, work, lwork, iwork, liwork, info);
  if (is_planted("misses-the-last") && *range == 'V' && *lwork != -1) --*found;
}

void dgeev_(Letter left, Letter rights, Int n, double* a, Int lda, double* re, double* im,
            double* vl, Int ldvl, double* vr, Int ldvr, double* work, Int lwork, int* info) {
  right("dgeev_", left, rights, n, a, lda, re, im, vl, ldvl, vr, ldvr, work, lwork, info);
  for (int j = 0; j < *n && *lwork != -1; ++j) {
    if (is_planted("pairs-backwards")) im[j] = -im[j];
    for (int i = 0; i < *n && *left == 'V' && is_planted("left-not-conjugated") && im[j] < 0; ++i)
      View{vl, *ldvl}(i, j) *= -1;
    for (int i = 0; i < *n && *rights == 'V' && is_planted("not-normalized"); ++i)
      View{vr, *ldvr}(i, j) *= 2;
  }
}

void dgesvd_(Letter left, Letter rights, Int m, Int n, double* a, Int lda, double* s, double* u,
             Int ldu, double* vt, Int ldvt, double* work, Int lwork, int* info) {
  right("dgesvd_", left, rights, m, n, a, lda, s, u, ldu, vt, ldvt, work, lwork, info);
  if (*lwork == -1 || std::min(*m, *n) == 0) return;
  if (is_planted("thin-for-all") && *left == 'A' && *m > *n)
    std::fill_n(&View{u, *ldu}(0, *n), *m, 0);
  if (is_planted("negative-value") && s[std::min(*m, *n) - 1] < 1e-15 * s[0])
    s[std::min(*m, *n) - 1] *= -1;
}
}
#pragma GCC visibility pop
