#include "calls.hpp"

#include <clblast.h>

namespace mathcts::opencl {
namespace {

using blas::Case;
using clblast::StatusCode;

std::string status_name(StatusCode status) {
  using enum StatusCode;
  static const std::map<StatusCode, const char*> all{
      {kSuccess, ""},
      {kInvalidDimension, "kInvalidDimension"},
      {kInvalidLeadDimA, "kInvalidLeadDimA"},
      {kInvalidLeadDimB, "kInvalidLeadDimB"},
      {kInvalidLeadDimC, "kInvalidLeadDimC"},
      {kInvalidIncrementX, "kInvalidIncrementX"},
      {kInvalidIncrementY, "kInvalidIncrementY"},
      {kInsufficientMemoryA, "kInsufficientMemoryA"},
      {kInsufficientMemoryB, "kInsufficientMemoryB"},
      {kInsufficientMemoryC, "kInsufficientMemoryC"},
      {kInsufficientMemoryX, "kInsufficientMemoryX"},
      {kInsufficientMemoryY, "kInsufficientMemoryY"},
      {kInsufficientMemoryScalar, "kInsufficientMemoryScalar"}};
  const auto found = all.find(status);
  return found == all.end() ? std::to_string(static_cast<int>(status)) : found->second;
}

/// An operand in CLBlast's terms.
struct Part {
  cl_mem buffer = nullptr;
  std::size_t offset = 0;
  std::size_t step = 0;
  std::size_t stride = 0;
  std::vector<std::size_t> offsets;
};

clblast::Transpose transpose_of(blas::Op op) {
  using enum clblast::Transpose;
  return std::array{kNo, kYes, kConjugate}.at(static_cast<std::size_t>(op));
}

std::size_t size_of(std::int64_t value) { return static_cast<std::size_t>(value); }

/// A call in CLBlast's terms.
template <class T>
struct Arguments {
  const blas::Call& call;
  const Part &p, &q, &r;
  cl_command_queue* queue;
  const Case& c = call.c;
  std::size_t m = size_of(c.m), n = size_of(c.n), k = size_of(c.k), batch = size_of(c.batch);
  T alpha = bits_of(c.alpha, c.type).template as<T>();
  T beta = bits_of(c.beta, c.type).template as<T>();
  std::vector<T> alphas = call.scalars<T>(&Case::alpha_of);
  std::vector<T> betas = call.scalars<T>(&Case::beta_of);
  clblast::Layout order = c.row_major ? clblast::Layout::kRowMajor : clblast::Layout::kColMajor;
  clblast::Transpose op_a = transpose_of(c.op_a), op_b = transpose_of(c.op_b);
  clblast::Side side = c.right ? clblast::Side::kRight : clblast::Side::kLeft;
  clblast::Triangle uplo = c.upper ? clblast::Triangle::kUpper : clblast::Triangle::kLower;
  clblast::Diagonal diag = c.unit ? clblast::Diagonal::kUnit : clblast::Diagonal::kNonUnit;
};

template <class T, auto function>
StatusCode pair(const Arguments<T>& v) {
  return function(v.n, v.p.buffer, v.p.offset, v.p.step, v.q.buffer, v.q.offset, v.q.step, v.queue,
                  nullptr);
}

template <class T, auto function>
StatusCode dot(const Arguments<T>& v) {
  return function(v.n, v.r.buffer, v.r.offset, v.p.buffer, v.p.offset, v.p.step, v.q.buffer,
                  v.q.offset, v.q.step, v.queue, nullptr);
}

template <class T, auto function>
StatusCode reduce(const Arguments<T>& v) {
  return function(v.n, v.q.buffer, v.q.offset, v.p.buffer, v.p.offset, v.p.step, v.queue, nullptr);
}

template <class T>
struct Binding {
  const char* route;
  StatusCode (*call)(const Arguments<T>&);
};

template <class T>
std::map<std::string_view, Binding<T>> make_bindings() {
  using namespace clblast;
  using V = const Arguments<T>&;
  std::map<std::string_view, Binding<T>> all{
      // clang-format off
      {"swap", {"Swap", pair<T, Swap<T>>}},
      {"copy", {"Copy", pair<T, Copy<T>>}},
      {"nrm2", {"Nrm2", reduce<T, Nrm2<T>>}},
      {"asum", {"Asum", reduce<T, Asum<T>>}},
      {"iamax", {"Amax", reduce<T, Amax<T>>}},
      {"iamin", {"Amin", reduce<T, Amin<T>>}},
      {"scal", {"Scal", [](V v) {
        return Scal(v.n, v.alpha, v.p.buffer, v.p.offset, v.p.step, v.queue); }}},
      {"axpy", {"Axpy", [](V v) {
        return Axpy(v.n, v.alpha, v.p.buffer, v.p.offset, v.p.step, v.q.buffer, v.q.offset,
          v.q.step, v.queue); }}},
      {"gemv", {"Gemv", [](V v) {
        return Gemv(v.order, v.op_a, v.m, v.n, v.alpha, v.p.buffer, v.p.offset, v.p.step,
          v.q.buffer, v.q.offset, v.q.step, v.beta, v.r.buffer, v.r.offset, v.r.step, v.queue); }}},
      {"gemm", {"Gemm", [](V v) {
        return Gemm(v.order, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha, v.p.buffer, v.p.offset,
          v.p.step, v.q.buffer, v.q.offset, v.q.step, v.beta, v.r.buffer, v.r.offset, v.r.step,
          v.queue); }}},
      {"syrk", {"Syrk", [](V v) {
        return Syrk(v.order, v.uplo, v.op_a, v.n, v.k, v.alpha, v.p.buffer, v.p.offset, v.p.step,
          v.beta, v.q.buffer, v.q.offset, v.q.step, v.queue); }}},
      {"axpy-batched", {"AxpyBatched", [](V v) {
        return AxpyBatched(v.n, v.alphas.data(), v.p.buffer, v.p.offsets.data(), v.p.step,
          v.q.buffer, v.q.offsets.data(), v.q.step, v.batch, v.queue); }}},
      {"gemm-batched", {"GemmBatched", [](V v) {
        return GemmBatched(v.order, v.op_a, v.op_b, v.m, v.n, v.k, v.alphas.data(), v.p.buffer,
          v.p.offsets.data(), v.p.step, v.q.buffer, v.q.offsets.data(), v.q.step, v.betas.data(),
          v.r.buffer, v.r.offsets.data(), v.r.step, v.batch, v.queue); }}},
      {"gemm-strided", {"GemmStridedBatched", [](V v) {
        return GemmStridedBatched(v.order, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha, v.p.buffer,
          v.p.offset, v.p.step, v.p.stride, v.q.buffer, v.q.offset, v.q.step, v.q.stride, v.beta,
          v.r.buffer, v.r.offset, v.r.step, v.r.stride, v.batch, v.queue); }}},
      // clang-format on
  };
  if constexpr (std::is_class_v<T>) {
    all["dotu"] = {"Dotu", dot<T, Dotu<T>>};
    all["dotc"] = {"Dotc", dot<T, Dotc<T>>};
  } else {
    all["dot"] = {"Dot", dot<T, Dot<T>>};
  }
  if constexpr (!std::is_integral_v<T>) {
    all["trsm"] = {"Trsm", [](V v) {
                     return Trsm(v.order, v.side, v.uplo, v.op_a, v.diag, v.m, v.n, v.alpha,
                                 v.p.buffer, v.p.offset, v.p.step, v.q.buffer, v.q.offset, v.q.step,
                                 v.queue);
                   }};
  }
  return all;
}

template <class T>
const auto bindings = make_bindings<T>();

template <class T>
blas::Reply call_as(const blas::Call& call, const std::array<Part, 3>& parts,
                    cl_command_queue* queue) {
  const auto found = bindings<T>.find(call.c.about().name());
  if (found == bindings<T>.end()) throw Unsupported("CLBlast has no such routine in this type");
  return {found->second.route,
          status_name(found->second.call({call, parts[0], parts[1], parts[2], queue}))};
}

}  // namespace

bool clblast_binds(std::string_view routine) {
  return bindings<float>.contains(routine) || bindings<std::complex<float>>.contains(routine);
}

blas::Reply call_clblast(const blas::Call& call, const std::array<Buffer, 3>& buffers,
                         cl_command_queue queue) {
  std::array<Part, 3> parts;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const blas::Operand& o = call.operands.at(i);
    parts.at(i) = {buffers.at(i).get(),
                   static_cast<std::size_t>(o.start()),
                   static_cast<std::size_t>(o.step),
                   static_cast<std::size_t>(o.stride),
                   {o.starts.begin(), o.starts.end()}};
  }
  constexpr std::array by_type{call_as<cl_half>, call_as<float>, call_as<double>,
                               call_as<std::complex<float>>, call_as<std::complex<double>>};
  return by_type.at(static_cast<std::size_t>(call.c.type))(call, parts, &queue);
}

}  // namespace mathcts::opencl
