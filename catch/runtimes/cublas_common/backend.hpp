// What cuBLAS and hipBLAS share, whose calls differ only in their prefix. Each adapter has a
// blas_api.hpp that gives it, and defines own_bindings for the calls that differ.
#pragma once

#include <map>

#include "blas_api.hpp"
#include "mathcts/blas/backend.hpp"
#include "on_gpu.hpp"

namespace mathcts::cublas {

using Handle = BLAS(Handle_t);
using Status = BLAS(Status_t);

/// Becomes a pointer to any type, so that one line serves a routine's four types.
struct Any {
  const void* address = nullptr;

  template <class T>
  operator T*() const {
    return static_cast<T*>(const_cast<void*>(address));
  }
};

/// A call in the vendor's terms. For listed batches, an operand is its table of pointers.
struct Arguments {
  const blas::Case& c;
  Handle handle;
  int m, n, k, batch;
  BLAS(Operation_t) op_a, op_b;
  BLAS(SideMode_t) side;
  BLAS(FillMode_t) uplo;
  BLAS(DiagType_t) diag;
  Any alpha, beta;
  Any p, q, r;
  int sp, sq, sr;
  std::array<long long, 3> strides;
  float single_alpha = static_cast<float>(c.alpha.real());
};

blas::Reply reply(const char* route, Status status);

/// Calls one function on the handle of `v`, and keeps its name.
#define CALL(name, ...) reply(BLAS_PREFIX #name, BLAS(name)(v.handle, __VA_ARGS__))

/// A binding to one function, and to the one of four that has the case's type.
#define BIND(name, ...) [](const Arguments& v) { return CALL(name, __VA_ARGS__); }
#define BIND_BY_TYPE(s, d, x, z, ...)                            \
  [](const Arguments& v) {                                       \
    return v.c.type == blas::Type::f32   ? CALL(s, __VA_ARGS__)  \
           : v.c.type == blas::Type::f64 ? CALL(d, __VA_ARGS__)  \
           : v.c.type == blas::Type::c32 ? CALL(x, __VA_ARGS__)  \
                                         : CALL(z, __VA_ARGS__); \
  }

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

}  // namespace mathcts::cublas
