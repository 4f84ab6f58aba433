#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "blas_api.hpp"
#include "mathcts/errors.hpp"

namespace mathcts::cublas {

using Handle = BLAS(Handle_t);
using Status = BLAS(Status_t);
using SharedHandle = std::shared_ptr<std::remove_pointer_t<Handle>>;

inline void check(Status status, std::string_view call) {
  if (status != BLAS_CONSTANT(STATUS_SUCCESS))
    throw BadStatus(std::string(call), status_name(status));
}

/// On the bound device.
inline SharedHandle make_handle() {
  Handle made = nullptr;
  check(BLAS(Create)(&made), BLAS_PREFIX "Create");
  return {made, [](Handle old) { BLAS(Destroy)(old); }};
}

}  // namespace mathcts::cublas
