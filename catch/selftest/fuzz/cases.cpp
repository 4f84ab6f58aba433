// For libFuzzer: any text is either refused with an Error, or gives an id that is its own id.
#include <cstdint>
#include <cstdlib>

#include "core/areas.hpp"
#include "mathcts/errors.hpp"
#include "run/case_list.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<std::string> ids;
  try {
    ids = mathcts::parse_case_list({reinterpret_cast<const char*>(data), size}, "input");
  } catch (const mathcts::Error&) {
    return 0;
  }
  for (const std::string& id : ids) {
    if (mathcts::canonical_id(id) != id) std::abort();
  }
  return 0;
}
