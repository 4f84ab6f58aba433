#include "fft/buffer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace mathcts::fft {
namespace {

// In real numbers. Each is a multiple of 256 bytes.
constexpr std::int64_t least_guard = 1024;
constexpr std::int64_t longest_guarded_step = std::int64_t{1} << 17U;

template <class T, class Stored>
Bits<T> widened(const Format& format, Stored bits) {
  if constexpr (sizeof(Stored) != 2) {
    return static_cast<Bits<T>>(bits);
  } else {
    const std::uint32_t wide = bits;
    if (format.encoding.exponent_bits == 8) return wide << 16U;
    if ((wide & 0x7c00U) == 0x7c00U)
      return (wide << 16U & 0x80000000U) | 0x7f800000U | (wide & 0x3ffU) << 13U;
    return std::bit_cast<std::uint32_t>(static_cast<float>(format.from_bits(bits)));
  }
}

/// Place 0 stays on a boundary of 256 bytes, as a layout's offset is from one.
Extent at_edge(Extent extent, Edge edge, Precision precision) {
  extent.edge = edge;
  extent.alignment = static_cast<std::int64_t>(256 / bytes_of(precision));
  return extent;
}

}  // namespace

BufferShape::BufferShape(std::vector<Footprint> footprints) : footprints_(std::move(footprints)) {
  // A loop that runs once too often writes one step beyond the end, so the band reaches that far.
  std::int64_t step = 0;
  for (const Footprint& footprint : footprints_) {
    for (const Axis& axis : footprint.axes()) {
      if (std::abs(axis.step) <= longest_guarded_step) step = std::max(step, std::abs(axis.step));
    }
  }
  guard_ = least_guard * (1 + (step + least_guard - 1) / least_guard);
}

BufferShape::BufferShape(const Problem& problem, Side side)
    : BufferShape(problem.in_place() ? std::vector{Footprint(problem, Side::input),
                                                   Footprint(problem, Side::output)}
                                     : std::vector{Footprint(problem, side)}) {}

std::int64_t BufferShape::end() const {
  return std::max(footprints_.front().end(), footprints_.back().end());
}

Extent BufferShape::extent() const {
  // An index that wraps around at 32 bits lands near place 0, whatever the offset is.
  std::vector<Stretch> blocks{{0, 0}};
  for (const Footprint& footprint : footprints_) {
    std::ranges::copy(footprint.blocks(), std::back_inserter(blocks));
  }
  std::ranges::sort(blocks, {}, &Stretch::begin);
  std::vector<Stretch> merged;
  for (const Stretch& block : blocks) {
    if (merged.empty() || block.begin - guard_ > merged.back().end) {
      merged.push_back({block.begin - guard_, block.end + guard_});
    } else {
      merged.back().end = std::max(merged.back().end, block.end + guard_);
    }
  }
  return {.inside = {std::min(footprints_.front().begin(), footprints_.back().begin()), end()},
          .guard = guard_,
          .watched = merged,
          .sparse = merged.size() > 1};
}

double BufferShape::watched_volume() const {
  double volume = 0;
  for (const Footprint& footprint : footprints_) volume += footprint.block_volume(2 * guard_);
  return std::min(volume, static_cast<double>(size()));
}

Buffer::Buffer(std::string name, BufferShape shape, Precision precision, Side side,
               mathcts::Backend& backend, Edge edge)
    : operand(std::move(name), Format(precision), at_edge(shape.extent(), edge, precision),
              backend),
      shape_(std::move(shape)),
      side_(side) {}

void Buffer::fill(Filling filling) {
  const Format& format = operand.format();
  const bool input = side_ == Side::input;
  operand.fill(filling == Filling::nan
                   ? Filler::nan(format, input ? Filler::Role::input : Filler::Role::output)
                   : Filler::near(format, std::ldexp(input ? 1.25 : 1.125,
                                                     std::min(60, format.max_exponent - 2))));
}

template <class T>
void Buffer::put(const Footprint& footprint, std::span<const T> values, Plane plane) {
  operand.with_places([&]<class B>(B* memory) {
    footprint.for_each_real([&, next = plane.index](std::int64_t place) mutable {
      memory[place] = static_cast<B>(sizeof(B) == 2 ? operand.format().bits_of(values[next])
                                                    : std::bit_cast<Bits<T>>(values[next]));
      next += plane.count;
    });
  });
}

template <class T>
void Buffer::get(const Footprint& footprint, std::span<Bits<T>> bits, Plane plane) const {
  operand.with_places([&](const auto* memory) {
    footprint.for_each_real([&, next = plane.index](std::int64_t place) mutable {
      bits[next] = widened<T>(operand.format(), memory[place]);
      next += plane.count;
    });
  });
}

template void Buffer::put(const Footprint&, std::span<const float>, Plane);
template void Buffer::put(const Footprint&, std::span<const double>, Plane);
template void Buffer::get<float>(const Footprint&, std::span<Bits<float>>, Plane) const;
template void Buffer::get<double>(const Footprint&, std::span<Bits<double>>, Plane) const;

std::int64_t Buffer::first_unwritten(const Footprint& footprint) const {
  std::int64_t first = -1;
  operand.with_places([&, filler = operand.filler()](const auto* memory) {
    std::int64_t position = 0;
    footprint.for_each_real([&](std::int64_t place) {
      if (memory[place] == filler.at(place) && first < 0) first = position / footprint.width();
      ++position;
    });
  });
  return first;
}

void Buffer::check_surroundings(Observation& seen) {
  operand.with_places([this, filler = operand.filler()]<class B>(B* memory) {
    for (const Footprint& footprint : shape_.footprints()) {
      footprint.for_each_real(
          [&](std::int64_t place) { memory[place] = static_cast<B>(filler.at(place)); });
    }
  });
  operand.check_the_rest(
      seen, [this](std::int64_t place) { return shape_.footprints().back().gap_name(place); },
      {{"output", side_ == Side::output ? 1 : 0}});
}

GuardedOperand guarded_bytes(std::string name, std::size_t bytes, mathcts::Backend& backend) {
  constexpr std::int64_t guard = std::int64_t{1} << 16U;
  const auto end = static_cast<std::int64_t>(bytes);
  GuardedOperand operand(std::move(name), Format::named("u8"),
                         {{0, end}, guard, {{-guard, 0}, {end, end + guard}}}, backend);
  operand.load({});
  return operand;
}

void fill_with_nans(GuardedOperand& operand, std::size_t bytes) {
  const std::size_t size = std::min(bytes, std::size_t{1} << 24U);
  const std::shared_ptr<void> memory = operand.memory().staging(size);
  const std::span ones(static_cast<std::byte*>(memory.get()), size);
  std::ranges::fill(ones, std::byte{0xff});
  for (std::size_t done = 0; done < bytes; done += size)
    operand.memory().write(operand.pointer().offset + done,
                           ones.first(std::min(size, bytes - done)));
}

void check_guard_bands(GuardedOperand& operand, Observation& seen) {
  operand.download();
  operand.check_the_rest(seen);
}

}  // namespace mathcts::fft
