// AMD's hipSOLVER, through its hipsolverDn interface, with the batched LU and QR of hipBLAS.
#include <fmt/format.h>

#include "mathcts/library_set.hpp"
#include "session.hpp"

namespace mathcts::solver {
namespace {

class HipsolverAdapter final : public Adapter {
 public:
  /// The library cannot be asked for its version.
  std::vector<Description> discover() override {
    std::vector<Description> found = gpu::discover_gpus();
    for (Description& about : found) {
      about.version = fmt::format("{}.{}.{}", hipsolverVersionMajor, hipsolverVersionMinor,
                                  hipsolverVersionPatch);
      about.version_text = fmt::format("hipSOLVER {}, by its header", about.version);
      about.libraries.insert(about.libraries.begin(),
                             file_of(reinterpret_cast<const void*>(&hipsolverDnSgetrf)));
      about.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
      about.provisional = true;
    }
    return found;
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return open_solvers(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return solvers_caller(about, "hip");
  }
};

}  // namespace
}  // namespace mathcts::solver

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::solver::HipsolverAdapter>().release();
}
