// What cuBLAS and hipBLAS share, whose calls differ only in their prefix. Each adapter has a
// blas_api.hpp that gives it, and defines own_bindings for the calls that differ.
#pragma once

#include <concepts>
#include <map>

#include "handle.hpp"
#include "mathcts/blas/backend.hpp"
#include "on_gpu.hpp"

namespace mathcts::cublas {

/// Becomes a pointer to any type, so that one line serves a routine's four types.
struct Any {
  const void* address = nullptr;

  template <class T>
  operator T*() const {
    return static_cast<T*>(const_cast<void*>(address));
  }
};

/// The same for an integer, so that the line serves both widths.
struct Integer {
  std::int64_t value = 0;

  template <std::integral T>
  operator T() const {
    return static_cast<T>(value);
  }
};

/// A call in the vendor's terms. For listed batches, an operand is its table of pointers.
struct Arguments {
  const blas::Case& c;
  Handle handle;
  Integer m, n, k, kl, ku, batch;
  BLAS(Operation_t) op_a, op_b;
  BLAS(SideMode_t) side;
  BLAS(FillMode_t) uplo;
  BLAS(DiagType_t) diag;
  Any alpha, beta;  ///< Or a rotation's c and s.
  Any p, q, r;
  Integer sp, sq, sr;
  std::array<long long, 3> strides;
  float single_alpha = static_cast<float>(c.alpha.real());

  /// An element of the first operand.
  [[nodiscard]] Any number(std::size_t index) const {
    return {static_cast<const std::byte*>(p.address) +
            (index * bytes_of(precision_of(c.type)) * width_of(c.type))};
  }
};

blas::Reply reply(const char* route, Status status);

/// Calls one function on the handle of `v`, and keeps its name. CALL takes its twin with 64-bit
/// integers if the case asks for that.
#define CALL_ONE(name, ...) reply(BLAS_PREFIX #name, BLAS(name)(v.handle, __VA_ARGS__))
#if BLAS_HAS_INT64
#define CALL(name, ...) (v.c.int64 ? CALL_ONE(name##_64, __VA_ARGS__) : CALL_ONE(name, __VA_ARGS__))
#else
#define CALL CALL_ONE
#endif

/// A binding to one function, and to the one of two or of four that has the case's type.
#define BIND(name, ...) [](const Arguments& v) { return CALL(name, __VA_ARGS__); }
#define BY_PRECISION(call, single, twice, ...) \
  (precision_of(v.c.type) == Precision::f32 ? call(single, __VA_ARGS__) : call(twice, __VA_ARGS__))
#define BIND_PAIR(single, twice, ...) \
  [](const Arguments& v) { return BY_PRECISION(CALL, single, twice, __VA_ARGS__); }
#define BIND_FOUR(call, s, d, x, z, ...)                                 \
  [](const Arguments& v) {                                               \
    return is_complex(v.c.type) ? BY_PRECISION(call, x, z, __VA_ARGS__)  \
                                : BY_PRECISION(call, s, d, __VA_ARGS__); \
  }

// The same where the names differ only in the type's letter.
#define BIND_REAL(name, ...) BIND_PAIR(S##name, D##name, __VA_ARGS__)
#define BIND_COMPLEX(name, ...) BIND_PAIR(C##name, Z##name, __VA_ARGS__)
#define BIND_ALL(name, ...) BIND_FOUR(CALL, S##name, D##name, C##name, Z##name, __VA_ARGS__)

// Each operand with its step, and with its stride too.
#define FIRST v.p, v.sp
#define SECOND v.q, v.sq
#define THIRD v.r, v.sr
#define FIRSTS FIRST, v.strides[0]
#define SECONDS SECOND, v.strides[1]
#define THIRDS THIRD, v.strides[2]

// The arguments that the routines of level 3 start with.
#define OF_GEMM v.op_a, v.op_b, v.m, v.n, v.k, v.alpha
#define OF_SYMM v.side, v.uplo, v.m, v.n, v.alpha
#define OF_SYRK v.uplo, v.op_a, v.n, v.k, v.alpha
#define OF_TRSM v.side, v.uplo, v.op_a, v.diag, v.m, v.n, v.alpha

using Binding = blas::Reply (*)(const Arguments&);

/// By routine.
struct Bindings {
  std::map<std::string_view, Binding> usual{};  ///< In f32, f64, c32 and c64.
  std::map<std::string_view, Binding> half{};

  /// Null if there is none.
  [[nodiscard]] Binding find(const blas::Case& c) const {
    const auto& table = c.type == blas::Type::f16 ? half : usual;
    const auto found = table.find(c.about().name());
    return found == table.end() ? nullptr : found->second;
  }
};

const Bindings& common_bindings();
const Bindings& own_bindings();

std::unique_ptr<mathcts::Backend> open_blas(const std::string& device);
std::shared_ptr<const repro::Caller> blas_caller(const Description& about);

}  // namespace mathcts::cublas
