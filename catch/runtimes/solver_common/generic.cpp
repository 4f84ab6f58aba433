// The routines whose names start with X. They take 64-bit sizes, and their type as a value.
#include "session.hpp"

namespace mathcts::solver {
namespace {

using enum lapack::Routine;

class Generic : public Binding<std::int64_t> {
 public:
  using Binding::Binding;

  void make(const char* name, Status status) {
    reply.route = std::string(DN_PREFIX) + name;
    check(status, reply.route);
  }
  [[nodiscard]] void* on_device() const { return bytes(device).value; }
  [[nodiscard]] void* on_host() const { return call.workspace(host, lapack::Memory::host); }

  DN(Params_t) parameters = session.parameters.get();
  DataType type = data_types.at(static_cast<std::size_t>(c.type));
  DataType real = data_types.at(is_double(c.type) ? 1 : 0);
  std::size_t device = 0;
  std::size_t host = 0;
};

#define CALL(name, ...) x.make(#name, DN(name)(x.handle, __VA_ARGS__))
#define QUERY(name, ...) CALL(name##_bufferSize, __VA_ARGS__, &x.device, &x.host)
#define WORKSPACES x.on_device(), x.device, x.on_host(), x.host

/// For a routine whose query takes the same arguments.
#define QUERY_AND_CALL(name, ...) \
  QUERY(name, __VA_ARGS__);       \
  CALL(name, __VA_ARGS__, WORKSPACES, x.info)

#if SOLVER_HAS_MORE_GENERICS
void call_further(Generic& x) {
  const auto diagonal = x.c.unit ? BLAS_CONSTANT(DIAG_UNIT) : BLAS_CONSTANT(DIAG_NON_UNIT);
  std::uint64_t above = format_of(x.c.type).bits_of(x.call.above);
  std::uint64_t up_to = format_of(x.c.type).bits_of(x.call.up_to);
  std::int64_t found = -1;
  switch (x.c.routine) {
    case trtri: QUERY_AND_CALL(Xtrtri, x.uplo, diagonal, x.n, x.type, x.a, x.lda); return;
    case syevdx:
      QUERY_AND_CALL(Xsyevdx, x.parameters, x.jobz, x.range, x.uplo, x.n, x.type, x.a, x.lda,
                     &above, &up_to, x.first, x.last, &found, x.real, x.w, x.type);
      x.session.stream.wait();
      x.reply.found = found;
      return;
    case gesvd:
      QUERY_AND_CALL(Xgesvd, x.parameters, x.jobu, x.jobvt, x.m, x.n, x.type, x.a, x.lda, x.real,
                     x.w, x.type, x.u, x.ldu, x.type, x.v, x.ldv, x.type);
      return;
    default: break;
  }
#if SOLVER_HAS_GEEV
  if (x.c.routine == geev) {
    QUERY_AND_CALL(Xgeev, x.parameters, SOLVER_CONSTANT(EIG_MODE_NOVECTOR), x.jobz, x.n, x.type,
                   x.a, x.lda, x.type, x.w, x.type, x.u, x.ldu, x.type, x.v, x.ldv, x.type);
    return;
  }
  if (x.batch > 0) {
    CALL(XsyevBatched_bufferSize, x.parameters, x.jobz, x.uplo, x.n, x.type, x.a, x.lda, x.real,
         x.w, x.type, &x.device, &x.host, x.batch);
    CALL(XsyevBatched, x.parameters, x.jobz, x.uplo, x.n, x.type, x.a, x.lda, x.real, x.w, x.type,
         WORKSPACES, x.info, x.batch);
    return;
  }
#endif
  QUERY_AND_CALL(Xsyevd, x.parameters, x.jobz, x.uplo, x.n, x.type, x.a, x.lda, x.real, x.w,
                 x.type);
}
#else
[[noreturn]] void call_further(Generic& /*x*/) { throw Error("the routine has no binding"); }
#endif

}  // namespace

bool has_generic(const Case& c) {
  if (c.batch > 0) return SOLVER_HAS_GEEV && c.routine == syevd;
  const auto among = [&c](std::initializer_list<lapack::Routine> some) {
    return std::ranges::count(some, c.routine) != 0;
  };
  return among({getrf, getrs, potrf, potrs, geqrf}) ||
         (SOLVER_HAS_MORE_GENERICS && among({trtri, syevd, syevdx, gesvd})) ||
         (SOLVER_HAS_GEEV && c.routine == geev);
}

lapack::Reply call_generic(Session& session, const lapack::Call& call) {
  Generic x(session, call);
  switch (call.c.routine) {
    case getrf:
      QUERY(Xgetrf, x.parameters, x.m, x.n, x.type, x.a, x.lda, x.type);
      CALL(Xgetrf, x.parameters, x.m, x.n, x.type, x.a, x.lda, x.pivots, x.type, WORKSPACES,
           x.info);
      break;
    case getrs:
      CALL(Xgetrs, x.parameters, x.trans, x.n, x.nrhs, x.type, x.a, x.lda, x.pivots, x.type, x.b,
           x.ldb, x.info);
      break;
    case potrf:
      QUERY_AND_CALL(Xpotrf, x.parameters, x.uplo, x.n, x.type, x.a, x.lda, x.type);
      break;
    case potrs:
      CALL(Xpotrs, x.parameters, x.uplo, x.n, x.nrhs, x.type, x.a, x.lda, x.type, x.b, x.ldb,
           x.info);
      break;
    case geqrf:
      QUERY_AND_CALL(Xgeqrf, x.parameters, x.m, x.n, x.type, x.a, x.lda, x.type, x.tau, x.type);
      break;
    default: call_further(x);
  }
  return x.finish();
}

}  // namespace mathcts::solver
