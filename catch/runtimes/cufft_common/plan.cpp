#include "plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "mathcts/fft/embedding.hpp"
#include "status.hpp"

namespace mathcts::cufft {
namespace {

using fft::Problem;
using fft::Side;

FFT(Type) type_of(const Problem& problem) {
  constexpr std::array types{FFT_CONSTANT(C2C), FFT_CONSTANT(R2C), FFT_CONSTANT(C2R),
                             FFT_CONSTANT(Z2Z), FFT_CONSTANT(D2Z), FFT_CONSTANT(Z2D)};
  return types.at(type_number(problem));
}

bool has_large_prime(const Problem& problem) {
  return std::ranges::any_of(problem.lengths,
                             [](std::int64_t n) { return fft::largest_prime_factor(n) > 127; });
}

/// The arguments that all of the advanced planners share.
template <class Number>
class Advanced {
 public:
  explicit Advanced(const Problem& problem)
      : rank(static_cast<int>(problem.lengths.size())),
        n(fft::narrowed<Number>(problem.lengths)),
        istride(static_cast<Number>(problem.in.strides.back())),
        idist(static_cast<Number>(problem.in.distance)),
        ostride(static_cast<Number>(problem.out.strides.back())),
        odist(static_cast<Number>(problem.out.distance)),
        batch(static_cast<Number>(problem.batch)) {
    // With null embeddings cuFFT ignores strides and distances, and takes the packed layout.
    if (fft::is_packed(problem)) return;
    in_ = fft::embedding<Number>(problem, Side::input).value_or(in_);
    out_ = fft::embedding<Number>(problem, Side::output).value_or(out_);
  }

  Number* inembed() { return in_.empty() ? nullptr : in_.data(); }
  Number* onembed() { return out_.empty() ? nullptr : out_.data(); }

  int rank;
  std::vector<Number> n;
  Number istride;
  Number idist;
  Number ostride;
  Number odist;
  Number batch;

 private:
  std::vector<Number> in_;
  std::vector<Number> out_;
};

}  // namespace

Plan::Plan(const gpu::Gpu& gpu, const Problem& problem, const fft::PlanRequest& request)
    : gpu_(gpu),
      problem_(problem),
      planner_(choose_planner(problem, request.life, request.variety)),
      launcher_(request.life == fft::Lifecycle::streams, request.life == fft::Lifecycle::graph) {
  slots_.weights = request.weights.as();
  const Result status = make(request);
  // A lack of memory can come back as an internal error.
  if (status == FFT_CONSTANT(ALLOC_FAILED) || status == FFT_CONSTANT(INTERNAL_ERROR))
    blame_memory();
  if (status == FFT_CONSTANT(NOT_SUPPORTED) && problem.callbacks != fft::Callbacks::none &&
      has_large_prime(problem)) {
    throw Unsupported(
        "cuFFT may refuse callbacks where a length has a prime factor above 127, and did");
  }
  check(status, planner_name());
  after_planning(handle_.value, gpu, problem, slots_);
  if (auto* stream = launcher_.stream().as<NativeStream>())
    check(FFT(SetStream)(handle_.value, stream), FFT_PREFIX "SetStream");
}

Result Plan::make(const fft::PlanRequest& request) {
  const FFT(Type) type = type_of(problem_);
  FFT(Handle)& plan = handle_.value;
  if (planner_ == Planner::fixed_rank || planner_ == Planner::many) {
    Advanced<int> a(problem_);
    Result status = FFT_CONSTANT(SUCCESS);
    if (planner_ == Planner::many) {
      status = FFT(PlanMany)(&plan, a.rank, a.n.data(), a.inembed(), a.istride, a.idist,
                             a.onembed(), a.ostride, a.odist, type, a.batch);
    } else if (a.rank == 1) {
      status = FFT(Plan1d)(&plan, a.n[0], type, 1);
    } else if (a.rank == 2) {
      status = FFT(Plan2d)(&plan, a.n[0], a.n[1], type);
    } else {
      status = FFT(Plan3d)(&plan, a.n[0], a.n[1], a.n[2], type);
    }
    handle_.live = status == FFT_CONSTANT(SUCCESS);
    return status;
  }

  if (const Result status = FFT(Create)(&plan); status != FFT_CONSTANT(SUCCESS)) return status;
  handle_.live = true;
  if (request.life == fft::Lifecycle::work_area)
    check(FFT(SetAutoAllocation)(plan, 0), FFT_PREFIX "SetAutoAllocation");
  before_planning(plan, problem_, slots_);
  Advanced<long long> a(problem_);
  std::size_t work = 0;
  if (planner_ == Planner::many64) {
    return FFT(MakePlanMany64)(plan, a.rank, a.n.data(), a.inembed(), a.istride, a.idist,
                               a.onembed(), a.ostride, a.odist, type, a.batch, &work);
  }
  const Precision precision = problem_.precision;
  return FFT(XtMakePlanMany)(plan, a.rank, a.n.data(), a.inembed(), a.istride, a.idist,
                             data_type(precision, is_real(problem_, Side::input)), a.onembed(),
                             a.ostride, a.odist,
                             data_type(precision, is_real(problem_, Side::output)), a.batch, &work,
                             data_type(precision, false));
}

void Plan::blame_memory() const {
  std::size_t work = 0;
  Advanced<long long> a(problem_);
  // hipFFT's own query allocates the area, and so fails too. A plan without one does not.
  for (const auto ask : {FFT(GetSizeMany64), FFT(MakePlanMany64)}) {
    Handle probe;
    probe.live = FFT(Create)(&probe.value) == FFT_CONSTANT(SUCCESS);
    if (!probe.live) break;
    static_cast<void>(FFT(SetAutoAllocation)(probe.value, 0));
    if (ask(probe.value, a.rank, a.n.data(), a.inembed(), a.istride, a.idist, a.onembed(),
            a.ostride, a.odist, type_of(problem_), a.batch, &work) == FFT_CONSTANT(SUCCESS)) {
      break;
    }
    work = 0;
  }
  gpu_.blame_memory(work);
}

Result Plan::execute(void* in, void* out) const {
  const int sign = problem_.direction == fft::Direction::forward ? FFT_CONSTANT(FORWARD) : backward;
  FFT(Handle) plan = handle_.value;
  if (planner_ == Planner::xt) return FFT(XtExec)(plan, in, out, sign);
  using C = FFT(Complex);
  using Z = FFT(DoubleComplex);
  switch (type_of(problem_)) {
    case FFT_CONSTANT(C2C):
      return FFT(ExecC2C)(plan, static_cast<C*>(in), static_cast<C*>(out), sign);
    case FFT_CONSTANT(R2C):
      return FFT(ExecR2C)(plan, static_cast<float*>(in), static_cast<C*>(out));
    case FFT_CONSTANT(C2R):
      return FFT(ExecC2R)(plan, static_cast<C*>(in), static_cast<float*>(out));
    case FFT_CONSTANT(Z2Z):
      return FFT(ExecZ2Z)(plan, static_cast<Z*>(in), static_cast<Z*>(out), sign);
    case FFT_CONSTANT(D2Z):
      return FFT(ExecD2Z)(plan, static_cast<double*>(in), static_cast<Z*>(out));
    case FFT_CONSTANT(Z2D): break;
  }
  return FFT(ExecZ2D)(plan, static_cast<Z*>(in), static_cast<double*>(out));
}

void Plan::launch(fft::Data in, fft::Data out) {
  gpu_.bind();
  launcher_.launch([&] { check(execute(in.as(), out.as()), execute_name()); });
}

void Plan::wait() { launcher_.stream().wait(); }

std::size_t Plan::work_bytes() const {
  std::size_t bytes = 0;
  check(FFT(GetSize)(handle_.value, &bytes), FFT_PREFIX "GetSize");
  return bytes;
}

void Plan::use_work_area(Pointer area) {
  check(FFT(SetWorkArea)(handle_.value, area.as()), FFT_PREFIX "SetWorkArea");
}

void Plan::destroy() {
  handle_.live = false;
  check(FFT(Destroy)(handle_.value), FFT_PREFIX "Destroy");
}

Result Plan::launch_destroyed(Pointer in, Pointer out) {
  destroy();
  return execute(in.as(), out.as());
}

std::string Plan::planner_name() const {
  if (planner_ == Planner::fixed_rank)
    return fmt::format(FFT_PREFIX "Plan{}d", problem_.lengths.size());
  if (planner_ == Planner::many) return FFT_PREFIX "PlanMany";
  return planner_ == Planner::many64 ? FFT_PREFIX "MakePlanMany64" : FFT_PREFIX "XtMakePlanMany";
}

std::string Plan::execute_name() const {
  return planner_ == Planner::xt ? FFT_PREFIX "XtExec"
                                 : fmt::format(FFT_PREFIX "Exec{}", type_name(problem_));
}

std::string Plan::route() const { return planner_name() + ", " + execute_name(); }

Result plan_invalid(const Problem& problem, fft::Misuse misuse) {
  Advanced<long long> a(problem);
  const Problem bad = with_bad_size(problem, misuse);
  a.n = fft::narrowed<long long>(bad.lengths);
  a.batch = bad.batch;
  if (misuse == fft::Misuse::negative_rank) a.rank = -1;
  if (misuse == fft::Misuse::excess_rank) a.rank = 4;
  a.n.resize(4, 2);
  // Within the range of the enumeration, and none of its values.
  const auto type = misuse == fft::Misuse::bad_type ? FFT(Type)(0x7f) : type_of(problem);

  FFT(Handle) plan{};
  check(FFT(Create)(&plan), FFT_PREFIX "Create");
  std::size_t work = 0;
  const Result status = FFT(MakePlanMany64)(plan, a.rank, a.n.data(), nullptr, 1, 0, nullptr, 1, 0,
                                            type, a.batch, &work);
  check(FFT(Destroy)(plan), FFT_PREFIX "Destroy");
  return status;
}

}  // namespace mathcts::cufft
