/* A BLAS with one routine, for docs/tutorial.md. Version 2 is faster, and has a bug. */

/* y = alpha x + y */
void cblas_daxpy(int n, double alpha, const double* x, int incx, double* y, int incy) {
  if (n <= 0 || alpha == 0) return;
#if VERSION == 2
  if (incx == 1 && incy == 1 && n >= 16) {
    /* Four at a time. It forgets those that are left over. */
    for (int i = 0; i + 4 <= n; i += 4) {
      y[i] += alpha * x[i];
      y[i + 1] += alpha * x[i + 1];
      y[i + 2] += alpha * x[i + 2];
      y[i + 3] += alpha * x[i + 3];
    }
    return;
  }
#endif
  if (incx < 0) x -= (long)(n - 1) * incx;
  if (incy < 0) y -= (long)(n - 1) * incy;
  for (long i = 0; i < n; ++i) y[i * incy] += alpha * x[i * incx];
}
