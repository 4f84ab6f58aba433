#include "worker/opening.hpp"

#include <dlfcn.h>

#include "core/files.hpp"

namespace mathcts {

std::unique_ptr<Adapter> load_adapter(const std::string& module,
                                      const std::vector<std::string>& libraries) {
  void* handle = dlopen(module.c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle == nullptr) {
    const std::string why = dlerror();
    // A file that the module does not name is one that an installed library needs.
    const std::string missing =
        why.substr(0, why.find(": cannot open shared object file: No such"));
    if (fs::exists(module) && read_file(module).find(missing + '\0') != std::string::npos)
      throw Absent(why);
    throw VendorError(why);
  }
  auto* make = reinterpret_cast<decltype(&mathcts_adapter_v1)>(dlsym(handle, "mathcts_adapter_v1"));
  if (make == nullptr) throw Error(module + " is not an adapter for this version of mathcts");
  return std::unique_ptr<Adapter>(make(libraries));
}

}  // namespace mathcts
