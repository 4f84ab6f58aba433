// One operand of a call, on the host or a device, with guard bands around it and filler in its
// gaps.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "mathcts/allocation.hpp"
#include "mathcts/filler.hpp"
#include "mathcts/observation.hpp"

namespace mathcts {

/// From `begin` up to but not including `end`.
struct Stretch {
  std::int64_t begin;
  std::int64_t end;
};

/// A place holds one number, so a complex element has two. The guard band before place 0 has the
/// negative ones.
struct Extent {
  Stretch inside;  ///< From the lowest element to past the highest.
  std::int64_t guard = 1024;
  /// The places that are filled, copied and checked, in order and apart. Empty means all.
  std::vector<Stretch> watched{};

  /// On that side a protected page stands for the guard band: before place 0, or at the first
  /// multiple of `alignment` that is past the elements.
  Edge edge = Edge::none;
  std::int64_t alignment = 1;
  bool sparse = false;  ///< Nothing should touch what is not watched.

  /// Adds one that begins no earlier than the last, and joins the two if they touch.
  void watch(Stretch more) {
    if (watched.empty() || more.begin > watched.back().end) watched.push_back(more);
    watched.back().end = std::max(watched.back().end, more.end);
  }

  /// All the places that there are.
  [[nodiscard]] Stretch whole() const {
    return {edge == Edge::start ? 0 : -guard,
            edge == Edge::end ? (inside.end + alignment - 1) / alignment * alignment
                              : inside.end + guard};
  }
  [[nodiscard]] std::int64_t places() const { return whole().end - whole().begin; }
};

/// The way of a call: `fill`, set the inputs, `upload`; then `download`, take out what the call may
/// hold or write, and `check_the_rest`. A change in what is left breaks "gap-written" or
/// "guard-written", with the fact "overrun": how many places past the end it reaches.
class GuardedOperand {
 public:
  /// `name` is for messages, as in "the gaps of the output".
  GuardedOperand(std::string name, const Format& format, Extent extent, Backend& backend);
  /// In a part of an allocation, for a runtime that takes all operands in one.
  GuardedOperand(std::string name, const Format& format, Extent extent,
                 std::shared_ptr<Allocation> memory, std::size_t offset);

  [[nodiscard]] const Format& format() const { return format_; }
  [[nodiscard]] Allocation& memory() const { return *memory_; }
  [[nodiscard]] Pointer pointer(std::int64_t place = 0) const {
    return memory_->pointer(offset_of(place));
  }

  void fill(Filler base);
  [[nodiscard]] Filler filler() const { return filler_; }
  void upload();
  void download();

  /// Calls `action` with place 0 of the image, as a pointer to unsigned integers of the format's
  /// size.
  template <class Action>
  void with_places(Action action) const {
    std::byte* zero = memory_->image() + offset_of(0);
    if (format_.bytes == 8) return action(reinterpret_cast<std::uint64_t*>(zero));
    if (format_.bytes == 4) return action(reinterpret_cast<std::uint32_t*>(zero));
    if (format_.bytes == 2) return action(reinterpret_cast<std::uint16_t*>(zero));
    action(reinterpret_cast<std::uint8_t*>(zero));
  }

  void set(std::int64_t place, std::uint64_t bits) {
    with_places([=]<class Bits>(Bits* places) { places[place] = static_cast<Bits>(bits); });
  }

  /// Gives the place's bits, and leaves the filler there.
  std::uint64_t take(std::int64_t place) {
    std::uint64_t bits = 0;
    with_places([&](const auto* places) { bits = places[place]; });
    set(place, filler_.at(place));
    return bits;
  }

  /// Of all that is watched, to tell quickly whether a call changed anything.
  [[nodiscard]] std::uint64_t digest() const;

  /// The image from the lowest element to past the highest.
  [[nodiscard]] std::span<std::byte> contents() const {
    return {memory_->image() + offset_of(extent_.inside.begin), bytes_of(extent_.inside)};
  }

  /// True if anything differs from the filler.
  [[nodiscard]] bool touched() const;

  /// `name_of` says where a place lies. `facts` go with each breach.
  void check_the_rest(Observation& seen,
                      const std::function<std::string(std::int64_t)>& name_of = {},
                      Facts facts = {}) const;

  // The whole way for an operand whose numbers lie side by side from place 0.
  void load(std::span<const double> numbers);
  std::vector<double> unload(Observation& seen);

 private:
  [[nodiscard]] std::size_t offset_of(std::int64_t place) const {
    return offset_ + (static_cast<std::size_t>(place - first_) * format_.bytes);
  }
  [[nodiscard]] std::size_t bytes_of(Stretch stretch) const {
    return offset_of(stretch.end) - offset_of(stretch.begin);
  }

  /// What is watched, in as few copies as there can be.
  [[nodiscard]] std::vector<DeviceMemory::Lines> lines() const;

  std::string name_;
  Format format_;
  Extent extent_;
  std::shared_ptr<Allocation> memory_;
  std::size_t offset_;
  std::int64_t first_ = extent_.whole().begin;
  Filler filler_ = Filler::nan(format_, Filler::Role::input);
};

}  // namespace mathcts
