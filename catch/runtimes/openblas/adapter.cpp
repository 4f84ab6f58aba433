// OpenBLAS, and any library that follows the CBLAS interface. Nothing is linked: every call goes
// through a symbol of a named library.
#include "mathcts/adapter.hpp"

#include <algorithm>
#include <climits>

#include "calls.hpp"
#include "isolated.hpp"
#include "mathcts/library_set.hpp"

namespace mathcts::cblas {
namespace {

class CblasBackend final : public blas::Backend {
 public:
  explicit CblasBackend(const LibrarySet& libraries) : libraries_(libraries) {}

  [[nodiscard]] bool binds(std::string_view routine) const override { return has_binding(routine); }

  [[nodiscard]] std::optional<std::string> cannot(const blas::Case& c) const override {
    if (!libraries_.find(symbol_of(c))) return "no named library defines " + symbol_of(c);
    if (c.misuse == blas::Misuse::short_buffer) return "a pointer has no size";
    if (c.about().batching == blas::Batching::strided &&
        std::ranges::any_of(c.storage, &blas::Storage::shared))
      return "a stride must be at least the size of its matrix";
    return std::nullopt;
  }

  blas::Reply launch(const blas::Call& call) override {
    if (call.c.about().batching == blas::Batching::strided &&
        std::ranges::max(call.operands, {}, &blas::Operand::stride).stride > INT_MAX)
      throw Unsupported("a stride is an int");
    const std::string name = symbol_of(call.c);
    void*& function = functions_[name];
    if (function == nullptr) function = libraries_.find(name).address;
    if (call.c.misuse != blas::Misuse::none) return {name, answer_in_isolation(function, call)};
    invoke(function, call);
    return {name, ""};
  }

 private:
  const LibrarySet& libraries_;
  std::map<std::string, void*> functions_;  ///< Finding one takes longer than a small call does.
};

class CblasAdapter final : public Adapter {
 public:
  explicit CblasAdapter(const std::vector<std::string>& names)
      : built_in_(names.empty()),
        libraries_(built_in_ ? std::vector<std::string>{"libopenblas.so.0"} : names) {}

  std::vector<Description> discover() override {
    if (built_in_) libraries_.require(symbols(true));
    if (std::ranges::none_of(symbols(false), [this](const std::string& name) {
          return libraries_.find(name).address != nullptr;
        }))
      throw Absent("it defines no routine of CBLAS, such as cblas_sgemm");
    Description found;
    // The interface has no version, and a library that is not recognised gives none.
    found.version = found.components["cblas"] = version_in("");
    const auto recognise = [&found](const char* component, const std::string& text) {
      found.version_text = text;
      found.version = found.components[component] = version_in(text);
    };
    if (const Symbol openblas = libraries_.find_behind("openblas_get_config")) {
      recognise("openblas", openblas.call<const char*>());
      if (found.version_text.find("USE64BITINT") != std::string::npos)
        throw Absent("its integers have 64 bits");
    } else if (const Symbol blis = libraries_.find_behind("bli_info_get_version_str")) {
      recognise("blis", std::string("BLIS ") + blis.call<const char*>());
    } else if (const std::string mkl = mkl_version(libraries_); !mkl.empty()) {
      recognise("mkl", "oneMKL " + mkl);
    } else if (const Symbol nvpl = libraries_.find_behind("nvpl_blas_get_version")) {
      recognise("nvpl-blas", "NVPL BLAS " + dotted(nvpl.call<int>(), 10000));
    }
    found.libraries = libraries_.paths();
    found.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
    return {found};
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& /*device*/) override {
    return std::make_unique<CblasBackend>(libraries_);
  }

 private:
  /// Those of reference BLAS, or the makers' additions as well.
  static std::vector<std::string> symbols(bool only_standard) {
    std::vector<std::string> names;
    blas::Case c;
    for (const blas::Descriptor& row : blas::routines()) {
      c.routine = row.routine;
      for (const blas::Type type : blas::all_types) {
        c.type = type;
        if (row.has(type) && has_binding(row.name()) && (is_standard(c) || !only_standard))
          names.push_back(symbol_of(c));
      }
    }
    return names;
  }

  bool built_in_;
  LibrarySet libraries_;
};

}  // namespace
}  // namespace mathcts::cblas

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& libraries) {
  return std::make_unique<mathcts::cblas::CblasAdapter>(libraries).release();
}
