#include "makers.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

namespace mathcts::cblas {

void recognise_blas(const LibrarySet& libraries, const Symbols& symbols, Description& about) {
  const auto is = [&about](const char* component, const std::string& text) {
    about.version_text = text;
    about.version = about.components[component] = version_in(text);
  };
  if (const Symbol openblas = symbols.helper("openblas_get_config")) {
    is("openblas", openblas.call<const char*>());
  } else if (const Symbol blis = symbols.helper("bli_info_get_version_str")) {
    is("blis", std::string("BLIS ") + blis.call<const char*>());
  } else if (const std::string mkl = mkl_version(libraries); !mkl.empty()) {
    is("mkl", "oneMKL " + mkl);
  } else if (const Symbol nvpl = symbols.helper("nvpl_blas_get_version")) {
    is("nvpl-blas", "NVPL BLAS " + dotted(nvpl.call<int>(), 10000));
  } else if (const Symbol own = symbols.helper("xerbla_array_");
             own && (symbols.helper("RowMajorStrg") || symbols.helper("_gfortran_st_write")) &&
             !symbols.helper("ATL_dgemm")) {
    // Reference BLAS has its own CBLAS, or Fortran's runtime. Only its file's name has its
    // version.
    const std::string version = version_in(std::filesystem::path(file_of(own.address)).filename());
    about.components["reference-blas"] = version;
    about.version_text = "Reference BLAS " + version;
  }
}

void recognise_lapack(const LibrarySet& libraries, const Symbols& symbols, Description& about) {
  std::array<std::int64_t, 3> parts{};
  if (const Entry version = symbols.any_of({"ilaver"}))
    version.call<void>(parts.data(), &parts[1], &parts[2]);
  const std::string version = about.components["lapack"] = fmt::format("{}", fmt::join(parts, "."));
  // Debian's liblapack.so.3 from OpenBLAS has OpenBLAS's own routines, and calls this in
  // libopenblas.
  const bool of_openblas = about.components.contains("openblas") &&
                           std::ranges::any_of(libraries.names(), [](std::string_view name) {
                             return name == "blas_memory_alloc" ||
                                    name.find("openblas_get_config") != std::string_view::npos;
                           });
  if (of_openblas) about.components["openblas-lapack"] = about.version;
  // That is a helper of Netlib's. OpenBLAS takes most of its routines from there.
  const bool of_netlib = !about.components.contains("mkl") &&
                         !about.components.contains("nvpl-blas") && symbols.any_of({"iparmq"});
  if (!of_openblas && !of_netlib) return;
  about.components["netlib-lapack"] = version;
  if (of_openblas) return;
  about.version = version;
  about.version_text = "Reference LAPACK " + version +
                       (about.version_text.empty() ? "" : ", on " + about.version_text);
}

}  // namespace mathcts::cblas
