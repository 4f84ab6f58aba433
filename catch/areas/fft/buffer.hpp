// Where the elements of a transform lie in a guarded operand.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "fft/footprint.hpp"
#include "fft/number.hpp"

namespace mathcts::fft {

/// Where a buffer begins and ends, and which parts of it are watched.
class BufferShape {
 public:
  /// In place a buffer holds two footprints, and otherwise one.
  explicit BufferShape(std::vector<Footprint> footprints);
  /// That of the side's buffer, or in place of the one that both have.
  BufferShape(const Problem& problem, Side side);

  [[nodiscard]] const std::vector<Footprint>& footprints() const { return footprints_; }

  /// Unless the gaps are huge, all of it is watched.
  [[nodiscard]] Extent extent() const;
  [[nodiscard]] std::int64_t size() const { return end() + (2 * guard_); }
  [[nodiscard]] double watched_volume() const;

 private:
  [[nodiscard]] std::int64_t end() const;

  std::vector<Footprint> footprints_;
  std::int64_t guard_ = 0;
};

/// One of the planes into which a packed list of real numbers is dealt, in turn.
struct Plane {
  std::size_t index = 0;
  std::size_t count = 1;
};

/// A finite filler is for code that would step around a NaN.
enum class Filling { nan, finite };

class Buffer {
 public:
  Buffer(std::string name, BufferShape shape, Precision precision, Side side,
         mathcts::Backend& backend, Edge edge = Edge::none);

  /// The first element, as the runtime addresses it.
  [[nodiscard]] Pointer pointer() const {
    return operand.pointer(shape_.footprints().front().origin());
  }

  void fill(Filling filling);

  // In packed order. T is double for f64, and float for the others. A NaN keeps its bits.
  template <class T>
  void put(const Footprint& footprint, std::span<const T> values, Plane plane);
  template <class T>
  void get(const Footprint& footprint, std::span<Bits<T>> bits, Plane plane) const;

  /// The packed number of the first element with a part that still holds the filler, or -1.
  [[nodiscard]] std::int64_t first_unwritten(const Footprint& footprint) const;

  /// Notes any write outside the footprints. It wipes their contents, so it comes last.
  void check_surroundings(Observation& seen);

  GuardedOperand operand;

 private:
  BufferShape shape_;
  Side side_;
};

/// Bytes of which only the guard bands are watched, so that a device's have no copy on the host.
GuardedOperand guarded_bytes(std::string name, std::size_t bytes, mathcts::Backend& backend);

/// With bytes that make a NaN in every precision.
void fill_with_nans(GuardedOperand& operand, std::size_t bytes);

void check_guard_bands(GuardedOperand& operand, Observation& seen);

}  // namespace mathcts::fft
