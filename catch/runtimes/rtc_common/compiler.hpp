// A toolkit's compiler at run time. Each of nvrtc and hiprtc defines what is declared here.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "mathcts/math/case.hpp"
#include "routine.hpp"

namespace mathcts::rtc {

/// Queues the kernel `evaluate`, in so many blocks of `block_size` threads, on a stream.
using Loaded = std::function<void(const routines::Launch&, unsigned blocks, void* stream)>;

inline constexpr unsigned block_size = 256;

/// What makes the compiler give that form.
std::vector<std::string> options_for(math::Form form);

/// What turns off its cache, by which one case could spoil another.
std::vector<std::string> without_cache();

/// What every compilation has. `headers` is true if its source includes any.
std::vector<std::string> common_options(const std::string& architecture, bool headers);

/// Compiles for the bound device. Throws VendorError, with the log, if the compiler refuses.
Loaded compile(const std::string& source, const std::vector<std::string>& options);

}  // namespace mathcts::rtc
