#pragma once

#include <cstdint>
#include <span>

#include "gpu.hpp"

namespace mathcts::gpu {

/// Brings a sweep's results to pinned memory, and waits for them. The copy is most of a sweep's
/// time, and over most of the range a function is a constant or its own argument. Such results come
/// back as their first word and their step, and the host writes them out, to be judged like any.
/// The device's array has room for four more words.
void copy_sweep(const Stream& stream, std::span<std::uint32_t> host, std::uint32_t* device);

}  // namespace mathcts::gpu
