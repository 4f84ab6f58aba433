#pragma once

#include <array>
#include <string>
#include <string_view>

#include "fft_api.hpp"

namespace mathcts::cufft {

/// By number, because each toolkit's header lacks some of the names.
inline std::string status_name(Result status) {
  constexpr std::array<std::string_view, 21> words{"SUCCESS",
                                                   "INVALID_PLAN",
                                                   "ALLOC_FAILED",
                                                   "INVALID_TYPE",
                                                   "INVALID_VALUE",
                                                   "INTERNAL_ERROR",
                                                   "EXEC_FAILED",
                                                   "SETUP_FAILED",
                                                   "INVALID_SIZE",
                                                   "UNALIGNED_DATA",
                                                   "INCOMPLETE_PARAMETER_LIST",
                                                   "INVALID_DEVICE",
                                                   "PARSE_ERROR",
                                                   "NO_WORKSPACE",
                                                   "NOT_IMPLEMENTED",
                                                   "LICENSE_ERROR",
                                                   "NOT_SUPPORTED",
                                                   "MISSING_DEPENDENCY",
                                                   "NVRTC_FAILURE",
                                                   "NVJITLINK_FAILURE",
                                                   "NVSHMEM_FAILURE"};
  const auto number = static_cast<std::size_t>(status);
  return number < words.size() ? CONSTANT_PREFIX + std::string(words.at(number))
                               : "status " + std::to_string(number);
}

inline void check(Result status, std::string_view call) {
  if (status != FFT_CONSTANT(SUCCESS)) {
    throw BadStatus(std::string(call), status_name(status));
  }
}

}  // namespace mathcts::cufft
