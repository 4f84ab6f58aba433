// A library may define a function that the worker's own libraries have too, such as exp. In a
// linked program its calls to that function reach its own code. After a plain dlopen they would
// not.
#pragma once

#include <link.h>

#include <string>
#include <string_view>

namespace mathcts {

/// As dlopen, with the library's symbols bound as in a program that is linked to it: first to what
/// is preloaded, then to the library and what it depends on.
void* open_as_linked(const std::string& name);

/// The names of its symbols, each with a null after it.
std::string_view string_table(const link_map& library);

}  // namespace mathcts
