#pragma once

#include <memory>

#include "mathcts/edge.hpp"

namespace mathcts::gpu {

/// So many bytes on the bound device, with addresses that are not mapped just before or after them.
/// Throws Unsupported if the device's virtual memory cannot do that.
std::shared_ptr<void> fenced_memory(int device, Edge edge, std::size_t bytes);

}  // namespace mathcts::gpu
