// What the checks of every routine have before them, and how they record what they find.
#pragma once

#include <optional>

#include "lapack/inputs.hpp"
#include "mathcts/lapack/backend.hpp"
#include "mathcts/observation.hpp"

namespace mathcts::lapack {

/// Of one matrix of a call.
struct Examination {
  const Case& c;
  const Problem& problem;
  const ByPart<Matrix>& got;
  const Reply& reply;
  std::int64_t index;
  Observation& seen;

  [[nodiscard]] const Matrix& given(Part part) const { return problem.given[part]; }
  [[nodiscard]] std::int64_t info() const { return reply.info.at(index); }

  /// As LAPACK's tests have it: half a last place for factors and solutions, and a whole one for
  /// eigenvalues and singular values.
  [[nodiscard]] Wide epsilon() const;

  /// Measures `error` over `size` times `growth` times epsilon. `what` is its formula.
  void ratio(std::string_view check, std::string_view what, Norm error, Wide size,
             Wide growth) const;
  void orthogonality(std::string_view name, const Operator& vectors) const;

  /// These two are true if all is well.
  /// `names_a_zero` says that `info` is the place of a zero pivot, if not of the first.
  [[nodiscard]] bool expect_info(std::int64_t expected, bool names_a_zero = false) const;
  [[nodiscard]] bool is_finite(Part part, const Matrix& matrix) const;

  /// `place` counts from 0.
  void breach(std::string_view check, std::string_view words, std::string_view name,
              std::int64_t place, const std::string& expected, Entry value,
              Symptom symptom = Symptom::wrong) const;
};

/// P of an LU factorization, or nothing, with a finding, if the pivots are not valid.
std::optional<Operator> permutation_of(const Examination& e, const Matrix& pivots);

// Each takes an input that is finite. The first is true if the matrix has full rank.
bool check_lu(const Examination& e);
void check_cholesky(const Examination& e, Part part);
void check_ldl(const Examination& e);
void check_qr(const Examination& e);
void check_product(const Examination& e);
void check_solution(const Examination& e);
void check_inverse(const Examination& e);
void check_least_squares(const Examination& e);
void check_hermitian_eigenvalues(const Examination& e);
void check_general_eigenvalues(const Examination& e);
void check_singular_values(const Examination& e);

void check_order(const Examination& e, const std::vector<Entry>& values, bool ascending);

/// `expected` has the known value for each.
void check_spectrum(const Examination& e, const std::vector<Entry>& values,
                    const std::vector<Entry>& expected);

/// Calls those that the routine needs.
void examine(const Examination& e);

}  // namespace mathcts::lapack
