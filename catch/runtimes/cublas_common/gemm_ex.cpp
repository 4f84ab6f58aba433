// Each adapter has a gemm_ex_api.hpp for what differs between cuBLAS and hipBLAS.
#include "gemm_ex.hpp"

#include <climits>

#include "gemm_ex_api.hpp"
#include "mathcts/text.hpp"
#include "products.hpp"

namespace mathcts::cublas {
namespace {

using matmul::Algorithm;
using matmul::Case;
using matmul::Part;

Algorithm algorithm_of(int number) { return {std::to_string(number), number, least_workspace, {}}; }

class GemmExPlan final : public matmul::Plan {
 public:
  GemmExPlan(Handle handle, const Case& c, void* ample) : handle_(handle), c_(c), scalars_(c) {
    check(BLAS(SetPointerMode)(handle, c.device_scalars ? BLAS_CONSTANT(POINTER_MODE_DEVICE)
                                                        : BLAS_CONSTANT(POINTER_MODE_HOST)),
          BLAS_PREFIX "SetPointerMode");
    set_mode(handle, c);
    set_workspace(handle, ample, gpu::ample_workspace(c));
  }

  std::vector<Algorithm> suggested() override {
    return {{"", BLAS_CONSTANT(GEMM_DEFAULT), least_workspace, {}}};
  }

  std::vector<Algorithm> accepted(Random random) override {
    std::vector<int> numbers = other_algorithms(c_);
    if (c_.algorithms.splits > 1 || c_.algorithms.part > 1) return {};
    while (c_.algorithms.count != matmul::Choice::every &&
           std::ssize(numbers) > c_.algorithms.count)
      numbers.erase(numbers.begin() + random.between(0, std::ssize(numbers) - 1));
    std::vector<Algorithm> all(numbers.size());
    std::ranges::transform(numbers, all.begin(), algorithm_of);
    return all;
  }

  Algorithm named(const std::string& name) override {
    const auto number = parse_number<int>(name);
    if (!number || std::ranges::count(other_algorithms(c_), *number) == 0)
      throw Unsupported("the runtime has no algorithm of that name");
    return algorithm_of(*number);
  }

  void launch(const Algorithm& algorithm, const matmul::Addresses& at, Pointer workspace) override {
    if (workspace.base != nullptr) set_workspace(handle_, workspace.as(), algorithm.workspace);
    const Status status = call(static_cast<BLAS(GemmAlgo_t)>(algorithm.family), at);
    if (status == BLAS_CONSTANT(STATUS_NOT_SUPPORTED) &&
        (!algorithm.name.empty() || !is_promised(c_)))
      throw Unsupported("the runtime declines it, as its documents allow");
    check(status, route());
  }

  void wait() override { gpu::Stream(false).wait(); }

  [[nodiscard]] std::string route() const override {
    return std::string(BLAS_PREFIX) + (c_.batch > 1 ? "GemmStridedBatchedEx" : "GemmEx") +
           (is_wide() ? "_64" : "");
  }

 private:
  [[nodiscard]] bool is_wide() const { return std::max({a_.ld, b_.ld, d_.ld}) > INT_MAX; }

  [[nodiscard]] Status call(BLAS(GemmAlgo_t) algorithm, const matmul::Addresses& at) const {
    const auto op = [](bool transposed) {
      return transposed ? BLAS_CONSTANT(OP_T) : BLAS_CONSTANT(OP_N);
    };
    const auto with = [&](auto single, auto batched, auto integer) {
      const auto size = [](std::int64_t value) { return static_cast<decltype(integer)>(value); };
      const auto begin = [&](auto function, auto... rest) {
        return function(handle_, op(c_.trans_a), op(c_.trans_b), size(c_.m), size(c_.n), size(c_.k),
                        scalars_.of(Part::alpha, at), at[Part::a].as(), gpu::type_of(a_.type),
                        size(a_.ld), rest..., gpu::computing_of(c_), algorithm);
      };
      const void* beta = scalars_.of(Part::beta, at);
      if (c_.batch == 1)
        return begin(single, at[Part::b].as(), gpu::type_of(b_.type), size(b_.ld), beta,
                     at[Part::d].as(), gpu::type_of(d_.type), size(d_.ld));
      return begin(batched, a_.stride, at[Part::b].as(), gpu::type_of(b_.type), size(b_.ld),
                   b_.stride, beta, at[Part::d].as(), gpu::type_of(d_.type), size(d_.ld), d_.stride,
                   size(c_.batch));
    };
#define OVERLOADS(name) [](auto... arguments) { return BLAS(name)(arguments...); }
    if (is_wide())
      return with(OVERLOADS(GemmEx_64), OVERLOADS(GemmStridedBatchedEx_64), std::int64_t{});
    return with(OVERLOADS(GemmEx), OVERLOADS(GemmStridedBatchedEx), int{});
  }

  Handle handle_;
  Case c_;
  gpu::Scalars scalars_;
  matmul::Layout a_ = layout_of(c_, Part::a);
  matmul::Layout b_ = layout_of(c_, Part::b);
  matmul::Layout d_ = layout_of(c_, Part::d);
};

class Products final : public gpu::OnGpu<matmul::Backend> {
 public:
  using OnGpu::OnGpu;

  [[nodiscard]] std::optional<std::string> cannot(const Case& c) const override {
    using matmul::Type;
    if (auto reason = gpu::lacks_names(c)) return reason;
    const matmul::Types& t = c.types;
    if (is_small(t.a) || t.a != t.b || t.c != t.out || t.out == Type::i8 ||
        (t.out != t.sum && t.out != t.a))
      return "GemmEx has no product of these formats";
    if (c.has_epilogue() || c.amax) return "GemmEx has no epilogue";
    if (c.row_major) return "the runtime's interface has only column-major matrices";
    if (c.broadcast || (!c.in_place && c.beta != 0)) return "the routine's output is its C";
    if (c.workspace == matmul::Workspace::none) return "GemmEx needs some workspace";
    return own_limit(c);
  }

  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return gpu().allocate(bytes, gpu::Fit::loose);
  }

  std::unique_ptr<matmul::Plan> plan(const Case& c, const matmul::Addresses& /*at*/) override {
    gpu().bind();
    if (!handle_) handle_ = make_handle();
    return std::make_unique<GemmExPlan>(handle_.get(), c,
                                        workspace_.spoilt(gpu(), gpu::ample_workspace(c)));
  }

 private:
  SharedHandle handle_;
  gpu::AmpleWorkspace workspace_;
};

}  // namespace

std::unique_ptr<mathcts::Backend> open_products(const std::string& device) {
  return std::make_unique<Products>(device);
}

std::shared_ptr<const repro::Caller> products_caller(const Description& about) {
  const std::string_view prefix = BLAS_PREFIX;
  return gpu::products_caller(about, {.vendor = std::string(prefix.substr(0, prefix.find("blas"))),
                                      .over_cuda = over_cuda,
                                      .is_promised = is_promised,
                                      .least_workspace = least_workspace});
}

}  // namespace mathcts::cublas
