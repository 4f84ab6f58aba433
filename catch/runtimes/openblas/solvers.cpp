#include "solvers.hpp"

#include <list>

#include "lapack_calls.hpp"
#include "openblas/repro/lapack.hpp"
#include "threads.hpp"

namespace mathcts::cblas {
namespace {

using lapack::Case;

std::vector<Case> empty_case_of_each() {
  std::vector<Case> all;
  for (const lapack::Descriptor& about : lapack::routines()) {
    for (const lapack::Type type : lapack::all_types) {
      const Case c{.routine = about.routine, .type = type, .m = 0, .n = 0};
      if (!about.name(type).empty() && !signature_of(c).empty()) all.push_back(c);
    }
  }
  return all;
}

class Solvers final : public lapack::Backend {
 public:
  Solvers(const Symbols& symbols, std::optional<int> width)
      : symbols_(symbols), wide_((width ? width : width_of_info(symbols)) == 64) {}

  [[nodiscard]] std::optional<std::string> cannot(const Case& c) const override {
    if (signature_of(c).empty())
      return c.batch > 0 ? "LAPACK has no such batched routine" : "LAPACK has no such routine";
    if (const Entry entry = entry_of(c); !entry) return "no named library defines " + entry.name;
    if (c.least_workspace && signature_of(c).find("lwork") == std::string_view::npos)
      return "the routine takes no workspace";
    if (c.batch > 0 && !has_wide_pivots(c) &&
        std::max(layout_of(c, lapack::Part::a).stride(), layout_of(c, lapack::Part::b).stride()) >
            INT32_MAX)
      return "a stride is an int";
    return std::nullopt;
  }

  [[nodiscard]] bool has_wide_pivots(const Case& c) const override { return wide_ || c.int64; }

  [[nodiscard]] std::shared_ptr<void> use_threads(int count) override {
    try {
      return std::make_shared<ThreadCount>(symbols_, std::max(count, 1));
    } catch (const Unsupported&) {
      return Backend::use_threads(count);
    }
  }

  lapack::Reply solve(const lapack::Call& call) override {
    return call_lapack(entry_of(call.c), call, has_wide_pivots(call.c));
  }

  [[nodiscard]] LapackRoute route_of(const Case& c) {
    if (const auto reason = cannot(c)) throw Unsupported(*reason);
    const auto threads =
        std::static_pointer_cast<ThreadCount>(use_threads(static_cast<int>(c.threads)));
    return {entry_of(c).name, has_wide_pivots(c), threads ? threads->source() : ""};
  }

 private:
  [[nodiscard]] Entry entry_of(const Case& c) const {
    return c.int64 && !wide_ ? symbols_.twin({stem_of(c)}) : symbols_.any_of({stem_of(c)});
  }

  const Symbols& symbols_;
  bool wide_;
};

}  // namespace

Vocabulary lapack_vocabulary() {
  Vocabulary made{Language::fortran, {}, "it defines no routine of LAPACK, such as dgetrf_"};
  for (const Case& c : empty_case_of_each()) made.routines.push_back({stem_of(c)});
  return made;
}

std::optional<int> width_of_info(const Symbols& symbols) {
  for (const Case& c : empty_case_of_each()) {
    const Entry entry = symbols.any_of({stem_of(c)});
    if (!entry) continue;

    std::list<std::vector<std::byte>> memory;
    const auto allocate = [&memory](std::size_t bytes, lapack::Memory /*where*/) -> void* {
      return memory.emplace_back(bytes + 64, std::byte{0xff}).data();
    };
    const std::int64_t info =
        call_lapack(entry, {.c = c, .workspace = allocate}, true).info.front();
    if (static_cast<std::int32_t>(info) == 0) return info == 0 ? 64 : 32;
  }
  return std::nullopt;
}

std::unique_ptr<Backend> open_solvers(const Symbols& symbols, std::optional<int> width) {
  return std::make_unique<Solvers>(symbols, width);
}

std::shared_ptr<const repro::Caller> solvers_caller(const std::vector<std::string>& libraries,
                                                    const Symbols& symbols,
                                                    std::optional<int> width) {
  return lapack_caller(
      libraries, [&symbols, width](const Case& c) { return Solvers(symbols, width).route_of(c); });
}

}  // namespace mathcts::cblas
