// One buffer that a runtime is given, with the guard bands around it and the gaps within it.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/host_memory.hpp"
#include "core/observation.hpp"
#include "fft/filler.hpp"
#include "fft/footprint.hpp"
#include "fft/number.hpp"
#include "mathcts/adapter.hpp"

namespace mathcts::fft {

/// Where a buffer begins and ends, and which parts of it are watched.
class ArenaShape {
 public:
  /// In place a buffer holds two footprints, and otherwise one.
  explicit ArenaShape(std::vector<Footprint> footprints);

  [[nodiscard]] const std::vector<Footprint>& footprints() const { return footprints_; }

  /// The real numbers that come before place 0.
  [[nodiscard]] std::int64_t guard() const { return guard_; }
  [[nodiscard]] std::int64_t end() const;
  [[nodiscard]] std::int64_t size() const { return end() + (2 * guard_); }

  /// In order and apart. Unless the gaps are vast there is one, and it is the whole buffer.
  [[nodiscard]] std::vector<Stretch> watched() const;
  [[nodiscard]] double watched_volume() const;

 private:
  std::vector<Footprint> footprints_;
  std::int64_t guard_ = 0;
};

/// One of the planes into which a packed list of real numbers is dealt, in turn.
struct Plane {
  std::size_t index = 0;
  std::size_t count = 1;
};

class Arena {
 public:
  Arena(ArenaShape shape, Precision precision, Side side, mathcts::Backend& backend);

  /// The first element, as the runtime addresses it.
  [[nodiscard]] Pointer pointer() const;

  /// Takes the lower of the two's host addresses. They have one shape, and no contents yet.
  void lie_below(Arena& other);

  void fill(Filling filling);
  void upload();
  void download();

  // In packed order. T is double for f64, and float for the others. A NaN keeps its bits.
  template <class T>
  void put(const Footprint& footprint, std::span<const T> values, Plane plane);
  template <class T>
  void get(const Footprint& footprint, std::span<Bits<T>> bits, Plane plane) const;

  /// The packed number of the first element with a part that still holds the filler, or -1.
  [[nodiscard]] std::int64_t first_unwritten(const Footprint& footprint) const;

  /// Notes any write outside the footprints. It wipes their contents, so it comes last.
  void check_surroundings(std::string_view name, Observation& seen);

  /// True if anything at all differs from the filler.
  [[nodiscard]] bool touched() const;

 private:
  /// Calls `action` with place 0, as a pointer to unsigned integers of the precision's size.
  /// Places in the guard band before it are negative.
  template <class Action>
  void with_places(Action action) const;

  [[nodiscard]] std::size_t byte_offset(std::int64_t place) const;
  [[nodiscard]] std::span<std::byte> bytes(Stretch stretch) const;

  ArenaShape shape_;
  Format format_;
  Side side_;
  std::vector<Stretch> watched_;
  HostMemory host_;
  std::unique_ptr<DeviceMemory> device_;
  Filler filler_;
};

}  // namespace mathcts::fft
