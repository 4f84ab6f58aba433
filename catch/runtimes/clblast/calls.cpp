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
  std::size_t m = size_of(c.m), n = size_of(c.n), k = size_of(c.k), kl = size_of(c.kl),
              ku = size_of(c.ku), batch = size_of(c.batch);
  T alpha = bits_of(c.alpha, c.type).template as<T>();
  T beta = bits_of(c.beta, c.type).template as<T>();
  decltype(std::real(T{})) real_alpha = static_cast<decltype(real_alpha)>(c.alpha.real());
  decltype(real_alpha) real_beta = static_cast<decltype(real_alpha)>(c.beta.real());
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
using Table = std::map<std::string_view, Binding<T>>;

#define FIRST v.p.buffer, v.p.offset, v.p.step
#define SECOND v.q.buffer, v.q.offset, v.q.step
#define THIRD v.r.buffer, v.r.offset, v.r.step

/// It declares the rotations, tbsv and tpsv, and implements none of them.
template <class T>
Table<T> in_every_type() {
  using namespace clblast;
  using V = const Arguments<T>&;
  return {
      // clang-format off
      {"swap", {"Swap", pair<T, Swap<T>>}},
      {"copy", {"Copy", pair<T, Copy<T>>}},
      {"nrm2", {"Nrm2", reduce<T, Nrm2<T>>}},
      {"asum", {"Asum", reduce<T, Asum<T>>}},
      {"iamax", {"Amax", reduce<T, Amax<T>>}},
      {"iamin", {"Amin", reduce<T, Amin<T>>}},
      {"scal", {"Scal", [](V v) { return Scal(v.n, v.alpha, FIRST, v.queue); }}},
      {"axpy", {"Axpy", [](V v) { return Axpy(v.n, v.alpha, FIRST, SECOND, v.queue); }}},
      {"gemv", {"Gemv", [](V v) { return Gemv(v.order, v.op_a, v.m, v.n, v.alpha, FIRST, SECOND,
        v.beta, THIRD, v.queue); }}},
      {"gbmv", {"Gbmv", [](V v) { return Gbmv(v.order, v.op_a, v.m, v.n, v.kl, v.ku, v.alpha, FIRST,
        SECOND, v.beta, THIRD, v.queue); }}},
      {"trmv", {"Trmv", [](V v) { return Trmv<T>(v.order, v.uplo, v.op_a, v.diag, v.n, FIRST,
        SECOND, v.queue); }}},
      {"tbmv", {"Tbmv", [](V v) { return Tbmv<T>(v.order, v.uplo, v.op_a, v.diag, v.n, v.kl, FIRST,
        SECOND, v.queue); }}},
      {"tpmv", {"Tpmv", [](V v) { return Tpmv<T>(v.order, v.uplo, v.op_a, v.diag, v.n, v.p.buffer,
        v.p.offset, SECOND, v.queue); }}},
      {"gemm", {"Gemm", [](V v) { return Gemm(v.order, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha,
        FIRST, SECOND, v.beta, THIRD, v.queue); }}},
      {"symm", {"Symm", [](V v) { return Symm(v.order, v.side, v.uplo, v.m, v.n, v.alpha, FIRST,
        SECOND, v.beta, THIRD, v.queue); }}},
      {"syrk", {"Syrk", [](V v) { return Syrk(v.order, v.uplo, v.op_a, v.n, v.k, v.alpha, FIRST,
        v.beta, SECOND, v.queue); }}},
      {"syr2k", {"Syr2k", [](V v) { return Syr2k(v.order, v.uplo, v.op_a, v.n, v.k, v.alpha, FIRST,
        SECOND, v.beta, THIRD, v.queue); }}},
      {"trmm", {"Trmm", [](V v) { return Trmm(v.order, v.side, v.uplo, v.op_a, v.diag, v.m, v.n,
        v.alpha, FIRST, SECOND, v.queue); }}},
      {"axpy-batched", {"AxpyBatched", [](V v) {
        return AxpyBatched(v.n, v.alphas.data(), v.p.buffer, v.p.offsets.data(), v.p.step,
          v.q.buffer, v.q.offsets.data(), v.q.step, v.batch, v.queue); }}},
      {"gemm-batched", {"GemmBatched", [](V v) {
        return GemmBatched(v.order, v.op_a, v.op_b, v.m, v.n, v.k, v.alphas.data(), v.p.buffer,
          v.p.offsets.data(), v.p.step, v.q.buffer, v.q.offsets.data(), v.q.step, v.betas.data(),
          v.r.buffer, v.r.offsets.data(), v.r.step, v.batch, v.queue); }}},
      {"gemm-strided", {"GemmStridedBatched", [](V v) {
        return GemmStridedBatched(v.order, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha, FIRST,
          v.p.stride, SECOND, v.q.stride, v.beta, THIRD, v.r.stride, v.batch, v.queue); }}},
      // clang-format on
  };
}

template <class T>
Table<T> in_real_types() {
  using namespace clblast;
  using V = const Arguments<T>&;
  return {
      // clang-format off
      {"dot", {"Dot", dot<T, Dot<T>>}},
      {"ger", {"Ger", [](V v) { return Ger(v.order, v.m, v.n, v.alpha, FIRST, SECOND, THIRD,
        v.queue); }}},
      {"symv", {"Symv", [](V v) { return Symv(v.order, v.uplo, v.n, v.alpha, FIRST, SECOND, v.beta,
        THIRD, v.queue); }}},
      {"sbmv", {"Sbmv", [](V v) { return Sbmv(v.order, v.uplo, v.n, v.kl, v.alpha, FIRST, SECOND,
        v.beta, THIRD, v.queue); }}},
      {"spmv", {"Spmv", [](V v) { return Spmv(v.order, v.uplo, v.n, v.alpha, v.p.buffer, v.p.offset,
        SECOND, v.beta, THIRD, v.queue); }}},
      {"syr", {"Syr", [](V v) { return Syr(v.order, v.uplo, v.n, v.alpha, FIRST, SECOND, v.queue);
        }}},
      {"spr", {"Spr", [](V v) { return Spr(v.order, v.uplo, v.n, v.alpha, FIRST, v.q.buffer,
        v.q.offset, v.queue); }}},
      {"syr2", {"Syr2", [](V v) { return Syr2(v.order, v.uplo, v.n, v.alpha, FIRST, SECOND, THIRD,
        v.queue); }}},
      {"spr2", {"Spr2", [](V v) { return Spr2(v.order, v.uplo, v.n, v.alpha, FIRST, SECOND,
        v.r.buffer, v.r.offset, v.queue); }}},
      // clang-format on
  };
}

template <class T>
Table<T> in_complex_types() {
  using namespace clblast;
  using V = const Arguments<T>&;
  return {
      // clang-format off
      {"dotu", {"Dotu", dot<T, Dotu<T>>}},
      {"dotc", {"Dotc", dot<T, Dotc<T>>}},
      {"geru", {"Geru", [](V v) { return Geru(v.order, v.m, v.n, v.alpha, FIRST, SECOND, THIRD,
        v.queue); }}},
      {"gerc", {"Gerc", [](V v) { return Gerc(v.order, v.m, v.n, v.alpha, FIRST, SECOND, THIRD,
        v.queue); }}},
      {"hemv", {"Hemv", [](V v) { return Hemv(v.order, v.uplo, v.n, v.alpha, FIRST, SECOND, v.beta,
        THIRD, v.queue); }}},
      {"hbmv", {"Hbmv", [](V v) { return Hbmv(v.order, v.uplo, v.n, v.kl, v.alpha, FIRST, SECOND,
        v.beta, THIRD, v.queue); }}},
      {"hpmv", {"Hpmv", [](V v) { return Hpmv(v.order, v.uplo, v.n, v.alpha, v.p.buffer, v.p.offset,
        SECOND, v.beta, THIRD, v.queue); }}},
      {"her", {"Her", [](V v) { return Her(v.order, v.uplo, v.n, v.real_alpha, FIRST, SECOND,
        v.queue); }}},
      {"hpr", {"Hpr", [](V v) { return Hpr(v.order, v.uplo, v.n, v.real_alpha, FIRST, v.q.buffer,
        v.q.offset, v.queue); }}},
      {"her2", {"Her2", [](V v) { return Her2(v.order, v.uplo, v.n, v.alpha, FIRST, SECOND, THIRD,
        v.queue); }}},
      {"hpr2", {"Hpr2", [](V v) { return Hpr2(v.order, v.uplo, v.n, v.alpha, FIRST, SECOND,
        v.r.buffer, v.r.offset, v.queue); }}},
      {"hemm", {"Hemm", [](V v) { return Hemm(v.order, v.side, v.uplo, v.m, v.n, v.alpha, FIRST,
        SECOND, v.beta, THIRD, v.queue); }}},
      {"herk", {"Herk", [](V v) { return Herk(v.order, v.uplo, v.op_a, v.n, v.k, v.real_alpha,
        FIRST, v.real_beta, SECOND, v.queue); }}},
      {"her2k", {"Her2k", [](V v) { return Her2k(v.order, v.uplo, v.op_a, v.n, v.k, v.alpha, FIRST,
        SECOND, v.real_beta, THIRD, v.queue); }}},
      // clang-format on
  };
}

template <class T>
Table<T> solves() {
  using namespace clblast;
  using V = const Arguments<T>&;
  return {
      // clang-format off
      {"trsv", {"Trsv", [](V v) { return Trsv<T>(v.order, v.uplo, v.op_a, v.diag, v.n, FIRST,
        SECOND, v.queue); }}},
      {"trsm", {"Trsm", [](V v) { return Trsm(v.order, v.side, v.uplo, v.op_a, v.diag, v.m, v.n,
        v.alpha, FIRST, SECOND, v.queue); }}},
      // clang-format on
  };
}

template <class T>
Table<T> make_bindings() {
  Table<T> all = in_every_type<T>();
  if constexpr (std::is_class_v<T>) {
    all.merge(in_complex_types<T>());
  } else {
    all.merge(in_real_types<T>());
  }
  if constexpr (!std::is_integral_v<T>) all.merge(solves<T>());
  return all;
}

template <class T>
const auto bindings = make_bindings<T>();

template <class T>
const Binding<T>& binding_of(const Case& c) {
  const auto found = bindings<T>.find(c.about().name());
  if (found == bindings<T>.end()) throw Unsupported("CLBlast has no such routine in this type");
  return found->second;
}

template <class T>
blas::Reply call_as(const blas::Call& call, const std::array<Part, 3>& parts,
                    cl_command_queue* queue) {
  const Binding<T>& binding = binding_of<T>(call.c);
  return {binding.route, status_name(binding.call({call, parts[0], parts[1], parts[2], queue}))};
}

}  // namespace

bool clblast_binds(std::string_view routine) {
  return bindings<float>.contains(routine) || bindings<std::complex<float>>.contains(routine);
}

std::string clblast_route(const Case& c) {
  if (is_complex(c.type)) return binding_of<std::complex<float>>(c).route;
  return c.type == blas::Type::f16 ? binding_of<cl_half>(c).route : binding_of<float>(c).route;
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
