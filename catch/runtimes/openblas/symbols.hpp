// What a library calls the routines of BLAS or of LAPACK.
#pragma once

#include "mathcts/blas/case.hpp"
#include "mathcts/library_set.hpp"

namespace mathcts::cblas {

enum class Language { c, fortran };

bool has_binding(std::string_view routine);

struct Entry : Symbol {
  std::string name;
};

/// The routines of an interface, each with the names that it may have.
struct Vocabulary {
  Language language;
  std::vector<std::vector<std::string>> routines;
  std::string lack;  ///< What to say of a library that has none of them.
};

Vocabulary blas_vocabulary(Language language);

/// A library may put the same prefix and suffix on every name, as in scipy_cblas_dgemm64_.
class Symbols {
 public:
  /// Throws Absent if the libraries have none of its routines.
  Symbols(const LibrarySet& libraries, const Vocabulary& vocabulary);

  [[nodiscard]] Language language() const { return language_; }

  /// It has a name even if the library does not define it.
  [[nodiscard]] Entry routine(const blas::Case& c) const;

  /// The first of these, such as "sbgemm", that the library has in its language and with its
  /// affixes.
  [[nodiscard]] Entry any_of(const std::vector<std::string>& stems) const;

  /// Its twin with 64-bit integers, in a library that has both.
  [[nodiscard]] Entry twin(const blas::Case& c) const;
  [[nodiscard]] Entry twin(const std::vector<std::string>& stems) const;

  /// A function of the maker's own, such as openblas_get_config, in the library or behind it.
  [[nodiscard]] Entry helper(const std::string& name) const;

  /// The routines that every CBLAS has had since 2002, and so every OpenBLAS.
  static std::vector<std::string> essentials();

 private:
  struct Affixes {
    std::string prefix;
    std::string suffix;
    auto operator<=>(const Affixes&) const = default;
  };

  [[nodiscard]] Entry find(const std::vector<std::string>& stems, const Affixes& affixes) const;
  [[nodiscard]] Entry find(const blas::Case& c, const Affixes& affixes) const;
  [[nodiscard]] std::size_t count(const Vocabulary& vocabulary, const Affixes& affixes) const;
  [[nodiscard]] Affixes likeliest_affixes(const Vocabulary& vocabulary) const;

  const LibrarySet& libraries_;
  Language language_;
  Affixes affixes_;
};

/// A case of each routine that has a binding, in each of its types.
std::vector<blas::Case> one_case_of_each();

}  // namespace mathcts::cblas
