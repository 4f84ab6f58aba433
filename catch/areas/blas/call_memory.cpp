#include "blas/call_memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "blas/extent.hpp"

namespace mathcts::blas {

bool has_stray_imaginaries(const Case& c, std::size_t operand) {
  return c.input == Input::integers && c.misuse == Misuse::none && c.about().writes(operand) &&
         shape_of(c, operand).stored == Stored::hermitian;
}

bool may_change_nothing(const Case& c, std::int64_t batch) {
  return (c.alpha_of(batch) == 0.0 || c.k == 0) &&
         (meaning_of<Product>(c)->adds || c.beta_of(batch) == 1.0);
}

template <class Visit>
void CallMemory::for_each_input(std::size_t operand, Visit visit) const {
  const Placed& placed = operands_[operand];
  const Placement& p = placed.placement;
  const std::int64_t width = placed.element.width;
  thread_local RunValues values;
  for (std::size_t batch = 0; const Matrix& matrix : inputs_.at(operand)) {
    const std::int64_t start = placed.operand.starts[batch++];
    for_each_run(p.stored_band(), {0, p.rows}, {0, p.columns}, p.by_columns, [&](Run run) {
      matrix.read(run, values);
      const Format format = placed.element.format;
      const bool conjugated = p.op == Op::c;
      const bool hermitian = p.stored == Stored::hermitian;
      const std::int64_t step = p.step_of(run.down, run.across) * width;
      std::int64_t place = (start + p.place(run.row, run.column)) * width;
      std::int64_t below = run.row - run.column;
      for (const Scalar z : std::span(values).first(run.count)) {
        visit(place, format.bits_of(z.real()));
        if (width == 2 && !(hermitian && below == 0))
          visit(place + 1, format.bits_of(conjugated ? -z.imag() : z.imag()));
        place += step;
        below += run.down - run.across;
      }
    });
  }
}

template <class Visit>
void CallMemory::for_each_on_diagonal(const Placed& placed, Visit visit) {
  for (std::int64_t batch = 0; const std::int64_t start : placed.operand.starts) {
    for (std::int64_t i = 0; i < placed.placement.rows; ++i)
      visit(batch, i, ((start + placed.placement.place(i, i)) * 2) + 1);
    ++batch;
  }
}

CallMemory::CallMemory(const Case& c, const Operands& inputs, mathcts::Backend& backend)
    : c_(c), inputs_(inputs) {
  std::vector<Operand> all;
  bool sparse = false;
  for (std::size_t i = 0; i < c.about().operands.size(); ++i) {
    bytes_ += room_of(all.emplace_back(operand_of(c, i)));
    sparse = sparse || is_sparse(c, i);
  }
  if (c.edge == Edge::none) memory_ = std::make_shared<Allocation>(bytes_, backend, c.edge, sparse);
  in_one_copy_ = memory_ && !sparse;
  for (std::size_t i = 0, begin = 0; i < all.size(); begin += room_of(all[i++])) {
    const Element element = element_of(c, i);
    const std::string name(c.about().operands.substr(i, 1));
    Placed& placed = operands_.emplace_back(Placed{
        placement_of(c, i), element, all[i],
        memory_ ? GuardedOperand(name, element.format, extent_of(c, i, all[i]), memory_, begin)
                : GuardedOperand(name, element.format, extent_of(c, i, all[i]), backend)});
    placed.operand.buffer = placed.guarded.pointer();
    placed.guarded.fill(filler_of(i));
    placed.guarded.with_places([&]<class B>(B* places) {
      for_each_input(i, [places](std::int64_t place, std::uint64_t bits) {
        places[place] = static_cast<B>(bits);
      });
    });
    if (has_stray_imaginaries(c, i)) {
      for_each_on_diagonal(placed, [&](std::int64_t, std::int64_t, std::int64_t place) {
        placed.guarded.set(place, element.format.bits_of(stray_imaginary));
      });
    }
    if (!c.about().writes(i)) placed.digest = placed.guarded.digest();
    if (!in_one_copy_) placed.guarded.upload();
  }
  if (in_one_copy_) memory_->upload(0, bytes_);
}

/// A search would step over a NaN, so its gaps hold numbers that would win.
Filler CallMemory::filler_of(std::size_t operand) const {
  const Format& format = operands_[operand].element.format;
  const auto* search = meaning_of<Search>(c_);
  if (search == nullptr || operand != 0) return Filler::nan(format, Filler::Role::input);
  return Filler::near(format, search->largest ? static_cast<double>(format.max) : 0);
}

Call CallMemory::call() const {
  Call call{.c = c_, .operands = {}, .memory = memory_ ? memory_->device() : nullptr};
  std::ranges::transform(operands_, call.operands.begin(), &Placed::operand);
  return call;
}

void CallMemory::download() {
  if (in_one_copy_) return memory_->download(0, bytes_);
  for (Placed& placed : operands_) placed.guarded.download();
}

Operands CallMemory::outputs() {
  download();
  Operands outputs;
  for (std::size_t i = 0; const Placed& placed : operands_) {
    for (const std::int64_t start :
         std::span(placed.operand.starts).first(c_.about().writes(i) ? c_.batch : 0)) {
      outputs.at(i).emplace_back(
          InMemory{placed.guarded.contents().data() + (start * placed.operand.element_bytes),
                   placed.placement, placed.element});
    }
    ++i;
  }
  return outputs;
}

bool CallMemory::is_untouched(std::size_t operand) const {
  const Placed& placed = operands_[operand];
  const std::int64_t first = placed.operand.start() * placed.element.width;
  bool same = true;
  placed.guarded.with_places([&](const auto* places) {
    if (c_.about().is_result(operand)) same = places[first] == placed.guarded.filler().at(first);
    // Nearly always the first element settles it, and then a large operand need not be made again.
    const Placement& p = placed.placement;
    if (p.extent > 0 && p.has(0, 0) && !inputs_.at(operand).empty()) {
      same = places[first + (p.origin * placed.element.width)] ==
             placed.element.format.bits_of(inputs_.at(operand).front().held(0, 0).real());
    }
    if (same)
      for_each_input(operand, [&](std::int64_t place, std::uint64_t bits) {
        same = same && places[place] == bits;
      });
  });
  return same;
}

void CallMemory::wipe(std::size_t operand, std::uint64_t& digest) {
  const Placed& placed = operands_[operand];
  placed.guarded.with_places([&]<class B>(B* places) {
    const Filler filler = placed.guarded.filler();
    const Placement p = placed.placement;
    const Element element = placed.element;
    std::uint64_t own = digest;
    for (const std::int64_t start : placed.operand.starts) {
      for_each_in(
          p.stored_band(), {0, p.rows}, p.columns, [&](std::int64_t row, std::int64_t column) {
            const std::int64_t first = (start + p.place(row, column)) * element.width;
            const int parts = p.stored == Stored::hermitian && row == column ? 1 : element.parts;
            for (std::int64_t place = first; place < first + parts; ++place) {
              own = mix(own +
                        std::bit_cast<std::uint64_t>(element.format.from_bits(places[place])) + 1);
              places[place] = static_cast<B>(filler.at(place));
            }
          });
    }
    digest = own;
  });
}

void CallMemory::check_diagonal(std::size_t operand, Observation& seen) {
  Placed& placed = operands_[operand];
  const Format& format = placed.element.format;
  const bool stray = has_stray_imaginaries(c_, operand);
  for_each_on_diagonal(placed, [&](std::int64_t batch, std::int64_t i, std::int64_t place) {
    const std::uint64_t bits = placed.guarded.take(place);
    const double got = format.from_bits(bits);
    const bool left = stray ? got == stray_imaginary : bits == placed.guarded.filler().at(place);
    const Symptom symptom = left ? Symptom::unwritten : symptom_of_write(got);
    if (got == 0 || (left && may_change_nothing(c_, batch)) || seen.breached("diagonal", symptom))
      return;
    seen.breach(
        "diagonal",
        {"a Hermitian matrix has a real diagonal, and this has an imaginary part at ",
         fmt::format("{0}[{1}, {1}]", c_.about().operands[operand], i), "0", format.text(got),
         fmt::format("; before the call it was {}, which must not be read",
                     stray ? stray_imaginary : NAN)},
        {}, symptom);
  });
}

void CallMemory::check_the_rest(Observation& seen) {
  std::uint64_t digest = 0;
  seen.untouched = true;
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    if (!c_.about().writes(i)) {
      check_input(i, seen);
      continue;
    }
    const bool untouched = is_untouched(i);
    seen.untouched = seen.untouched && untouched;
    if (untouched && c_.about().is_result(i))
      seen.breach("unwritten", {"the result was not written"}, {}, Symptom::unwritten);
    wipe(i, digest);
    if (operands_[i].placement.stored == Stored::hermitian) check_diagonal(i, seen);
    check_gaps(i, seen);
  }
  seen.digest = fmt::format("{:016x}", digest);
}

void CallMemory::check_unchanged(Observation& seen) {
  download();
  for (std::size_t i = 0; i < operands_.size(); ++i) check_input(i, seen);
}

void CallMemory::check_input(std::size_t operand, Observation& seen) {
  Placed& placed = operands_[operand];
  if (placed.guarded.digest() == placed.digest) return;
  const Format& format = placed.element.format;
  for_each_input(operand, [&](std::int64_t place, std::uint64_t expected) {
    const std::uint64_t got = placed.guarded.take(place);
    if (got == expected) return;
    const Symptom symptom = symptom_of_write(format.from_bits(got));
    if (seen.breached("input-changed", symptom)) return;
    seen.breach("input-changed",
                {"the call changed its input at ",
                 fmt::format("element {} of the buffer of {}", place / placed.element.width,
                             c_.about().operands[operand]),
                 format.text(format.from_bits(expected)), format.text(format.from_bits(got))},
                {}, symptom);
  });
  check_gaps(operand, seen);
}

void CallMemory::check_gaps(std::size_t operand, Observation& seen) const {
  const Placed& placed = operands_[operand];
  placed.guarded.check_the_rest(seen, [&placed](std::int64_t place) {
    const int width = placed.element.width;
    return fmt::format("index {} of its buffer of {} elements",
                       (place < 0 ? place + 1 - width : place) / width, placed.operand.elements);
  });
}

CallMemory::Contents CallMemory::save_outputs() {
  download();
  Contents contents;
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    const std::span<std::byte> own = operands_[i].guarded.contents();
    if (c_.about().writes(i)) contents.at(i).assign(own.begin(), own.end());
  }
  return contents;
}

void CallMemory::restore_outputs(const Contents& contents) {
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    if (contents.at(i).empty()) continue;
    std::ranges::copy(contents.at(i), operands_[i].guarded.contents().data());
    operands_[i].guarded.upload();
  }
}

bool CallMemory::outputs_are(const Contents& contents) {
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    if (contents.at(i).empty()) continue;
    operands_[i].guarded.download();
    if (std::memcmp(contents.at(i).data(), operands_[i].guarded.contents().data(),
                    contents.at(i).size()) != 0)
      return false;
  }
  return true;
}

}  // namespace mathcts::blas
