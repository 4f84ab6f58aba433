#include "conventions.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>

#include "isolated.hpp"
#include "mathcts/blas/routine.hpp"

namespace mathcts::cblas {
namespace {

using Memory = std::array<std::array<blas::Bits, 8>, 3>;

/// What a small call leaves in its operands.
Memory after(Symbol function, Language language, blas::Case c, std::int64_t n) {
  Memory memory;
  c.m = c.k = 2;
  c.n = n;
  c.alpha = c.beta = 3;
  blas::Call call{c, {}};
  for (std::size_t i = 0; i < c.about().operands.size(); ++i) {
    for (blas::Bits& bits : memory.at(i)) bits.bytes.fill(static_cast<std::byte>(0x3f + i));
    call.operands.at(i).buffer.base = memory.at(i).data();
    call.operands.at(i).step = c.about().is_matrix(i) ? 2 : 1;
  }
  invoke(function, {language}, call);
  return memory;
}

bool same(const Memory& a, const Memory& b) {
  return std::ranges::equal(std::as_bytes(std::span(a)), std::as_bytes(std::span(b)));
}

/// As 32 bits this size is 2, and as 64 it is negative, with which a routine does nothing or calls
/// xerbla. Gives the width, or 0.
int try_a_size(Symbol function, Language language, const blas::Case& c) {
  constexpr std::int64_t two_or_negative = 2 - (std::int64_t{1} << 32U);
  const Memory with_two = after(function, language, c, 2);
  const Memory with_none = after(function, language, c, 0);
  if (same(with_two, with_none)) return 0;
  if (on_exit([](int /*status*/, void* /*unused*/) { _exit(64); }, nullptr) != 0) return 0;
  const Memory got = after(function, language, c, two_or_negative);
  return same(got, with_two) ? 32 : same(got, with_none) ? 64 : 0;
}

Entry routine_of(const Symbols& symbols, std::string_view name, blas::Type type) {
  blas::Case c;
  c.routine = blas::routine_named(name);
  c.type = type;
  return symbols.routine(c);
}

}  // namespace

std::optional<int> width_of_integers(const Symbols& symbols) {
  int tries = 0;
  for (const blas::Case& c : one_case_of_each()) {
    const blas::Descriptor& about = c.about();
    const Entry entry = symbols.routine(c);
    // A complex result would need its convention, and a rotation its numbers.
    if (!entry || about.sizes == 0 || about.batching != blas::Batching::none ||
        about.form == blas::Form::rotation || (about.operands.back() == 'r' && is_complex(c.type)))
      continue;
    const int status = in_isolation([&] {
                         alarm(5);
                         return try_a_size(entry, symbols.language(), c);
                       }).status;
    if (WIFEXITED(status) && (WEXITSTATUS(status) == 32 || WEXITSTATUS(status) == 64))
      return WEXITSTATUS(status);
    if (++tries == 3) break;
  }
  return std::nullopt;
}

Convention convention_of_results(const Symbols& symbols) {
  Convention found{symbols.language()};
  if (found.language == Language::c) return found;
  const std::int64_t zero = 0;
  const std::int64_t one = 1;
  for (const blas::Type type : {blas::Type::c64, blas::Type::c32}) {
    for (const char* name : {"dotc", "dotu"}) {
      const Entry dot = routine_of(symbols, name, type);
      if (!dot) continue;
      // Taken for the size this is negative. Taken for the place of the result, it becomes 0.
      std::array<std::int64_t, 2> first{-1, -1};
      dot.call<void>(first.data(), &zero, &zero, &one, &zero, &one);
      found.complex_by_address = found.complex_by_address || first[0] != -1;
    }
  }
  const float number = 3;
  for (const auto& [name, right] : {std::pair{"dot", 9.0}, {"asum", 3.0}, {"nrm2", 3.0}}) {
    if (const Entry function = routine_of(symbols, name, blas::Type::f32))
      found.single_as_double = found.single_as_double ||
                               function.call<double>(&one, &number, &one, &number, &one) == right;
  }
  return found;
}

}  // namespace mathcts::cblas
