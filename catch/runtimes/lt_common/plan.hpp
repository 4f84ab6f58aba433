// What cuBLASLt and hipBLASLt share. Each adapter has an lt_api.hpp that gives the names, and a
// Plan of its own that knows its algorithms.
#pragma once

#include "lt_api.hpp"
#include "products.hpp"

namespace mathcts::lt {

using Handle = LT(Handle_t);
using Suggestion = LT(MatmulHeuristicResult_t);

using gpu::Owned;

/// Throws VendorError unless the status is success.
void check(Status status, std::string_view call);

/// Of the bound device. It lasts as long as the process.
Handle shared_handle();

class Plan : public matmul::Plan {
 public:
  Plan(const gpu::Gpu& gpu, gpu::AmpleWorkspace& ample, const matmul::Case& c,
       const matmul::Addresses& at);

  std::vector<matmul::Algorithm> suggested() final;
  void launch(const matmul::Algorithm& algorithm, const matmul::Addresses& at,
              Pointer workspace) final;
  void wait() final { gpu::Stream(false).wait(); }
  [[nodiscard]] std::string route() const override { return LT_PREFIX "Matmul"; }

 protected:
  /// Its `native` is the vendor's MatmulAlgo_t.
  [[nodiscard]] virtual matmul::Algorithm describe(Suggestion suggestion) const = 0;
  virtual void prefer(LT(MatmulPreference_t) /*preference*/) const {}

  /// True if the vendor's documents say that some algorithm takes the case.
  [[nodiscard]] virtual bool is_promised() const { return false; }

  template <class T>
  void set(LT(MatmulDescAttributes_t) attribute, T value) const {
    check(LT(MatmulDescSetAttribute)(description_.get(), attribute,
                                     static_cast<const void*>(&value), sizeof value),
          LT_PREFIX "MatmulDescSetAttribute");
  }

  [[nodiscard]] LT(MatrixLayout_t) layout(matmul::Part part) const { return layouts_[part].get(); }

  matmul::Case c_;
  matmul::Addresses at_;
  gpu::Scalars scalars_{c_};
  std::size_t most_workspace_ = gpu::ample_workspace(c_);
  Owned<LT(MatmulDesc_t)> description_;

 private:
  void set_epilogue() const;
  void point_at(const matmul::Addresses& at);

  const gpu::Gpu& gpu_;
  gpu::AmpleWorkspace& ample_;
  matmul::ByPart<Owned<LT(MatrixLayout_t)>> layouts_;
  std::string spoilt_for_;  ///< The algorithm that ran last.
  void* workspace_ = nullptr;
};

/// Plans of this type, on a GPU.
template <class OwnPlan>
class Products : public gpu::OnGpu<matmul::Backend> {
 public:
  using OnGpu::OnGpu;

  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) final {
    return gpu().allocate(bytes, gpu::Fit::loose);
  }

  std::unique_ptr<matmul::Plan> plan(const matmul::Case& c, const matmul::Addresses& at) final {
    gpu().bind();
    return std::make_unique<OwnPlan>(gpu(), workspace_, c, at);
  }

 private:
  gpu::AmpleWorkspace workspace_;
};

}  // namespace mathcts::lt
