#pragma once

#include <string>
#include <string_view>

#include "fft_api.hpp"
#include "vocabulary.hpp"

namespace mathcts::cufft {

inline std::string status_name(Result status) {
  const auto number = static_cast<std::size_t>(status);
  return number < status_words.size() ? CONSTANT_PREFIX + std::string(status_words.at(number))
                                      : "status " + std::to_string(number);
}

inline void check(Result status, std::string_view call) {
  if (status != FFT_CONSTANT(SUCCESS)) {
    throw BadStatus(std::string(call), status_name(status));
  }
}

}  // namespace mathcts::cufft
