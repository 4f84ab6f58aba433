// The routines for one matrix, with 32-bit sizes.
#include "session.hpp"

namespace mathcts::solver {
namespace {

using enum lapack::Routine;

/// The vendors name these by two types: that of the data, and the lowest that they may compute in.
#define REFINING(name) FORMS_OF(DN_PREFIX, DN, SS##name, DD##name, CC##name, ZZ##name)

void solve_apart(Binding<int>& x) {
  const Address b = x.copy_of(Part::b);
  std::size_t bytes = 0;
  int iterations = 0;
  if (x.c.routine == gesv) {
    x(REFINING(gesv_bufferSize), x.handle, x.n, x.nrhs, x.a, x.lda, x.pivots, b, x.ldb, x.b, x.ldb,
      nullptr, &bytes);
    x(REFINING(gesv), x.handle, x.n, x.nrhs, x.a, x.lda, x.pivots, b, x.ldb, x.b, x.ldb,
      x.bytes(bytes), bytes, &iterations, x.info);
  } else {
    x(REFINING(gels_bufferSize), x.handle, x.m, x.n, x.nrhs, x.a, x.lda, b, x.ldb, x.b, x.ldb,
      nullptr, &bytes);
    x(REFINING(gels), x.handle, x.m, x.n, x.nrhs, x.a, x.lda, b, x.ldb, x.b, x.ldb, x.bytes(bytes),
      bytes, &iterations, x.info);
  }
  x.reply.factored = false;
}

void call_direct(Binding<int>& x) {
  const auto side = x.c.right ? BLAS_CONSTANT(SIDE_RIGHT) : BLAS_CONSTANT(SIDE_LEFT);
  int size = 0;
  switch (x.c.routine) {
    case getrf:
      x(ALL(getrf_bufferSize), x.handle, x.m, x.n, x.a, x.lda, &size);
      return x(ALL(getrf), x.handle, x.m, x.n, x.a, x.lda, x.work(size), x.pivots, x.info);
    case getrs:
      return x(ALL(getrs), x.handle, x.trans, x.n, x.nrhs, x.a, x.lda, x.pivots, x.b, x.ldb,
               x.info);
    case potrf:
      x(ALL(potrf_bufferSize), x.handle, x.uplo, x.n, x.a, x.lda, &size);
      return x(ALL(potrf), x.handle, x.uplo, x.n, x.a, x.lda, x.work(size), size, x.info);
    case potrs: return x(ALL(potrs), x.handle, x.uplo, x.n, x.nrhs, x.a, x.lda, x.b, x.ldb, x.info);
    case sytrf:
      x(ALL(sytrf_bufferSize), x.handle, x.n, x.a, x.lda, &size);
      return x(ALL(sytrf), x.handle, x.uplo, x.n, x.a, x.lda, x.pivots, x.work(size), size, x.info);
    case geqrf:
      x(ALL(geqrf_bufferSize), x.handle, x.m, x.n, x.a, x.lda, &size);
      return x(ALL(geqrf), x.handle, x.m, x.n, x.a, x.lda, x.tau, x.work(size), size, x.info);
    case orgqr:
      x(TWINS(orgqr_bufferSize, ungqr_bufferSize), x.handle, x.m, x.n, x.k, x.a, x.lda, x.tau,
        &size);
      return x(TWINS(orgqr, ungqr), x.handle, x.m, x.n, x.k, x.a, x.lda, x.tau, x.work(size), size,
               x.info);
    case ormqr:
      x(TWINS(ormqr_bufferSize, unmqr_bufferSize), x.handle, side, x.trans, x.m, x.n, x.k, x.a,
        x.lda, x.tau, x.b, x.ldb, &size);
      return x(TWINS(ormqr, unmqr), x.handle, side, x.trans, x.m, x.n, x.k, x.a, x.lda, x.tau, x.b,
               x.ldb, x.work(size), size, x.info);
    case gesv:
    case gels: return solve_apart(x);
    default: throw Error("the routine has no binding");
  }
}

void call_iterative(Binding<int>& x) {
  const auto type = std::array{SOLVER_CONSTANT(EIG_TYPE_1), SOLVER_CONSTANT(EIG_TYPE_2),
                               SOLVER_CONSTANT(EIG_TYPE_3)}
                        .at(x.c.itype - 1);
  const Real above{x.call.above};
  const Real up_to{x.call.up_to};
  const int thin = x.c.job_letters() == "s" ? 1 : 0;
  int size = 0;
  int found = -1;
  switch (x.c.routine) {
    case syevd:
      x(TWINS(syevd_bufferSize, heevd_bufferSize), x.handle, x.jobz, x.uplo, x.n, x.a, x.lda, x.w,
        &size);
      return x(TWINS(syevd, heevd), x.handle, x.jobz, x.uplo, x.n, x.a, x.lda, x.w, x.work(size),
               size, x.info);
    case syevdx:
      x(TWINS(syevdx_bufferSize, heevdx_bufferSize), x.handle, x.jobz, x.range, x.uplo, x.n, x.a,
        x.lda, above, up_to, x.first, x.last, &found, x.w, &size);
      x(TWINS(syevdx, heevdx), x.handle, x.jobz, x.range, x.uplo, x.n, x.a, x.lda, above, up_to,
        x.first, x.last, &found, x.w, x.work(size), size, x.info);
      x.session.stream.wait();
      x.reply.found = found;
      return;
    case syevj:
      x(TWINS(syevj_bufferSize, heevj_bufferSize), x.handle, x.jobz, x.uplo, x.n, x.a, x.lda, x.w,
        &size, x.session.eigen_jacobi.get());
      return x(TWINS(syevj, heevj), x.handle, x.jobz, x.uplo, x.n, x.a, x.lda, x.w, x.work(size),
               size, x.info, x.session.eigen_jacobi.get());
    case sygvd:
      x(TWINS(sygvd_bufferSize, hegvd_bufferSize), x.handle, type, x.jobz, x.uplo, x.n, x.a, x.lda,
        x.b, x.ldb, x.w, &size);
      return x(TWINS(sygvd, hegvd), x.handle, type, x.jobz, x.uplo, x.n, x.a, x.lda, x.b, x.ldb,
               x.w, x.work(size), size, x.info);
    case gesvd:
      x(ALL(gesvd_bufferSize), x.handle, x.m, x.n, &size);
      return x(ALL(gesvd), x.handle, x.jobu, x.jobvt, x.m, x.n, x.a, x.lda, x.w, x.u, x.ldu, x.v,
               x.ldv, x.work(size), size, x.work(x.n), x.info);
    case gesvdj:
      x(ALL(gesvdj_bufferSize), x.handle, x.jobz, thin, x.m, x.n, x.a, x.lda, x.w, x.u, x.ldu, x.v,
        x.ldv, &size, x.session.singular_jacobi.get());
      return x(ALL(gesvdj), x.handle, x.jobz, thin, x.m, x.n, x.a, x.lda, x.w, x.u, x.ldu, x.v,
               x.ldv, x.work(size), size, x.info, x.session.singular_jacobi.get());
    default: throw Error("the routine has no binding");
  }
}

}  // namespace

Reason lacks_plain(const Case& c) {
  if (c.routine == getri) return "the runtime has only a batched getri";
  if (c.routine == hetrf || c.routine == syev || c.routine == syevr || c.routine == gesdd)
    return "the runtime has no such routine";
  return std::nullopt;
}

lapack::Reply call_plain(Session& session, const lapack::Call& call) {
  Binding<int> x(session, call);
  try {
    call.c.about().jobs.empty() ? call_direct(x) : call_iterative(x);
  } catch (const BadStatus& error) {
    if (x.reply.route.ends_with("_bufferSize") && error.status.ends_with("INVALID_VALUE") &&
        std::int64_t{std::max({x.lda, x.ldb, x.ldu, x.ldv})} * x.n > INT32_MAX)
      throw TooLarge("the query declines a workspace whose size an int may not hold");
    throw;
  }
  return x.finish();
}

}  // namespace mathcts::solver
