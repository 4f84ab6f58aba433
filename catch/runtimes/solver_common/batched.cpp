// The routines for a batch, with 32-bit sizes.
#include "session.hpp"

namespace mathcts::solver {
namespace {

using enum lapack::Routine;

#define OF_BLAS(name) FORMS_OF(BLAS_PREFIX, BLAS, S##name, D##name, C##name, Z##name)

}  // namespace

Reason lacks_batched(const Case& c) {
  switch (c.routine) {
    case getrf: return c.m == c.n ? Reason{} : "its batched getrf takes only square matrices";
    case potrs: return c.nrhs == 1 ? Reason{} : "its batched potrs takes one right-hand side";
    case gesvdj:
      if (c.job_letters() == "s") return "its batched gesvdj gives all the vectors or none";
      return std::max(c.m, c.n) <= largest_batched_svd
                 ? Reason{}
                 : "its batched gesvdj takes only small matrices";
    case getrs:
    case getri:
    case potrf:
    case geqrf:
    case gels:
    case syevj: return std::nullopt;
    default: return "the runtime has no such batched routine";
  }
}

lapack::Reply call_batched(Session& session, const lapack::Call& call) {
  Binding<int> x(session, call);
  int size = 0;
  int of_arguments = -1;
  switch (call.c.routine) {
    case getrf:
      x(OF_BLAS(getrfBatched), session.blas(), x.n, x.each(Part::a), x.lda, x.pivots, x.info,
        x.batch);
      break;
    case getrs:
      x(OF_BLAS(getrsBatched), session.blas(), x.trans, x.n, x.nrhs, x.each(Part::a), x.lda,
        x.pivots, x.each(Part::b), x.ldb, &of_arguments, x.batch);
      x.reply.info.assign(x.batch, of_arguments);
      break;
    case getri:
      x(OF_BLAS(getriBatched), session.blas(), x.n, x.each(Part::a, x.copy_of(Part::a)), x.lda,
        x.pivots, x.each(Part::a), x.lda, x.info, x.batch);
      break;
    case geqrf:
      x(OF_BLAS(geqrfBatched), session.blas(), x.m, x.n, x.each(Part::a), x.lda, x.each(Part::tau),
        &of_arguments, x.batch);
      x.reply.info.assign(x.batch, of_arguments);
      break;
    case gels:
      x(OF_BLAS(gelsBatched), session.blas(), x.trans, x.m, x.n, x.nrhs, x.each(Part::a), x.lda,
        x.each(Part::b), x.ldb, &of_arguments, x.info, x.batch);
      if (of_arguments != 0) x.reply.info.assign(x.batch, of_arguments);
      break;
    case potrf:
      x(ALL(potrfBatched), x.handle, x.uplo, x.n, x.each(Part::a), x.lda, x.info, x.batch);
      break;
    case potrs:
      x(ALL(potrsBatched), x.handle, x.uplo, x.n, x.nrhs, x.each(Part::a), x.lda, x.each(Part::b),
        x.ldb, x.info, x.batch);
      return x.finish(true);
    case syevj:
      x(TWINS(syevjBatched_bufferSize, heevjBatched_bufferSize), x.handle, x.jobz, x.uplo, x.n, x.a,
        x.lda, x.w, &size, session.eigen_jacobi.get(), x.batch);
      x(TWINS(syevjBatched, heevjBatched), x.handle, x.jobz, x.uplo, x.n, x.a, x.lda, x.w,
        x.work(size), size, x.info, session.eigen_jacobi.get(), x.batch);
      break;
    case gesvdj:
      x(ALL(gesvdjBatched_bufferSize), x.handle, x.jobz, x.m, x.n, x.a, x.lda, x.w, x.u, x.ldu, x.v,
        x.ldv, &size, session.singular_jacobi.get(), x.batch);
      x(ALL(gesvdjBatched), x.handle, x.jobz, x.m, x.n, x.a, x.lda, x.w, x.u, x.ldu, x.v, x.ldv,
        x.work(size), size, x.info, session.singular_jacobi.get(), x.batch);
      break;
    default: throw Error("the routine has no binding");
  }
  return x.finish();
}

}  // namespace mathcts::solver
