#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "mathcts/adapter.hpp"

namespace mathcts {

/// Throws Absent if the vendor's library, which the module links, is not on this machine.
std::unique_ptr<Adapter> load_adapter(const std::string& module,
                                      const std::vector<std::string>& libraries);

}  // namespace mathcts
