#include "mathcts/lapack/case.hpp"

namespace mathcts::lapack {
namespace {

using enum Routine;
using enum Structure;
using enum Purpose;

constexpr std::array<Descriptor, 23> catalogue{{
    {getrf, "getrf", "getrf", general, factors, "m"},
    {getrs, "getrs", "getrs", general, solution, "nrhs trans"},
    {getri, "getri", "getri", general, inverse},
    {gesv, "gesv", "gesv", general, solution, "nrhs"},
    {potrf, "potrf", "potrf", definite, factors, "uplo"},
    {potrs, "potrs", "potrs", definite, solution, "nrhs uplo"},
    {sytrf, "sytrf", "sytrf", symmetric, factors, "uplo"},
    {hetrf, "", "hetrf", hermitian, factors, "uplo"},
    {trtri, "trtri", "trtri", triangular, inverse, "uplo unit"},
    {geqrf, "geqrf", "geqrf", general, factors, "m"},
    {orgqr, "orgqr", "ungqr", reflectors, product, "m k"},
    {ormqr, "ormqr", "unmqr", reflectors, product, "m k trans side"},
    {gels, "gels", "gels", general, solution, "m nrhs trans"},
    {syev, "syev", "heev", hermitian, eigenvalues, "uplo", "v n"},
    {syevd, "syevd", "heevd", hermitian, eigenvalues, "uplo", "v n"},
    {syevr, "syevr", "heevr", hermitian, eigenvalues, "uplo range", "v n"},
    {syevdx, "syevdx", "heevdx", hermitian, eigenvalues, "uplo range", "v n"},
    {syevj, "syevj", "heevj", hermitian, eigenvalues, "uplo", "v n"},
    {sygvd, "sygvd", "hegvd", hermitian, eigenvalues, "uplo itype", "v n"},
    {geev, "geev", "geev", general, eigenvalues, "", "nv vv vn nn"},
    {gesvd, "gesvd", "gesvd", general, singular_values, "m",
     "ss aa nn as sa an na sn ns on no os so oa ao"},
    {gesdd, "gesdd", "gesdd", general, singular_values, "m", "s a o n"},
    {gesvdj, "gesvdj", "gesvdj", general, singular_values, "m", "s a n"},
}};

/// `left` tells which side is meant.
char job_of(const Case& c, bool left) {
  const std::string_view letters = c.job_letters();
  if (letters.empty() || (left && c.about().structure == hermitian)) return 'n';
  const char letter = left ? letters.front() : letters.back();
  if (letter == 'v') return c.routine == geev || c.routine == syevr ? 's' : 'o';
  // gesdd puts those of the longer side over A.
  return c.routine == gesdd && letter == 'o' && left != (c.m >= c.n) ? 's' : letter;
}

double real_flops(const Case& c) {
  const auto large = static_cast<double>(std::max(c.m, c.n));
  const auto small = static_cast<double>(std::min(c.m, c.n));
  const auto k = static_cast<double>(c.k);
  const double cube = small * small * small;
  const double lu = (large * small * small) - (cube / 3);
  const double solves = 2 * large * small * static_cast<double>(c.nrhs);
  const bool vectors = c.left_job() != 'n' || c.right_job() != 'n';
  switch (c.routine) {
    case getrf: return lu;
    case getrs:
    case potrs: return solves;
    case getri: return 4 * cube / 3;
    case gesv: return lu + solves;
    case potrf:
    case sytrf:
    case hetrf:
    case trtri: return cube / 3;
    case geqrf: return 2 * lu;
    case orgqr:
      return (4 * large * small * k) - (2 * (large + small) * k * k) + (4 * k * k * k / 3);
    case ormqr:
      return (4 * large * small * k) - (2 * static_cast<double>(c.right ? c.m : c.n) * k * k);
    case gels: return 2 * (lu + solves);
    case geev: return (vectors ? 26 : 10) * cube;
    case sygvd: return (vectors ? 14 : 3) * cube;
    default: break;
  }
  if (c.about().purpose == eigenvalues) return vectors ? 9 * cube : 4 * cube / 3;
  return vectors ? (14 * large * small * small) + (8 * cube) : 4 * lu;
}

}  // namespace

const Format& format_of(Type type) {
  static const Format single(Precision::f32);
  static const Format twice(Precision::f64);
  return is_double(type) ? twice : single;
}

std::span<const Descriptor> routines() { return catalogue; }

bool Descriptor::takes(std::string_view parameter) const {
  return (' ' + std::string(parameters) + ' ').find(' ' + std::string(parameter) + ' ') !=
         std::string::npos;
}

std::string_view Case::job_letters() const {
  return jobs.empty() ? about().jobs.substr(0, about().jobs.find(' ')) : std::string_view(jobs);
}

char Case::left_job() const { return job_of(*this, true); }
char Case::right_job() const { return job_of(*this, false); }

double flops_of(const Case& c) {
  return real_flops(c) * (is_complex(c.type) ? 4 : 1) * static_cast<double>(c.matrices());
}

std::int64_t most_scale(Type type) { return is_double(type) ? 972 : 105; }

bool needs_full_rank(const Case& c) {
  const Descriptor& about = c.about();
  return about.purpose == solution || about.purpose == inverse || about.structure == definite;
}

}  // namespace mathcts::lapack
