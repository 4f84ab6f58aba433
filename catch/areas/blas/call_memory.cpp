#include "blas/call_memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "mathcts/hash.hpp"

namespace mathcts::blas {
namespace {

constexpr std::size_t page = 4096;
constexpr std::size_t longest_guard = std::size_t{1} << 20U;

std::size_t whole_pages(std::size_t bytes) { return (bytes + page - 1) / page * page; }

/// A loop that runs too far along the slow axis writes whole steps beyond the end.
std::size_t guard_of(const Operand& operand) {
  return whole_pages(std::min(longest_guard, 2 * std::abs(operand.step) * operand.element_bytes));
}

std::size_t room_of(const Operand& operand) {
  return whole_pages(operand.elements * operand.element_bytes) + (2 * guard_of(operand));
}

}  // namespace

template <class Visit>
void CallMemory::for_each_number(const Placed& placed, std::size_t batch, Visit visit) {
  const Placement p = placed.placement;
  const std::int64_t first = placed.operand.starts[batch];
  const int width = placed.element.width;
  const bool two_parts = placed.element.parts == 2;
  // In bands of rows, so that a transposed matrix stays in the cache.
  for (std::int64_t band = 0; band < p.rows; band += 16) {
    for (std::int64_t column = 0; column < p.columns; ++column) {
      for (std::int64_t row = band; row < std::min(band + 16, p.rows); ++row) {
        if (!p.has(row, column)) continue;
        const std::int64_t place = (first + p.place(row, column)) * width;
        visit(row, column, 0, place);
        if (two_parts) visit(row, column, 1, place + 1);
      }
    }
  }
}

inline std::uint64_t CallMemory::stored_bits(const Placed& placed, Scalar z, int part) {
  const double imaginary = placed.placement.op == Op::c ? -z.imag() : z.imag();
  return placed.element.format.bits_of(part == 0 ? z.real() : imaginary);
}

template <class Visit>
void CallMemory::for_each_input(std::size_t operand, Visit visit) const {
  const Placed& placed = operands_[operand];

  for (std::size_t batch = 0; const Matrix& matrix : inputs_.at(operand)) {
    for_each_number(placed, batch++,
                    [&](std::int64_t row, std::int64_t column, int part, std::int64_t place) {
                      visit(place, stored_bits(placed, matrix.at(row, column), part));
                    });
  }
}

CallMemory::CallMemory(const Case& c, const Operands& inputs, mathcts::Backend& backend)
    : c_(c), inputs_(inputs) {
  std::vector<Operand> all;
  for (std::size_t i = 0; i < c.about().operands.size(); ++i)
    bytes_ += room_of(all.emplace_back(operand_of(c, i)));
  memory_ = std::make_shared<Allocation>(bytes_, backend);
  for (std::size_t i = 0, begin = 0; i < all.size(); begin += room_of(all[i++])) {
    const Element element = element_of(c, i);
    const auto guard = static_cast<std::int64_t>(guard_of(all[i]) / element.format.bytes);
    const auto room = static_cast<std::int64_t>(room_of(all[i]) / element.format.bytes);
    const Extent extent{{0, all[i].elements * element.width}, guard, {{-guard, room - guard}}};
    Placed& placed = operands_.emplace_back(Placed{
        placement_of(c, i),
        element,
        all[i],
        {std::string(c.about().operands.substr(i, 1)), element.format, extent, memory_, begin}});
    placed.operand.buffer = placed.guarded.pointer();
    placed.guarded.fill(filler_of(i));
    placed.guarded.with_places([&]<class B>(B* places) {
      for_each_input(i, [places](std::int64_t place, std::uint64_t bits) {
        places[place] = static_cast<B>(bits);
      });
    });
    if (!c.about().writes(i)) placed.digest = placed.guarded.digest();
  }
  memory_->upload(0, bytes_);
}

/// A search would step over a NaN, so its gaps hold numbers that would win.
Filler CallMemory::filler_of(std::size_t operand) const {
  const Format& format = operands_[operand].element.format;
  const auto* search = meaning_of<Search>(c_);
  if (search == nullptr || operand != 0) return Filler::nan(format, Filler::Role::input);
  return Filler::near(format, search->largest ? static_cast<double>(format.max) : 0);
}

Call CallMemory::call() const {
  Call call{.c = c_, .operands = {}, .memory = memory_->device()};
  std::ranges::transform(operands_, call.operands.begin(), &Placed::operand);
  return call;
}

Operands CallMemory::collect(Observation& seen) {
  memory_->download(0, bytes_);
  Operands outputs;
  std::uint64_t digest = 0;
  seen.untouched = true;
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    if (!c_.about().writes(i)) {
      check_input(i, seen);
      continue;
    }
    Placed& placed = operands_[i];
    const Placement& p = placed.placement;
    const bool result = c_.about().is_result(i);

    for (std::size_t batch = 0; batch < placed.operand.starts.size(); ++batch) {
      Matrix& matrix = outputs.at(i).emplace_back(p.rows, p.columns);
      for_each_number(
          placed, batch, [&](std::int64_t row, std::int64_t column, int part, std::int64_t place) {
            const std::uint64_t bits = placed.guarded.take(place);
            if (seen.untouched)
              seen.untouched =
                  bits == (result
                               ? placed.guarded.filler().at(place)
                               : stored_bits(placed, inputs_.at(i)[batch].at(row, column), part));
            if (result && bits == placed.guarded.filler().at(place))
              seen.breach("unwritten", {"the result was not written"}, {}, Symptom::unwritten);
            const double value = placed.element.format.from_bits(bits);
            digest = mix(digest + std::bit_cast<std::uint64_t>(value) + 1);
            part == 0 ? matrix.at(row, column).real(value) : matrix.at(row, column).imag(value);
          });
      if (p.stored == Stored::symmetric_triangle) matrix.mirror(p.lower);
    }
    check_the_rest(i, seen);
  }
  seen.digest = fmt::format("{:016x}", digest);
  return outputs;
}

void CallMemory::check_unchanged(Observation& seen) {
  memory_->download(0, bytes_);
  for (std::size_t i = 0; i < operands_.size(); ++i) check_input(i, seen);
}

void CallMemory::check_input(std::size_t operand, Observation& seen) {
  Placed& placed = operands_[operand];
  if (placed.guarded.digest() == placed.digest) return;
  const Format& format = placed.element.format;
  for_each_input(operand, [&](std::int64_t place, std::uint64_t expected) {
    const std::uint64_t got = placed.guarded.take(place);
    const Symptom symptom = symptom_of_write(format.from_bits(got));
    if (got == expected || seen.breached("input-changed", symptom)) return;
    seen.breach("input-changed",
                {"the input changed at ",
                 fmt::format("element {} of the buffer of {}", place / placed.element.width,
                             c_.about().operands[operand]),
                 format.text(format.from_bits(expected)), format.text(format.from_bits(got))},
                {}, symptom);
  });
  check_the_rest(operand, seen);
}

void CallMemory::check_the_rest(std::size_t operand, Observation& seen) const {
  const Placed& placed = operands_[operand];
  placed.guarded.check_the_rest(seen, [&placed](std::int64_t place) {
    const int width = placed.element.width;
    return fmt::format("element {} of its buffer, which has {}",
                       (place < 0 ? place + 1 - width : place) / width, placed.operand.elements);
  });
}

}  // namespace mathcts::blas
