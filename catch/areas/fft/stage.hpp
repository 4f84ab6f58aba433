// The buffers of one problem: what is put in them before a transform, and checked after it.
#pragma once

#include <deque>
#include <vector>

#include "fft/buffer.hpp"
#include "fft/sample.hpp"
#include "mathcts/fft/backend.hpp"

namespace mathcts::fft {

template <class T>
class Stage {
 public:
  Stage(const Problem& problem, Backend& backend, Edge edge = Edge::none);

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] Data in() const { return data(Side::input); }
  [[nodiscard]] Data out() const { return data(Side::output); }

  /// What the runtime is expected to multiply the transform by.
  [[nodiscard]] Wide<T> factor() const { return factor_; }

  [[nodiscard]] PlanRequest request(Lifecycle life, const std::string& id) const;

  /// Puts the sample's input in place, and the filler everywhere else.
  void load(const Sample<T>& sample, Filling filling = Filling::nan);

  /// Makes every check of one transform. Gives the output's bits in packed order.
  std::vector<Bits<T>> inspect(const Sample<T>& sample, Observation& seen);

  /// Puts the filler everywhere, so that `touched` can tell whether anything has written here.
  void clear();
  bool touched();

 private:
  [[nodiscard]] const Footprint& footprint(Side side) const {
    return side == Side::input ? in_ : out_;
  }
  [[nodiscard]] std::size_t planes(Side side) const { return problem_.layout(side).planar ? 2 : 1; }
  [[nodiscard]] const Buffer& buffer(Side side, std::size_t plane) const;
  [[nodiscard]] Data data(Side side) const;
  [[nodiscard]] std::vector<Bits<T>> read(Side side) const;

  /// Divides each element by what its callback multiplies it by. Both are exact.
  void undo_callback(Side side, std::span<T> values) const;

  void check_input_kept(std::span<const T> stored, Observation& seen) const;

  Problem problem_;
  Footprint in_;
  Footprint out_;
  Wide<T> factor_;
  std::deque<Buffer> buffers_;  ///< The input's, then out of place the output's.
  std::unique_ptr<DeviceMemory> weights_;
  std::vector<T> weighed_input_;
};

/// The memory that one stage takes.
struct StageBytes {
  double allocated;  ///< On the device, or of the host's address space.
  double host;       ///< Touched on the host, with the copies that the checks make.
};
StageBytes stage_bytes(const Problem& problem);

}  // namespace mathcts::fft
