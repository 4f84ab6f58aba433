#include "lapack/examination.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lapack/area.hpp"

namespace mathcts::lapack {
namespace {

bool is_number(Entry z) { return std::isfinite(z.real()) && std::isfinite(z.imag()); }

std::string text_of(const Case& c, Entry z) {
  const Format& format = format_of(c.type);
  return z.imag() == 0 ? format.text(z.real())
                       : fmt::format("({}, {})", format.text(z.real()), format.text(z.imag()));
}

std::string of_matrix(const Examination& e) {
  return e.c.batch > 1 ? fmt::format(" of matrix {}", e.index + 1) : "";
}

/// The operands that hold what the caller asked for.
std::vector<Part> answers(const Case& c) {
  if (c.about().purpose == Purpose::solution) return {Part::b};
  if (c.about().jobs.empty()) return {Part::a, Part::b, Part::tau};
  std::vector<Part> parts{Part::values};
  if (c.left_job() != 'n') parts.push_back(c.left_job() == 'o' ? Part::a : Part::left);
  if (c.right_job() != 'n') parts.push_back(c.right_job() == 'o' ? Part::a : Part::right);
  return parts;
}

template <class Test>
bool every_answer(const Examination& e, Test test) {
  return std::ranges::all_of(
      answers(e.c), [&](Part part) { return std::ranges::all_of(e.got[part].entries, test); });
}

/// `relative` is the error over the size of what it is an error in.
Symptom symptom_of_error(const Examination& e, Wide relative) {
  if (relative < 0.125L) return Symptom::inaccurate;
  if (e.seen.untouched) return Symptom::unwritten;
  return every_answer(e, [](Entry z) { return z == Entry{}; }) ? Symptom::zeros : Symptom::wrong;
}

}  // namespace

Wide Examination::epsilon() const {
  return format_of(c.type).epsilon / (c.about().jobs.empty() ? 2 : 1);
}

void Examination::ratio(std::string_view check, std::string_view what, Norm error, Wide size,
                        Wide growth) const {
  const Wide relative = error.value / std::max(size, format_of(c.type).min);
  const Wide value = relative / (std::max(growth, 1.0L) * epsilon());
  seen.measure(
      check, ratio_unit, static_cast<double>(value), symptom_of_error(*this, relative), [&] {
        return Evidence{
            .words = fmt::format(
                "{} should be about 0, but its relative size is {:.3g}, and it is largest in ",
                what, relative),
            .place = fmt::format("column {}{}", error.column + 1, of_matrix(*this))};
      });
}

void Examination::orthogonality(std::string_view name, const Operator& vectors) const {
  ratio("orthogonality", fmt::format("I - {0}^H {0}", name),
        norm_of(identity(vectors.columns, vectors.columns) - (vectors.adjoint() * vectors)), 1,
        static_cast<Wide>(vectors.rows));
}

bool Examination::expect_info(std::int64_t expected, bool names_a_zero) const {
  if (info() == expected) return true;
  Symptom symptom = names_a_zero ? Symptom::inaccurate : Symptom::wrong;
  if (info() == 0) symptom = Symptom::zeros;
  if (info() == -1) symptom = Symptom::unwritten;  // Dirty memory holds that.
  seen.count_wrong("info", symptom, [&] {
    return Evidence{.place = "info" + of_matrix(*this),
                    .expected = std::to_string(expected),
                    .got = std::to_string(info()),
                    .among = static_cast<std::uint64_t>(c.matrices())};
  });
  return false;
}

bool Examination::is_finite(Part part, const Matrix& matrix) const {
  const auto bad = std::ranges::find_if_not(matrix.entries, is_number);
  if (bad == matrix.entries.end()) return true;
  const std::int64_t place = bad - matrix.entries.begin();
  const Symptom symptom = seen.untouched                                       ? Symptom::unwritten
                          : std::isnan(bad->real()) || std::isnan(bad->imag()) ? Symptom::nan
                                                                               : Symptom::infinity;
  seen.breach("not-finite",
              {.place = fmt::format("element ({}, {}) of {}{}", (place % matrix.rows) + 1,
                                    (place / matrix.rows) + 1, name_of(part), of_matrix(*this)),
               .expected = "a finite number",
               .got = text_of(c, *bad)},
              {}, symptom);
  return false;
}

void Examination::breach(std::string_view check, std::string_view words, std::string_view name,
                         std::int64_t place, const std::string& expected, Entry value,
                         Symptom symptom) const {
  seen.breach(check,
              {.words = fmt::format("{}; see ", words),
               .place = fmt::format("{}({}){}", name, place + 1, of_matrix(*this)),
               .expected = expected,
               .got = text_of(c, value)},
              {}, value == Entry{} ? Symptom::zeros : symptom);
}

void check_order(const Examination& e, const std::vector<Entry>& values, bool ascending) {
  for (std::size_t i = 1; i < values.size(); ++i) {
    const Wide step = (Wide{values[i].real()} - values[i - 1].real()) * (ascending ? 1 : -1);
    if (step >= 0) continue;
    const Wide largest = std::max(std::abs(values.front().real()), std::abs(values.back().real()));
    e.breach("order", ascending ? "the values must ascend" : "the values must descend", "value ",
             static_cast<std::int64_t>(i),
             (ascending ? "at least " : "at most ") + text_of(e.c, values[i - 1]), values[i],
             -step <= 16 * e.epsilon() * largest ? Symptom::inaccurate : Symptom::wrong);
  }
}

void check_spectrum(const Examination& e, const std::vector<Entry>& values,
                    const std::vector<Entry>& expected) {
  Wide largest = format_of(e.c.type).min;
  for (const Number value : e.problem.spectrum) largest = std::max(largest, std::abs(value));
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Wide relative = std::abs(Number(values[i]) - Number(expected[i])) / largest;
    const Wide ratio = relative / (static_cast<Wide>(std::max(e.c.m, e.c.n)) * e.epsilon());
    e.seen.measure("spectrum", ratio_unit, static_cast<double>(ratio),
                   relative < 0.125L      ? Symptom::inaccurate
                   : values[i] == Entry{} ? Symptom::zeros
                                          : Symptom::wrong,
                   [&] {
                     return Evidence{.place = fmt::format("value {}{}", i + 1, of_matrix(e)),
                                     .expected = text_of(e.c, expected[i]),
                                     .got = text_of(e.c, values[i])};
                   });
  }
}

void examine(const Examination& e) {
  e.seen.count("info").evidence.among = static_cast<std::uint64_t>(e.c.matrices());
  if (e.problem.defect >= Defect::nan) {
    if (e.info() == 0 && every_answer(e, is_number))
      e.seen.breach(
          "nan-lost",
          {fmt::format("A{} holds {}, yet info is 0 and the whole answer is finite", of_matrix(e),
                       e.problem.defect == Defect::nan ? "a NaN" : "an infinity")},
          {}, Symptom::finite);
    return;
  }
  using enum Routine;
  switch (e.c.routine) {
    case getrf: static_cast<void>(check_lu(e)); return;
    case getrs:
    case gesv:
    case potrs: return check_solution(e);
    case getri:
    case trtri: return check_inverse(e);
    case potrf: return check_cholesky(e, Part::a);
    case sytrf:
    case hetrf: return check_ldl(e);
    case geqrf: return check_qr(e);
    case orgqr:
    case ormqr: return check_product(e);
    case gels: return check_least_squares(e);
    case syev:
    case syevd:
    case syevr:
    case syevdx:
    case syevj:
    case sygvd: return check_hermitian_eigenvalues(e);
    case geev: return check_general_eigenvalues(e);
    case gesvd:
    case gesdd:
    case gesvdj: return check_singular_values(e);
  }
}

}  // namespace mathcts::lapack
