#include "lapack_calls.hpp"

#include <fmt/format.h>

#include <cstring>
#include <map>

#include "mathcts/lapack/caller.hpp"
#include "mathcts/text.hpp"

namespace mathcts::cblas {
namespace {

using lapack::Case;
using lapack::Part;
using enum lapack::Routine;

/// The documented least lwork of the singular value routines.
std::int64_t least_for_svd(const Case& c) {
  const std::int64_t small = std::min(c.m, c.n);
  const std::int64_t large = std::max(c.m, c.n);
  const std::int64_t square = small * small;
  const bool complex = is_complex(c.type);
  if (c.routine == gesvd)
    return complex ? (2 * small) + large : std::max((3 * small) + large, 5 * small);
  switch (c.job_letters().front()) {
    case 'n': return complex ? (2 * small) + large : (3 * small) + std::max(large, 7 * small);
    case 'o':
      return complex ? (2 * square) + (2 * small) + large
                     : (3 * small) + std::max(large, (5 * square) + (4 * small));
    case 's': return complex ? square + (3 * small) : (4 * square) + (7 * small);
    default: return large + (complex ? square + (2 * small) : (4 * square) + (6 * small));
  }
}

class Arguments {
 public:
  Arguments(const lapack::Call& call, bool wide) : call_(call), c_(call.c), integer_(wide ? 8 : 4) {
    // The machine is little-endian, so each of these is also an int and a character.
    values_.insert({{"vl", bits(call.above)}, {"vu", bits(call.up_to)}});
    for (const Part part : lapack::all_parts) {
      if (call.at[part].base != nullptr)
        arrays_[std::string(lapack::operand_names[part])] = call.at[part].as();
    }
    if (c_.routine == geev && arrays_.contains("w"))
      arrays_["wi"] =
          call.at[Part::values].as<std::byte>() + (c_.n * static_cast<std::int64_t>(real_));
    allocate("info", c_.matrices(), integer_);
  }

  [[nodiscard]] bool has(std::string_view name) const {
    return std::ranges::count(names_, name) != 0;
  }

  void call(Symbol function) {
    // The lengths of the characters follow, and are all 1. A function ignores arguments past its
    // own.
    std::array<std::uintptr_t, 28> all{};
    all.fill(1);
    for (std::size_t i = 0; const std::string& name : names_) {
      if (!values_.contains(name) && !arrays_.contains(name)) allocate(name, 1, 2 * real_);
      all.at(i++) =
          reinterpret_cast<std::uintptr_t>(values_.contains(name) ? &values_[name] : arrays_[name]);
    }
    std::apply([function](auto... each) { function.call<void>(each...); }, all);
  }

  /// Call it after the query.
  void allocate_workspaces() {
    const auto asked = [this](const char* name) {
      std::uint64_t first = 0;
      std::memcpy(&first, arrays_[name], real_);
      const double size = format_of(c_.type).from_bits(first);
      if (!(size >= 0 && size < 0x1p50))
        throw VendorError(fmt::format("the query for the size of {} gave {}", name, size));
      return static_cast<std::int64_t>(size);
    };
    const auto give = [this](const std::string& name, std::int64_t count, std::size_t each) {
      if (count > INT32_MAX && integer_ == 4)
        throw TooLarge("the size of its workspace does not fit in an int");
      values_["l" + name] = std::max<std::int64_t>(count, 1);
      allocate(name, count, each);
    };
    if (has("rwork")) give("rwork", has("lrwork") ? asked("rwork") : real_work(c_), real_);
    if (has("iwork"))
      give("iwork", has("liwork") ? integer(arrays_["iwork"]) : 8 * std::min(c_.m, c_.n), integer_);
    if (has("isuppz"))
      allocate("isuppz", 2 * (c_.range == lapack::Range::value ? c_.n : c_.wanted()), integer_);
    give("work", c_.least_workspace ? least_work(c_) : asked("work"),
         real_ * (is_complex(c_.type) ? 2 : 1));
    allocate("info", 1, integer_);
  }

  [[nodiscard]] std::vector<std::int64_t> info() const {
    std::vector<std::int64_t> all(c_.matrices());
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = integer(arrays_.at("info"), i);
    return all;
  }
  [[nodiscard]] std::int64_t found() const { return integer(&values_.at("found")); }

 private:
  [[nodiscard]] std::int64_t bits(double x) const {
    return static_cast<std::int64_t>(format_of(c_.type).bits_of(x));
  }

  [[nodiscard]] std::int64_t integer(const void* array, std::size_t index = 0) const {
    std::int64_t value = 0;
    std::memcpy(&value, static_cast<const std::byte*>(array) + (index * integer_), integer_);
    return integer_ == 8 ? value : static_cast<std::int32_t>(value);
  }

  void allocate(const std::string& name, std::int64_t count, std::size_t each) {
    arrays_[name] = call_.workspace(
        static_cast<std::size_t>(std::max<std::int64_t>(count, 1)) * each, lapack::Memory::host);
  }

  const lapack::Call& call_;
  const Case& c_;
  std::size_t integer_;
  std::size_t real_ = format_of(c_.type).bytes;
  std::vector<std::string> names_ = arguments_of(c_);
  std::map<std::string, std::int64_t> values_ = scalars_of(c_);
  std::map<std::string, void*> arrays_;
};

}  // namespace

std::string stem_of(const Case& c) {
  return fmt::format("{}{}{}", std::string_view("sdcz").at(static_cast<std::size_t>(c.type)),
                     c.about().name(c.type), c.batch > 0 ? "_batch_strided" : "");
}

std::string_view signature_of(const Case& c) {
  // Only complex routines have rwork, and only real ones have wi.
  static const std::map<lapack::Routine, std::string_view> plain{
      {getrf, "m n a lda ipiv info"},
      {getrs, "trans n nrhs a lda ipiv b ldb info"},
      {getri, "n a lda ipiv work lwork info"},
      {gesv, "n nrhs a lda ipiv b ldb info"},
      {potrf, "uplo n a lda info"},
      {potrs, "uplo n nrhs a lda b ldb info"},
      {sytrf, "uplo n a lda ipiv work lwork info"},
      {hetrf, "uplo n a lda ipiv work lwork info"},
      {trtri, "uplo diag n a lda info"},
      {geqrf, "m n a lda tau work lwork info"},
      {orgqr, "m n k a lda tau work lwork info"},
      {ormqr, "side trans m n k a lda tau b ldb work lwork info"},
      {gels, "trans m n nrhs a lda b ldb work lwork info"},
      {syev, "jobz uplo n a lda w work lwork rwork info"},
      {syevd, "jobz uplo n a lda w work lwork rwork lrwork iwork liwork info"},
      {syevr,
       "jobz range uplo n a lda vl vu il iu abstol found w v ldv isuppz work lwork rwork lrwork "
       "iwork liwork info"},
      {sygvd, "itype jobz uplo n a lda b ldb w work lwork rwork lrwork iwork liwork info"},
      {geev, "jobvl jobvr n a lda w wi u ldu v ldv work lwork rwork info"},
      {gesvd, "jobu jobvt m n a lda w u ldu v ldv work lwork rwork info"},
      {gesdd, "jobz m n a lda w u ldu v ldv work lwork rwork iwork info"}};
  // These are oneMKL's.
  static const std::map<lapack::Routine, std::string_view> batched{
      {getrf, "m n a lda stride_a ipiv stride_ipiv batch info"},
      {getrs, "trans n nrhs a lda stride_a ipiv stride_ipiv b ldb stride_b batch info"}};
  const auto& all = c.batch > 0 ? batched : plain;
  return all.contains(c.routine) ? all.at(c.routine) : "";
}

std::vector<std::string> arguments_of(const Case& c) {
  std::vector<std::string> names = split(signature_of(c), " ");
  std::erase_if(names, [&c](const std::string& name) {
    return is_complex(c.type) ? name == "wi" : name.ends_with("rwork");
  });
  return names;
}

std::map<std::string, std::int64_t> scalars_of(const Case& c) {
  const auto capital = [](char letter) { return letter - 'a' + 'A'; };
  const auto yes_or_no = [](char job) { return job == 'n' ? 'N' : 'V'; };
  std::map<std::string, std::int64_t> all{
      {"m", c.m},
      {"n", c.n},
      {"k", c.k},
      {"nrhs", c.nrhs},
      {"itype", c.itype},
      {"batch", c.batch},
      {"il", c.first},
      {"iu", c.last},
      {"abstol", 0},
      {"trans", capital(name_of(c.trans).front())},
      {"uplo", c.upper ? 'U' : 'L'},
      {"diag", c.unit ? 'U' : 'N'},
      {"side", c.right ? 'R' : 'L'},
      {"range", capital(name_of(c.range).front())},
      {"jobvl", yes_or_no(c.left_job())},
      {"jobvr", yes_or_no(c.right_job())},
      {"jobu", capital(c.left_job())},
      {"jobvt", capital(c.right_job())},
      {"jobz", c.job_letters().empty() ? 0 : capital(c.job_letters().front())},
      {"found", -1},
      {"lwork", -1},
      {"lrwork", -1},
      {"liwork", -1}};
  for (const Part part : lapack::all_parts) {
    const std::string name(lapack::operand_names[part]);
    all["ld" + name] = layout_of(c, part).ld;
    all["stride_" + name] = std::max<std::int64_t>(layout_of(c, part).stride(), 1);
  }
  return all;
}

std::int64_t least_work(const Case& c) {
  const std::int64_t n = c.n;
  const bool complex = is_complex(c.type);
  const bool vectors = c.left_job() != 'n' || c.right_job() != 'n';
  switch (c.routine) {
    case sytrf:
    case hetrf: return 1;
    case ormqr: return c.right ? c.m : n;
    case gels: return std::min(c.m, n) + std::max(std::min(c.m, n), c.nrhs);
    case syev: return ((complex ? 2 : 3) * n) - 1;
    case syevd:
    case sygvd:
      if (n <= 1) return 1;
      return complex ? (vectors ? (2 * n) + (n * n) : n + 1)
                     : 1 + (vectors ? (6 * n) + (2 * n * n) : 2 * n);
    case syevr: return (complex ? 2 : 26) * n;
    case geev: return (complex ? 2 : vectors ? 4 : 3) * n;
    case gesvd:
    case gesdd: return least_for_svd(c);
    default: return n;
  }
}

std::int64_t real_work(const Case& c) {
  const std::int64_t small = std::min(c.m, c.n);
  if (c.routine != gesdd)
    return c.routine == syev ? (3 * small) - 2 : (c.routine == geev ? 2 : 5) * small;
  if (c.job_letters() == "n") return 7 * small;
  return small * std::max((5 * small) + 5, (2 * std::max(c.m, c.n)) + (2 * small) + 1);
}

lapack::Reply call_lapack(const Entry& entry, const lapack::Call& call, bool wide) {
  Arguments arguments(call, wide);
  if (arguments.has("lwork")) {
    arguments.call(entry);
    if (arguments.info().front() != 0)
      return {entry.name + ", asked for the size of its workspace", arguments.info()};
    arguments.allocate_workspaces();
  }
  arguments.call(entry);
  lapack::Reply reply{entry.name, arguments.info()};
  if (arguments.has("found")) reply.found = arguments.found();
  return reply;
}

}  // namespace mathcts::cblas
