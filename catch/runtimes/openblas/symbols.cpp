#include "symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "mathcts/text.hpp"

namespace mathcts::cblas {
namespace {

/// The names of each routine, the usual one first. {t} is the type's letter, {r} is that of a
/// complex type's parts, and {s} is the "_sub" by which C marks a function that has become a
/// subroutine.
const std::map<std::string, std::vector<std::string>, std::less<>>& bindings() {
  static const auto all = [] {
    std::map<std::string, std::vector<std::string>, std::less<>> made{
        {"rscal", {"{t}{r}scal"}}, {"rot", {"{t}{r}rot"}},   {"dotu", {"{t}dotu{s}"}},
        {"dotc", {"{t}dotc{s}"}},  {"dsdot", {"dsdot"}},     {"sdsdot", {"sdsdot"}},
        {"nrm2", {"{r}{t}nrm2"}},  {"asum", {"{r}{t}asum"}}, {"cabs1", {"{r}cabs1"}},
        {"iamax", {"i{t}amax"}},   {"iamin", {"i{t}amin"}},  {"gemmtr", {"{t}gemmtr", "{t}gemmt"}}};
    for (const std::string& name : split("swap scal copy axpy axpby dot rotg rotm rotmg gemv gbmv "
                                         "symv sbmv spmv hemv hbmv hpmv trmv tbmv "
                                         "tpmv trsv tbsv tpsv ger geru gerc syr spr syr2 spr2 her "
                                         "hpr her2 hpr2 gemm symm hemm syrk herk "
                                         "syr2k her2k trmm trsm",
                                         " "))
      made[name] = {"{t}" + name};
    for (const std::string name : {"axpy", "gemm", "syrk", "trsm"}) {
      made[name + "-batched"] = {"{t}" + name + "_batch"};
      made[name + "-strided"] = {"{t}" + name + "_batch_strided"};
    }
    return made;
  }();
  return all;
}

std::vector<std::string> stems(const blas::Case& c, Language language) {
  const auto type = static_cast<std::size_t>(c.type);
  std::vector<std::string> all = bindings().find(c.about().name())->second;
  for (std::string& stem : all) {
    stem = (language == Language::c ? "cblas_" : "") +
           fmt::format(fmt::runtime(stem), fmt::arg("t", std::string_view("hsdcz").at(type)),
                       fmt::arg("r", std::array{"", "", "", "s", "d"}.at(type)),
                       fmt::arg("s", language == Language::c ? "_sub" : ""));
  }
  return all;
}

/// By chance a library may have a few names like dgemm_kernel, but not so many with one suffix.
constexpr std::size_t many_routines = 30;

}  // namespace

bool has_binding(std::string_view routine) { return bindings().contains(routine); }

std::vector<blas::Case> one_case_of_each() {
  std::vector<blas::Case> all;
  for (const blas::Descriptor& row : blas::routines()) {
    for (const blas::Type type : blas::all_types) {
      if (!row.has(type) || !has_binding(row.name())) continue;
      all.emplace_back().routine = row.routine;
      all.back().type = type;
    }
  }
  return all;
}

Vocabulary blas_vocabulary(Language language) {
  Vocabulary made{language,
                  {},
                  language == Language::c
                      ? "it defines no routine of CBLAS, such as cblas_sgemm; for names such as "
                        "sgemm_ the kind is blas"
                      : "it defines no routine of Fortran's BLAS, such as sgemm_; for names such "
                        "as cblas_sgemm the kind is cblas"};
  for (const blas::Case& c : one_case_of_each()) made.routines.push_back(stems(c, language));
  return made;
}

Symbols::Symbols(const LibrarySet& libraries, const Vocabulary& vocabulary)
    : libraries_(libraries),
      language_(vocabulary.language),
      affixes_{"", language_ == Language::c ? "" : "_"} {
  // A library with affixes may have missed a few names, as NumPy's has.
  if (count(vocabulary, affixes_) < many_routines) affixes_ = likeliest_affixes(vocabulary);
}

Entry Symbols::find(const blas::Case& c, const Affixes& affixes) const {
  return find(stems(c, language_), affixes);
}

Entry Symbols::any_of(const std::vector<std::string>& stems) const {
  return find(stems,
              {affixes_.prefix + (language_ == Language::c ? "cblas_" : ""), affixes_.suffix});
}

Entry Symbols::find(const std::vector<std::string>& stems, const Affixes& affixes) const {
  for (const std::string& stem : stems) {
    const std::string name = affixes.prefix + stem + affixes.suffix;
    if (const Symbol symbol = libraries_.find(name)) return {symbol, name};
  }
  return {{}, affixes.prefix + stems.front() + affixes.suffix};
}

Entry Symbols::routine(const blas::Case& c) const { return find(c, affixes_); }

Entry Symbols::twin(const blas::Case& c) const { return twin(stems(c, language_)); }

Entry Symbols::twin(const std::vector<std::string>& stems) const {
  for (const char* suffix : {"_64_", "64_"}) {
    if (Entry entry = find(stems, {affixes_.prefix, suffix})) return entry;
  }
  return find(stems, {affixes_.prefix, "_64"});
}

Entry Symbols::helper(const std::string& name) const {
  // Fortran's own underscore would give the helper that takes its arguments by address.
  const std::string& own = affixes_.suffix;
  const std::string suffix =
      language_ == Language::fortran && own.starts_with('_') ? own.substr(1) : own;
  const std::string affixed = affixes_.prefix + name + suffix;
  if (const Symbol symbol = libraries_.find_behind(affixed)) return {symbol, affixed};
  return {libraries_.find_behind(name), name};
}

std::vector<std::string> Symbols::essentials() {
  const std::set<std::string_view> additions{"iamin", "axpby", "gemmtr", "cabs1"};
  std::vector<std::string> names;
  for (const blas::Case& c : one_case_of_each()) {
    const std::string_view name = c.about().name();
    if (c.type != blas::Type::f16 && c.about().batching == blas::Batching::none &&
        !additions.contains(name) && !(is_complex(c.type) && name.starts_with("rot")))
      names.push_back(stems(c, Language::c).front());
  }
  return names;
}

std::size_t Symbols::count(const Vocabulary& vocabulary, const Affixes& affixes) const {
  return std::ranges::count_if(vocabulary.routines, [&](const auto& names) {
    return find(names, affixes).address != nullptr;
  });
}

Symbols::Affixes Symbols::likeliest_affixes(const Vocabulary& vocabulary) const {
  std::set<std::string, std::less<>> all_stems;
  for (const std::vector<std::string>& names : vocabulary.routines)
    all_stems.insert(names.begin(), names.end());
  // A prefix ends with an underscore, and a suffix starts with one or with a digit.
  std::map<Affixes, std::size_t> seen;
  for (const std::string_view name : libraries_.names()) {
    for (std::size_t start = 0; start < name.size(); ++start) {
      for (std::size_t end = start + 1;
           end <= name.size() && (start == 0 || name[start - 1] == '_'); ++end) {
        if ((end == name.size() || name[end] == '_' ||
             std::isdigit(static_cast<unsigned char>(name[end])) != 0) &&
            all_stems.contains(name.substr(start, end - start)))
          ++seen[{std::string(name.substr(0, start)), std::string(name.substr(end))}];
      }
    }
  }
  Affixes best = affixes_;
  std::size_t most = count(vocabulary, best);
  for (const auto& [affixes, times] : seen) {
    const bool usual = affixes.suffix.find_first_not_of("_64") == std::string::npos;
    // These are other interfaces: cblas_dgemm, LAPACKE_dgetrf, and the bli_dgemm of BLIS.
    const bool other =
        language_ == Language::fortran &&
        (affixes.prefix.ends_with("cblas_") || affixes.prefix.ends_with("LAPACKE_") ||
         (!affixes.prefix.empty() && affixes.suffix.empty()));
    if (other || times <= most || (!usual && times < many_routines)) continue;
    if (const std::size_t defined = count(vocabulary, affixes); defined > most) {
      best = affixes;
      most = defined;
    }
  }
  if (most > 0) return best;
  throw Absent(vocabulary.lack);
}

}  // namespace mathcts::cblas
