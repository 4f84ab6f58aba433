// OpenBLAS, and any library that follows the interface of CBLAS, of Fortran's BLAS or of LAPACK.
// Nothing is linked: every call goes through a symbol of a named library.
#include "mathcts/adapter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <mutex>

#include "conventions.hpp"
#include "cpu_kernels.hpp"
#include "isolated.hpp"
#include "makers.hpp"
#include "openblas/repro/blas.hpp"
#include "products.hpp"
#include "solvers.hpp"
#include "threads.hpp"

namespace mathcts::cblas {
namespace {

/// The width that the kind of --load names, as blas64 does.
std::optional<int> stated_width() {
  if (load_kind().ends_with("64")) return 64;
  return load_kind().ends_with("32") ? std::optional(32) : std::nullopt;
}

std::string question_of_width() {
  return fmt::format("the width of its integers cannot be told, so load it as {0}32 or as {0}64",
                     load_kind());
}

class CblasBackend final : public blas::Backend {
 public:
  explicit CblasBackend(const Symbols& symbols) : symbols_(symbols) {}

  [[nodiscard]] bool binds(std::string_view routine) const override { return has_binding(routine); }
  [[nodiscard]] bool has_int64() const override { return true; }
  [[nodiscard]] std::int64_t first_index() const override { return fortran() ? 1 : 0; }

  [[nodiscard]] std::optional<std::string> cannot(const blas::Case& c) const override {
    const blas::Batching batching = c.about().batching;
    if (const Entry& entry = entry_of(c); !entry)
      return c.int64 && !width() ? question_of_width() : "no named library defines " + entry.name;
    // A CBLAS has 32 bits unless it shows otherwise. Only arrays of integers depend on that.
    if (batching == blas::Batching::listed && fortran() && !width()) return question_of_width();
    if (c.row_major && fortran()) return "the runtime's interface has only column-major matrices";
    if (c.misuse == blas::Misuse::short_buffer) return "a pointer has no size";
    if (batching == blas::Batching::strided &&
        std::ranges::any_of(c.storage, &blas::Storage::shared))
      return "a stride must be at least the size of its matrix";
    return std::nullopt;
  }

  blas::Reply launch(const blas::Call& call) override {
    const blas::Case& c = call.c;
    const Convention convention = convention_of(c);
    if (c.about().batching == blas::Batching::strided && !convention.wide_arrays &&
        std::ranges::max(call.operands, {}, &blas::Operand::stride).stride > INT_MAX)
      throw Unsupported("a stride is an int");
    const Entry& entry = entry_of(c);
    if (c.misuse != blas::Misuse::none)
      return {entry.name, answer_in_isolation(entry, convention, call)};
    invoke(entry, convention, call);
    return {entry.name, ""};
  }

  void use_threads(int count) override {
    threads_.reset();
    if (count > 0) threads_.emplace(symbols_, count);
  }

  /// A launch changes nothing here that `cannot` has not made before it.
  Backend& caller(std::size_t /*index*/) override { return *this; }

  Route route_of(const blas::Case& c) {
    if (!binds(c.about().name())) throw Unsupported("the adapter has no binding for this routine");
    if (const auto reason = cannot(c)) throw Unsupported(*reason);
    return {entry_of(c).name, convention_of(c),
            c.threads > 0 ? ThreadCount(symbols_, c.threads).source() : ""};
  }

 private:
  Convention convention_of(const blas::Case& c) {
    Convention convention{symbols_.language()};
    if (c.about().operands.back() == 'r') {
      std::call_once(asked_of_results_, [this] { results_ = convention_of_results(symbols_); });
      convention = results_;
    }
    convention.wide_arrays =
        c.about().batching != blas::Batching::none && (c.int64 || width() == 64);
    return convention;
  }

  [[nodiscard]] bool fortran() const { return symbols_.language() == Language::fortran; }

  [[nodiscard]] std::optional<int> width() const {
    std::call_once(asked_of_width_, [this] {
      width_ = stated_width() ? stated_width() : width_of_integers(symbols_);
    });
    return width_;
  }

  /// Finding one takes longer than a small call does.
  const Entry& entry_of(const blas::Case& c) const {
    const std::tuple key{c.routine, c.type, c.int64};
    if (const auto known = entries_.find(key); known != entries_.end()) return known->second;
    return entries_[key] = c.int64 && width() != 64 ? symbols_.twin(c) : symbols_.routine(c);
  }

  const Symbols& symbols_;
  mutable std::map<std::tuple<blas::Routine, blas::Type, bool>, Entry> entries_;
  mutable std::once_flag asked_of_width_;
  mutable std::optional<int> width_;
  std::once_flag asked_of_results_;
  Convention results_;
  std::optional<ThreadCount> threads_;
};

class CblasAdapter final : public Adapter {
 public:
  explicit CblasAdapter(const std::vector<std::string>& names)
      : built_in_(names.empty()),
        names_(built_in_ ? std::vector<std::string>{"libopenblas.so.0"} : names),
        libraries_(names_) {}

  std::vector<Description> discover() override {
    if (built_in_) libraries_.require(Symbols::essentials());
    Description found;
    // The interface has no version, and a library that is not recognised gives none.
    found.version = found.components["blas"] = version_in("");
    const bool solves = load_kind().starts_with("lapack");
    const Symbols& own = solves ? solvers() : symbols();
    if (own.language() == Language::c) found.components["cblas"] = found.version;
    recognise_blas(libraries_, own, found);
    describe_kernels([&own](const std::string& name) { return own.helper(name); }, found);
    if (solves || (built_in_ && libraries_.find("dgetrf_")))
      recognise_lapack(libraries_, solvers(), found);
    if (const auto stated = stated_width();
        stated &&
        (solves ? width_of_info(own) : width_of_integers(own)).value_or(*stated) != stated)
      throw Absent(fmt::format("its integers do not have {} bits", *stated));
    found.libraries = libraries_.paths();
    found.build = {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS};
    return {found};
  }

  std::unique_ptr<Backend> open(std::string_view area, const std::string& /*device*/) override {
    if (area == "matmul") return open_products(symbols());
    if (area == "lapack") return open_solvers(solvers(), stated_width());
    return std::make_unique<CblasBackend>(symbols());
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view area,
                                              const Description& /*about*/) override {
    if (area == "matmul") return products_caller(names_, symbols());
    if (area == "lapack") return solvers_caller(names_, solvers(), stated_width());
    return blas_caller(names_,
                       [this](const auto& c) { return CblasBackend(symbols()).route_of(c); });
  }

 private:
  const Symbols& symbols() {
    if (!symbols_)
      symbols_.emplace(
          libraries_,
          blas_vocabulary(load_kind().starts_with("blas") ? Language::fortran : Language::c));
    return *symbols_;
  }

  const Symbols& solvers() {
    // OpenBLAS may be built with no LAPACK. Its cases are then unsupported.
    if (built_in_ && !solvers_ && !libraries_.find("dgetrf_"))
      solvers_.emplace(libraries_, blas_vocabulary(Language::fortran));
    if (!solvers_) solvers_.emplace(libraries_, lapack_vocabulary());
    return *solvers_;
  }

  bool built_in_;
  std::vector<std::string> names_;
  LibrarySet libraries_;
  std::optional<Symbols> symbols_;
  std::optional<Symbols> solvers_;
};

}  // namespace
}  // namespace mathcts::cblas

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& libraries) {
  return std::make_unique<mathcts::cblas::CblasAdapter>(libraries).release();
}
