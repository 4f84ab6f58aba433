// cuFFT's planners and its advanced layout, over the system's FFTW. See mock_cudart.cpp.
#include <cufftXt.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

#include "mock_cudart.hpp"
#include "transform.hpp"

namespace {

using planted::is_planted;
using planted::Operation;
using planted::Transform;

std::mutex plans_mutex;
std::map<cufftHandle, Transform>& plans() {
  static std::map<cufftHandle, Transform> all;
  return all;
}

template <class Number>
struct Side {
  const Number* embed;
  Number stride;
  Number distance;
};

template <class Number>
cufftResult make(cufftHandle plan, int rank, const Number* n, Side<Number> in, Side<Number> out,
                 cufftType type, Number batch) {
  planted::join_census();
  if (is_planted("setup-fails")) return CUFFT_SETUP_FAILED;
  if (rank < 1 || rank > 3) return CUFFT_INVALID_VALUE;
  if (batch < 1 || *std::min_element(n, n + rank) < 1) return CUFFT_INVALID_SIZE;
  constexpr std::array types{CUFFT_C2C, CUFFT_R2C, CUFFT_C2R, CUFFT_Z2Z, CUFFT_D2Z, CUFFT_Z2D};
  const auto index = std::ranges::find(types, type) - types.begin();
  if (index == std::ssize(types)) return CUFFT_INVALID_TYPE;

  Transform t{static_cast<Operation>(index % 3), index < 3, 0, {}, {batch, 0, 0}};
  for (int axis = 0; axis < rank; ++axis) t.dims.push_back({n[axis], 0, 0});
  // A null embedding leaves the strides at 0. They then depend on the placement at execution.
  if (in.embed != nullptr) {
    t.batch = {batch, in.distance, out.distance};
    t.dims.back() = {n[rank - 1], in.stride, out.stride};
    for (int axis = rank - 1; axis > 0; --axis) {
      t.dims[axis - 1].is = t.dims[axis].is * in.embed[axis];
      t.dims[axis - 1].os = t.dims[axis].os * out.embed[axis];
    }
  }
  const std::scoped_lock lock(plans_mutex);
  plans()[plan] = t;
  return CUFFT_SUCCESS;
}

cufftResult make_packed(cufftHandle* plan, std::initializer_list<int> n, cufftType type,
                        int batch) {
  cufftCreate(plan);
  return make<int>(*plan, static_cast<int>(n.size()), n.begin(), {}, {}, type, batch);
}

void pack(Transform& t, std::ptrdiff_t fftw_iodim64::* stride, std::ptrdiff_t width,
          bool in_place) {
  std::ptrdiff_t step = 1;
  for (auto dim = t.dims.rbegin(); dim != t.dims.rend(); ++dim) {
    (*dim).*stride = step;
    const bool halved =
        dim == t.dims.rbegin() && t.operation != Operation::c2c && (width == 2 || in_place);
    step *= halved ? (dim->n / 2 + 1) * (2 / width) : dim->n;
  }
  t.batch.*stride = step;
}

cufftResult execute(cufftHandle plan, void* in, void* out, int sign) {
  std::unique_lock lock(plans_mutex);
  if (!plans().contains(plan)) return CUFFT_INVALID_PLAN;
  Transform t = plans()[plan];
  lock.unlock();
  if (t.dims.back().is == 0) {
    pack(t, &fftw_iodim64::is, t.in_width(), in == out);
    pack(t, &fftw_iodim64::os, t.out_width(), in == out);
  }
  t.sign = is_planted("bad-gpu-2") && planted::current_gpu() == 2 ? -sign : sign;
  if (is_planted("dead-gpu") || (is_planted("sticky") && t.size() == 13))
    planted::sticky_error = true;
  t.run(in, out);
  return CUFFT_SUCCESS;
}

}  // namespace

#pragma GCC visibility push(default)

// NOLINTBEGIN(readability-non-const-parameter): the signatures are cuFFT's.
cufftResult cufftGetProperty(libraryPropertyType type, int* value) {
  // No shipped known failure is for this version, and no toolkit's headers match it.
  *value = type == MAJOR_VERSION ? 99 : 0;
  return CUFFT_SUCCESS;
}

cufftResult cufftCreate(cufftHandle* handle) {
  static std::atomic<cufftHandle> last = 0;
  *handle = ++last;
  return CUFFT_SUCCESS;
}

cufftResult cufftDestroy(cufftHandle plan) {
  const std::scoped_lock lock(plans_mutex);
  plans().erase(plan);
  return CUFFT_SUCCESS;
}

cufftResult cufftPlan1d(cufftHandle* plan, int nx, cufftType type, int batch) {
  return make_packed(plan, {nx}, type, batch);
}
cufftResult cufftPlan2d(cufftHandle* plan, int nx, int ny, cufftType type) {
  return make_packed(plan, {nx, ny}, type, 1);
}
cufftResult cufftPlan3d(cufftHandle* plan, int nx, int ny, int nz, cufftType type) {
  return make_packed(plan, {nx, ny, nz}, type, 1);
}

cufftResult cufftPlanMany(cufftHandle* plan, int rank, int* n, int* inembed, int istride, int idist,
                          int* onembed, int ostride, int odist, cufftType type, int batch) {
  cufftCreate(plan);
  return make<int>(*plan, rank, n, {inembed, istride, idist}, {onembed, ostride, odist}, type,
                   batch);
}

cufftResult cufftMakePlanMany64(cufftHandle plan, int rank, long long* n, long long* inembed,
                                long long istride, long long idist, long long* onembed,
                                long long ostride, long long odist, cufftType type, long long batch,
                                size_t* /*workSize*/) {
  if (is_planted("accepts-anything") && batch == 0) return CUFFT_SUCCESS;
  return make<long long>(plan, rank, n, {inembed, istride, idist}, {onembed, ostride, odist}, type,
                         batch);
}

cufftResult cufftXtMakePlanMany(cufftHandle plan, int rank, long long* n, long long* inembed,
                                long long istride, long long idist, cudaDataType inputtype,
                                long long* onembed, long long ostride, long long odist,
                                cudaDataType outputtype, long long batch, size_t* workSize,
                                cudaDataType executiontype) {
  const bool single = executiontype == CUDA_C_32F;
  cufftType type = single ? CUFFT_C2C : CUFFT_Z2Z;
  if (inputtype != executiontype) type = single ? CUFFT_R2C : CUFFT_D2Z;
  if (outputtype != executiontype) type = single ? CUFFT_C2R : CUFFT_Z2D;
  return cufftMakePlanMany64(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, type,
                             batch, workSize);
}

cufftResult cufftSetStream(cufftHandle /*plan*/, cudaStream_t /*stream*/) { return CUFFT_SUCCESS; }

cufftResult cufftXtExec(cufftHandle plan, void* input, void* output, int direction) {
  return execute(plan, input, output, direction);
}
cufftResult cufftExecC2C(cufftHandle plan, cufftComplex* idata, cufftComplex* odata,
                         int direction) {
  return execute(plan, idata, odata, direction);
}
cufftResult cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleComplex* odata,
                         int direction) {
  return execute(plan, idata, odata, direction);
}
cufftResult cufftExecR2C(cufftHandle plan, cufftReal* idata, cufftComplex* odata) {
  return execute(plan, idata, odata, CUFFT_FORWARD);
}
cufftResult cufftExecD2Z(cufftHandle plan, cufftDoubleReal* idata, cufftDoubleComplex* odata) {
  return execute(plan, idata, odata, CUFFT_FORWARD);
}
cufftResult cufftExecC2R(cufftHandle plan, cufftComplex* idata, cufftReal* odata) {
  return execute(plan, idata, odata, CUFFT_INVERSE);
}
cufftResult cufftExecZ2D(cufftHandle plan, cufftDoubleComplex* idata, cufftDoubleReal* odata) {
  return execute(plan, idata, odata, CUFFT_INVERSE);
}
// NOLINTEND(readability-non-const-parameter)

#pragma GCC visibility pop
