// The memory of a transform that is too large to hold a reference for.
#pragma once

#include <fmt/format.h>

#include <deque>
#include <ranges>

#include "fft/buffer.hpp"
#include "mathcts/executor.hpp"
#include "mathcts/fft/backend.hpp"

namespace mathcts::fft {

/// Such a transform goes a piece at a time. Any other has its whole buffers on the host.
bool is_plain(const Case& c);

/// Throws TooLarge or Busy if there is none. The room is the case's while the result lives.
std::shared_ptr<void> claim_room(const Case& c, const Job& job, const Backend& backend);

/// A side as if it were packed: rows, each of which may be padded.
struct Rows {
  Rows(const Problem& problem, Side side)
      : length(stored_lengths(problem, side).back()),
        count(product(problem.lengths) / problem.lengths.back() * problem.batch),
        pitch(packed(problem).layout(side).distance * problem.batch / count),
        parts(is_real(problem, side) ? 1 : 2),
        bytes(static_cast<std::size_t>(count * pitch * parts) * bytes_of(problem.precision)) {}

  std::int64_t length;
  std::int64_t count;
  std::int64_t pitch;
  std::int64_t parts;
  std::size_t bytes;
};

/// The input's, and then out of place the output's.
class LargeBuffers {
 public:
  LargeBuffers(const Case& c, Backend& backend) : problem_(c.problem) {
    for (const Side side : std::span(both_sides).first(problem_.in_place() ? 1 : 2)) {
      const std::string name = fmt::format("the {}", name_of(side));
      if (is_plain(c)) {
        plain_.push_back(guarded_bytes(name, Rows(problem_, side).bytes, backend));
      } else {
        laid_out_.emplace_back(name, BufferShape(problem_, side), problem_.precision, side, backend,
                               c.edge);
      }
    }
  }

  GuardedOperand& operand(Side side) {
    return plain_.empty() ? of(laid_out_, side).operand : of(plain_, side);
  }
  Data data(Side side) {
    return {plain_.empty() ? of(laid_out_, side).pointer() : operand(side).pointer()};
  }

  void fill() {
    if (plain_.size() == 2) fill_with_nans(plain_.back(), Rows(problem_, Side::output).bytes);
    for (Buffer& buffer : laid_out_) buffer.fill(Filling::nan);
  }
  void upload() {
    for (Buffer& buffer : laid_out_) buffer.operand.upload();
  }
  void download() {
    for (Buffer& buffer : laid_out_) buffer.operand.download();
  }
  void check_surroundings(Observation& seen) {
    for (GuardedOperand& operand : std::views::reverse(plain_)) check_guard_bands(operand, seen);
    for (Buffer& buffer : std::views::reverse(laid_out_)) buffer.check_surroundings(seen);
  }

 private:
  template <class T>
  static T& of(std::deque<T>& all, Side side) {
    return side == Side::input ? all.front() : all.back();
  }

  const Problem& problem_;
  std::deque<GuardedOperand> plain_;
  std::deque<Buffer> laid_out_;
};

}  // namespace mathcts::fft
