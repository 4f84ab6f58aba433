#include "calls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "mathcts/library_set.hpp"
#include "mathcts/names.hpp"

namespace mathcts::cblas {
namespace {

using blas::Call;
using blas::Case;

/// The arguments as ints, with the values that the BLAS Technical Forum's standard gives its enums.
struct Numbers {
  explicit Numbers(const Call& call, const Case& c)
      : m(static_cast<int>(c.m)),
        n(static_cast<int>(c.n)),
        k(static_cast<int>(c.k)),
        batch(static_cast<int>(c.batch)),
        order(c.row_major ? 101 : 102),
        op_a(c.misuse == blas::Misuse::bad_op ? 99 : 111 + static_cast<int>(c.op_a)),
        op_b(111 + static_cast<int>(c.op_b)),
        side(c.right ? 142 : 141),
        uplo(c.upper ? 121 : 122),
        diag(c.unit ? 132 : 131) {
    for (std::size_t i = 0; i < step.size(); ++i) {
      step.at(i) = static_cast<int>(call.operands.at(i).step);
      stride.at(i) = static_cast<int>(call.operands.at(i).stride);
    }
  }

  int m, n, k, batch, order, op_a, op_b, side, uplo, diag;
  std::array<int, 3> step{};
  std::array<int, 3> stride{};
};

/// T is an element, and Real one of its parts.
template <class T, class Real>
struct Arguments : Numbers {
  explicit Arguments(const Call& from) : Numbers(from, from.c), call(from) {}

  /// A real scalar goes by value, and a complex one by its address.
  [[nodiscard]] auto scalar(std::size_t which) const {
    if constexpr (std::is_same_v<T, Real>) {
      return scalars.at(which);
    } else {
      return &scalars.at(which);
    }
  }
  [[nodiscard]] auto alpha() const { return scalar(0); }
  [[nodiscard]] auto beta() const { return scalar(1); }

  // In a list, with scalars of its own each batch is a group. Otherwise they are all one.
  [[nodiscard]] int groups() const { return call.c.each ? batch : 1; }
  [[nodiscard]] std::vector<int> each(int value) const { return std::vector<int>(groups(), value); }
  [[nodiscard]] std::vector<int> group_sizes() const { return each(call.c.each ? 1 : batch); }
  [[nodiscard]] std::vector<T> each(blas::Scalar (Case::*of)(std::int64_t) const) const {
    std::vector<T> all = call.scalars<T>(of);
    all.resize(groups());
    return all;
  }
  [[nodiscard]] std::vector<void*> list(std::size_t operand) const {
    return call.operands.at(operand).addresses();
  }

  const Call& call;
  std::array<T, 2> scalars{bits_of(call.c.alpha, call.c.type).template as<T>(),
                           bits_of(call.c.beta, call.c.type).template as<T>()};
  void* p = call.operands[0].address();
  void* q = call.operands[1].address();
  void* r = call.operands[2].address();
};

template <class T, class Real>
struct Binding {
  /// {t} is the type's letter, and {r} is that of a complex type's parts.
  std::string_view symbol;
  void (*call)(Symbol, const Arguments<T, Real>&);
  bool standard = true;  ///< Reference BLAS has it.
};

template <class T, class Real>
const auto& bindings() {
  using V = const Arguments<T, Real>&;
  constexpr auto pair = [](Symbol f, V v) { f.call<void>(v.n, v.p, v.step[0], v.q, v.step[1]); };
  constexpr auto complex_dot = [](Symbol f, V v) {
    f.call<void>(v.n, v.p, v.step[0], v.q, v.step[1], v.r);
  };
  constexpr auto reduce = [](Symbol f, V v) {
    *static_cast<Real*>(v.q) = f.call<Real>(v.n, v.p, v.step[0]);
  };
  // Makers differ on whether an index is an int or a size_t. Its low half is the same in both.
  constexpr auto search = [](Symbol f, V v) {
    *static_cast<std::uint32_t*>(v.q) = f.call<std::uint32_t>(v.n, v.p, v.step[0]);
  };
  static const std::map<std::string_view, Binding<T, Real>> all{
      // clang-format off
      {"swap", {"cblas_{t}swap", pair}},
      {"copy", {"cblas_{t}copy", pair}},
      {"scal", {"cblas_{t}scal", [](Symbol f, V v) {
        f.call<void>(v.n, v.alpha(), v.p, v.step[0]); }}},
      {"axpy", {"cblas_{t}axpy", [](Symbol f, V v) {
        f.call<void>(v.n, v.alpha(), v.p, v.step[0], v.q, v.step[1]); }}},
      {"dot", {"cblas_{t}dot", [](Symbol f, V v) {
        *static_cast<Real*>(v.r) = f.call<Real>(v.n, v.p, v.step[0], v.q, v.step[1]); }}},
      {"dotu", {"cblas_{t}dotu_sub", complex_dot}},
      {"dotc", {"cblas_{t}dotc_sub", complex_dot}},
      {"nrm2", {"cblas_{r}{t}nrm2", reduce}},
      {"asum", {"cblas_{r}{t}asum", reduce}},
      {"iamax", {"cblas_i{t}amax", search}},
      {"iamin", {"cblas_i{t}amin", search, false}},
      {"gemv", {"cblas_{t}gemv", [](Symbol f, V v) {
        f.call<void>(v.order, v.op_a, v.m, v.n, v.alpha(), v.p, v.step[0], v.q, v.step[1], v.beta(),
          v.r, v.step[2]); }}},
      {"gemm", {"cblas_{t}gemm", [](Symbol f, V v) {
        f.call<void>(v.order, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha(), v.p, v.step[0], v.q,
          v.step[1], v.beta(), v.r, v.step[2]); }}},
      {"syrk", {"cblas_{t}syrk", [](Symbol f, V v) {
        f.call<void>(v.order, v.uplo, v.op_a, v.n, v.k, v.alpha(), v.p, v.step[0], v.beta(), v.q,
          v.step[1]); }}},
      {"trsm", {"cblas_{t}trsm", [](Symbol f, V v) {
        f.call<void>(v.order, v.side, v.uplo, v.op_a, v.diag, v.m, v.n, v.alpha(), v.p, v.step[0],
          v.q, v.step[1]); }}},
      {"axpy-batched", {"cblas_{t}axpy_batch", [](Symbol f, V v) {
        f.call<void>(v.each(v.n).data(), v.each(&Case::alpha_of).data(), v.list(0).data(),
          v.each(v.step[0]).data(), v.list(1).data(), v.each(v.step[1]).data(), v.groups(),
          v.group_sizes().data()); }, false}},
      {"gemm-batched", {"cblas_{t}gemm_batch", [](Symbol f, V v) {
        f.call<void>(v.order, v.each(v.op_a).data(), v.each(v.op_b).data(), v.each(v.m).data(),
          v.each(v.n).data(), v.each(v.k).data(), v.each(&Case::alpha_of).data(), v.list(0).data(),
          v.each(v.step[0]).data(), v.list(1).data(), v.each(v.step[1]).data(),
          v.each(&Case::beta_of).data(), v.list(2).data(), v.each(v.step[2]).data(), v.groups(),
          v.group_sizes().data()); }, false}},
      {"gemm-strided", {"cblas_{t}gemm_batch_strided", [](Symbol f, V v) {
        f.call<void>(v.order, v.op_a, v.op_b, v.m, v.n, v.k, v.alpha(), v.p, v.step[0], v.stride[0],
          v.q, v.step[1], v.stride[1], v.beta(), v.r, v.step[2], v.stride[2], v.batch); }, false}},
      // clang-format on
  };
  return all;
}

template <class T, class Real>
void invoke_as(Symbol function, const Call& call) {
  bindings<T, Real>().at(call.c.about().name()).call(function, Arguments<T, Real>(call));
}

}  // namespace

bool has_binding(std::string_view routine) { return bindings<float, float>().contains(routine); }

bool is_standard(const Case& c) {
  return c.type != blas::Type::f16 && bindings<float, float>().at(c.about().name()).standard;
}

std::string symbol_of(const Case& c) {
  const auto type = static_cast<std::size_t>(c.type);
  return fmt::format(fmt::runtime(bindings<float, float>().at(c.about().name()).symbol),
                     fmt::arg("t", std::string_view("hsdcz").at(type)),
                     fmt::arg("r", std::array{"", "", "", "s", "d"}.at(type)));
}

void invoke(void* function, const Call& call) {
  // oneMKL, which alone has an f16 call, passes its scalars as 16-bit integers.
  constexpr std::array by_type{invoke_as<std::uint16_t, std::uint16_t>, invoke_as<float, float>,
                               invoke_as<double, double>, invoke_as<std::complex<float>, float>,
                               invoke_as<std::complex<double>, double>};
  by_type.at(static_cast<std::size_t>(call.c.type))({function}, call);
}

}  // namespace mathcts::cblas
