// Where an operand meets a page that cannot be read, so that a stray load ends the process.
#pragma once

#include <array>
#include <string_view>

namespace mathcts {

enum class Edge { none, start, end };

constexpr std::array<std::string_view, 3> names(Edge /*tag*/) { return {"none", "start", "end"}; }

}  // namespace mathcts
