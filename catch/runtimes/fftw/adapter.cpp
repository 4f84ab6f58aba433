// FFTW, and any library that follows its interface. Nothing is linked: every call goes through a
// symbol of a named library.
#include "mathcts/adapter.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <cstring>
#include <string>

#include "api.hpp"
#include "backend.hpp"
#include "cpu_kernels.hpp"
#include "fftw_common/repro/caller.hpp"

namespace mathcts::fftw {
namespace {

constexpr std::array precisions{Precision::f64, Precision::f32};

/// Every planner, and what runs and destroys their plans.
std::vector<std::string> routines_of(const Api& api) {
  std::vector<std::string> all{api.routine("execute").name, api.routine("destroy_plan").name};
  fft::Problem problem;
  for (const auto operation :
       {fft::Operation::c2c, fft::Operation::r2c, fft::Operation::c2r, fft::Operation::r2r}) {
    problem.operation = operation;
    all.push_back(api.execute_on(problem).name);
    for (problem.lengths = {1}; problem.lengths.size() <= 3; problem.lengths.push_back(1)) {
      for (const Planner planner : all_planners) {
        if (planner == Planner::fixed_rank || problem.lengths.size() == 1)
          all.push_back(api.planner(planner, problem).name);
      }
    }
  }
  return all;
}

bool has_a_planner(const LibrarySet& libraries, Precision precision) {
  return std::ranges::any_of(routines_of({libraries, precision}), [&](const std::string& name) {
    return name.find("_plan_") != std::string::npos && libraries.find(name);
  });
}

/// fftw_version is an array of characters. Its size in the symbol table bounds the read.
std::string version_text(const Api& api) {
  const void* address = api.routine("version").address;
  Dl_info info{};
  void* entry = nullptr;
  if (address == nullptr || dladdr1(address, &info, &entry, RTLD_DL_SYMENT) == 0) return {};
  if (entry == nullptr) return {};
  const auto* text = static_cast<const char*>(address);
  return {text, strnlen(text, static_cast<const ElfW(Sym)*>(entry)->st_size)};
}

/// The libraries with a shipped profile make themselves known by a call of their own.
std::map<std::string, std::string> components_of(const LibrarySet& libraries) {
  std::map<std::string, std::string> components;
  if (const std::string mkl = mkl_version(libraries); !mkl.empty()) components["mkl"] = mkl;
  if (const Symbol nvpl = libraries.find_behind("nvpl_fft_get_version"))
    components["nvpl"] = dotted(nvpl.call<int>(), 10000);
  return components;
}

/// Looked for as a linked program would: LD_LIBRARY_PATH, where it was at build time, the system.
std::vector<std::string> system_fftw() { return {"libfftw3.so.3", "libfftw3f.so.3"}; }
std::vector<std::string> system_threads() {
  return {"libfftw3_threads.so.3", "libfftw3f_threads.so.3"};
}

class FftwAdapter final : public Adapter {
 public:
  explicit FftwAdapter(const std::vector<std::string>& names)
      : names_(names), built_in_(names.empty()), libraries_(built_in_ ? system_fftw() : names) {}

  std::vector<Description> discover() override {
    for (const Precision precision : precisions) {
      if (built_in_) libraries_.require(routines_of({libraries_, precision}));
    }
    if (std::ranges::none_of(precisions,
                             [this](Precision p) { return has_a_planner(libraries_, p); })) {
      throw Absent("it defines none of FFTW3's planners, such as fftw_plan_dft_1d");
    }
    Description found;
    for (const Precision precision : precisions) {
      const std::string text = version_text({libraries_, precision});
      if (found.version_text.empty()) found.version_text = text;
      if (!text.empty() && version_in(text) != version_in(found.version_text)) {
        found.warnings.push_back("its precisions differ in version: " + found.version_text +
                                 " and " + text);
      }
    }
    found.version = version_in(found.version_text);
    found.components = components_of(libraries_);
    for (const auto& [name, version] : found.components) {
      found.version = version;
      found.version_text = fmt::format("{} {}", name == "mkl" ? "oneMKL" : "NVPL FFT", version);
    }
    if (const Symbol cufft = libraries_.find_behind("cufftGetVersion")) {
      int code = 0;
      if (cufft.call<int>(&code) != 0) throw VendorError("cufftGetVersion failed");
      found.version = found.components["cufft"] = found.components["cufftw"] = dotted(code, 1000);
      found.version_text = "cuFFTW " + found.version;
    }
    if (found.version_text.starts_with("fftw-")) found.components["fftw"] = found.version;
    describe_kernels([this](const std::string& name) { return libraries_.find_behind(name); },
                     found);
    found.libraries = libraries_.paths();
    found.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
    if (built_in_ && !std::string_view(MATHCTS_FFTW_VERSION).empty())
      warn_of_mismatch(found, "FFTW", MATHCTS_FFTW_VERSION, found.version);
    return {found};
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& /*device*/) override {
    return open_fft(libraries_, dialect());
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return std::make_shared<Caller>(libraries_, dialect(), about,
                                    built_in_ ? system_fftw() : names_,
                                    built_in_ ? system_threads() : std::vector<std::string>());
  }

 private:
  Dialect dialect() {
    Dialect dialect;
    dialect.of_threads = [this](const std::string& name) { return of_threads(name); };
    const auto components = components_of(libraries_);
    if (components.contains("nvpl")) {
      dialect.is_stub = [](Planner planner, const fft::Problem& problem) {
        return planner >= Planner::guru || problem.operation == fft::Operation::r2r;
      };
    } else if (components.contains("mkl")) {
      dialect.is_stub = [](Planner planner, const fft::Problem& problem) {
        return planner == Planner::many && problem.operation == fft::Operation::r2r;
      };
    }
    return dialect;
  }

  /// FFTW has its threads in libraries of their own, which not every system installs.
  Symbol of_threads(const std::string& name) {
    if (const Symbol own = libraries_.find(name); own || !built_in_) return own;
    try {
      if (!threads_) threads_.emplace(system_threads());
      return threads_->find(name);
    } catch (const Absent&) {
      return {};
    }
  }

  std::optional<LibrarySet> threads_;
  std::vector<std::string> names_;
  bool built_in_;
  LibrarySet libraries_;
};

}  // namespace
}  // namespace mathcts::fftw

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& libraries) {
  return std::make_unique<mathcts::fftw::FftwAdapter>(libraries).release();
}
