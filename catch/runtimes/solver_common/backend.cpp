#include <future>
#include <map>

#include "on_gpu.hpp"
#include "session.hpp"

namespace mathcts::solver {
namespace {

template <class Pointer, class Create, class Destroy>
Owned<Pointer> make(Create create, Destroy destroy, std::string_view call) {
  Pointer made = nullptr;
  check(create(&made), call);
  return {made, destroy};
}

class Solvers final : public gpu::OnGpu<lapack::Backend> {
 public:
  using OnGpu::OnGpu;

  [[nodiscard]] Reason cannot(const Case& c) const override {
    using enum lapack::Routine;
    if (c.least_workspace) return "the only size of workspace is the one that a query gives";
    if (c.threads > 0) return "the runtime has no count of threads to set";
    if (c.routine == geev && c.left_job() != 'n') return "its geev has no left eigenvectors";
    if ((c.routine == gesvd || c.routine == gels) && c.m < c.n) return "it needs m >= n";
    if (c.routine == gels && c.trans != lapack::Transpose::n) return "its gels takes no transpose";
    if (!is_generic(c)) return c.batch > 0 ? lacks_batched(c) : lacks_plain(c);
    return has_generic(c) ? Reason{} : "the runtime has no such routine with 64-bit sizes";
  }

  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return gpu().allocate(bytes, gpu::Fit::loose);
  }

  lapack::Reply solve(const lapack::Call& call) override {
    // With nothing to do, cuSOLVER may launch an empty grid and report success. The error stays
    // with the thread, in a runtime of the library's own, and a later case would be blamed for it.
    const bool idle = flops_of(call.c) == 0 || call.c.nrhs == 0;
    return idle ? std::async(std::launch::async, [&] { return dispatch(call); }).get()
                : dispatch(call);
  }

 private:
  lapack::Reply dispatch(const lapack::Call& call) {
    gpu().bind();
    if (generic_potrs_needs_a_new_handle && call.c.int64 &&
        call.c.routine == lapack::Routine::potrs) {
      Session fresh(call.caller > 0);
      return call_generic(fresh, call);
    }
    std::unique_lock lock(mutex_);
    Session& session = sessions_.try_emplace(call.caller, call.caller > 0).first->second;
    lock.unlock();
    if (is_generic(call.c)) return call_generic(session, call);
    return call.c.batch > 0 ? call_batched(session, call) : call_plain(session, call);
  }

  std::mutex mutex_;
  std::map<std::size_t, Session> sessions_;
};

}  // namespace

void check(Status status, std::string_view call) {
  if (status != SOLVER_CONSTANT(STATUS_SUCCESS))
    throw BadStatus(std::string(call), status_name(status));
}

Session::Session(bool own_stream)
    : stream(own_stream),
      handle(make<Handle>(DN(Create), DN(Destroy), DN_PREFIX "Create")),
      parameters(make<DN(Params_t)>(DN(CreateParams), DN(DestroyParams), DN_PREFIX "CreateParams")),
      eigen_jacobi(make<EigenJacobi>(DN(CreateSyevjInfo), DN(DestroySyevjInfo),
                                     DN_PREFIX "CreateSyevjInfo")),
      singular_jacobi(make<SingularJacobi>(DN(CreateGesvdjInfo), DN(DestroyGesvdjInfo),
                                           DN_PREFIX "CreateGesvdjInfo")) {
  check(DN(SetStream)(handle.get(), stream.as<cublas::NativeStream>()), DN_PREFIX "SetStream");
}

cublas::Handle Session::blas() {
  if (!blas_) {
    blas_ = cublas::make_handle();
    check(BLAS(SetStream)(blas_.get(), stream.as<cublas::NativeStream>()), BLAS_PREFIX "SetStream");
  }
  return blas_.get();
}

std::unique_ptr<Backend> open_solvers(const std::string& device) {
  return std::make_unique<Solvers>(device);
}

}  // namespace mathcts::solver
