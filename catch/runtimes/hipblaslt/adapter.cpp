// AMD's hipBLASLt, through its own API. An algorithm's name is the index of its solution.
#include <fmt/format.h>

#include <hipblaslt/hipblaslt-ext.hpp>

#include "mathcts/library_set.hpp"
#include "mathcts/text.hpp"
#include "plan.hpp"

namespace mathcts::lt {
namespace {

using matmul::Algorithm;
using matmul::Case;
using matmul::Part;

class HipPlan final : public Plan {
 public:
  using Plan::Plan;

  /// It has no families, and each solution has its own split of k.
  std::vector<Algorithm> accepted(Random random) override {
    const matmul::Choice& choice = c_.algorithms;
    const matmul::Types& t = c_.types;
    const auto op = [](bool transposed) { return transposed ? HIPBLAS_OP_T : HIPBLAS_OP_N; };
    std::vector<Suggestion> known;
    check(hipblaslt_ext::getAllAlgos(shared_handle(), hipblaslt_ext::GemmType::HIPBLASLT_GEMM,
                                     op(c_.trans_a), op(c_.trans_b), gpu::type_of(t.a),
                                     gpu::type_of(t.b), gpu::type_of(t.c), gpu::type_of(t.out),
                                     gpu::computing_of(c_), known),
          "hipblaslt_ext::getAllAlgos");
    for (auto i = std::ssize(known) - 1; i > 0; --i)
      std::swap(known[i], known[random.between(0, i)]);
    std::vector<Algorithm> all;
    for (std::int64_t i = choice.part - 1; i < std::ssize(known); i += choice.parts) {
      if (choice.count != matmul::Choice::every && std::ssize(all) >= families * choice.count)
        break;
      if (auto one = checked(known[i])) all.push_back(std::move(*one));
    }
    return all;
  }

  Algorithm named(const std::string& name) override {
    std::vector<int> indices{parse_number<int>(name).value_or(-1)};
    std::vector<Suggestion> found;
    if (indices.front() >= 0 &&
        hipblaslt_ext::getAlgosFromIndex(shared_handle(), indices, found) ==
            HIPBLAS_STATUS_SUCCESS &&
        !found.empty()) {
      if (auto one = checked(found.front())) return std::move(*one);
    }
    throw Unsupported("the runtime does not accept that algorithm for this problem");
  }

 private:
  /// A sample has as many as that of a library with so many.
  static constexpr std::int64_t families = 8;

  [[nodiscard]] Algorithm describe(Suggestion suggestion) const override {
    const int index = hipblaslt_ext::getIndexFromAlgo(suggestion.algo);
    return {std::to_string(index), index, suggestion.workspaceSize, suggestion.algo};
  }

  [[nodiscard]] std::optional<Algorithm> checked(Suggestion one) const {
    const Status status = hipblaslt_ext::matmulIsAlgoSupported(
        shared_handle(), description_.get(), scalars_.of(Part::alpha, at_), layout(Part::a),
        layout(Part::b), scalars_.of(Part::beta, at_), layout(Part::c), layout(Part::d), one.algo,
        one.workspaceSize);
    if (status != HIPBLAS_STATUS_SUCCESS || one.workspaceSize > most_workspace_)
      return std::nullopt;
    return describe(one);
  }
};

class HipProducts final : public Products<HipPlan> {
 public:
  using Products::Products;

  /// By its API reference, and where that is silent by its source. What else a GPU lacks, the
  /// heuristic tells.
  [[nodiscard]] std::optional<std::string> cannot(const Case& c) const override {
    using matmul::Scaling;
    using matmul::Type;
    if (auto reason = gpu::lacks_names(c)) return reason;
    const matmul::Types& t = c.types;
    if (t.c != t.out || t.sum == Type::f16 || (t.a == Type::i8 && t.out != Type::i32) ||
        (!is_small(t.a) && t.out != t.sum && t.out != t.a))
      return "the runtime has no product of these formats";
    if (c.row_major) return "its products take no notice of a matrix's order";
    if (c.device_scalars) return "it takes an alpha on the device for a vector";
    if (c.auxiliary == matmul::Auxiliary::mask) return "its auxiliary output holds values";
    if (c.algorithms.splits > 1) return "each of its algorithms has its own split of k";
    if (c.scaling == Scaling::tensor && c.beta != 0 && !is_small(t.c))
      return "only a small C has a scale";
    if (c.scaling > Scaling::row && c.scaling != Scaling::run32)
      return "it does not have such scales yet";
    if (bits_of(t.a) < 8 && c.scaling != Scaling::run32)
      return "such formats go with scales for runs of 32";
    if (c.scaling == Scaling::run32 &&
        (c.m % 16 != 0 || c.n % 16 != 0 || c.k % 128 != 0 || !c.trans_a || c.trans_b ||
         c.has_epilogue() || c.amax || is_small(t.out) ||
         c.storage[Part::a].pad + c.storage[Part::b].pad > 0))
      return "such scales need a packed, bare product with trans=tn, and m, n and k that are "
             "multiples of 16, 16 and 128";
    return std::nullopt;
  }
};

class HipblasLtAdapter final : public Adapter {
 public:
  /// The library gives its version only to a handle, which needs a context.
  std::vector<Description> discover() override {
    std::vector<Description> found = gpu::discover_gpus();
    for (Description& about : found) {
      about.version = fmt::format("{}.{}.{}", HIPBLASLT_VERSION_MAJOR, HIPBLASLT_VERSION_MINOR,
                                  HIPBLASLT_VERSION_PATCH);
      about.version_text = fmt::format("hipBLASLt {}, by its header", about.version);
      about.libraries.insert(about.libraries.begin(),
                             file_of(reinterpret_cast<const void*>(&hipblasLtMatmul)));
      about.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
      about.provisional = true;
    }
    return found;
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return std::make_unique<HipProducts>(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return gpu::products_caller(about, {.vendor = "hip", .lt = true});
  }
};

}  // namespace
}  // namespace mathcts::lt

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::lt::HipblasLtAdapter>().release();
}
