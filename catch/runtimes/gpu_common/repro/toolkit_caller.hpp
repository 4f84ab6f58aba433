// Writes the calls of a GPU language's functions: in a kernel, on the host, or compiled at run
// time.
#pragma once

#include <functional>

#include "mathcts/math/case.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::gpu {

struct Language {
  std::string name;                  ///< "cuda" or "hip".
  std::vector<std::string> flags{};  ///< With which its kernels were built.

  /// Of a compiler at run time: the options of each compilation in turn. `headers` is true if the
  /// source includes any.
  std::function<std::vector<std::vector<std::string>>(math::Form, const std::string& architecture,
                                                      bool headers)>
      compilations{};
};

/// The adapter must have the rows of rtc_common/rows.hpp.
std::shared_ptr<const repro::Caller> toolkit_caller(std::string_view area, const Language& language,
                                                    const Description& about);

}  // namespace mathcts::gpu
