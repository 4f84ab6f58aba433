// The worker's half of `mathcts repro`.
#pragma once

#include "core/json.hpp"

namespace mathcts {

/// Answers the request "repro", which serving.cpp describes.
Json write_reproducer(Adapter& adapter, const Json& request);

}  // namespace mathcts
