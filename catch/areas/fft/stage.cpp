#include "fft/stage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "fft/accuracy.hpp"
#include "fft/weights.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::fft {

template <class T>
Stage<T>::Stage(const Problem& problem, Backend& backend, Edge edge)
    : problem_(problem),
      in_(problem, Side::input),
      out_(problem, Side::output),
      factor_(problem.scale) {
  if ((problem.normalised || backend.always_normalises()) &&
      problem.direction == Direction::inverse) {
    factor_ /= static_cast<Wide<T>>(product(problem.lengths));
  }
  for (const Side side : both_sides) {
    if (side == Side::output && problem.in_place()) continue;
    for (std::size_t plane = 0; plane < planes(side); ++plane) {
      buffers_.emplace_back(fmt::format("the {}", problem.in_place() ? "buffer" : name_of(side)),
                            BufferShape(problem, side), problem.precision, side, backend, edge);
    }
    // A planner may choose by which plane comes first in memory, and a replay must get its plan.
    if (planes(side) == 2)
      buffers_[buffers_.size() - 2].operand.memory().lie_below(buffers_.back().operand.memory());
  }
  if (problem.callbacks == Callbacks::none) return;
  weights_ = backend.allocate(sizeof weights);
  if (weights_) weights_->upload(0, std::as_bytes(std::span(weights)));
}

template <class T>
const Buffer& Stage<T>::buffer(Side side, std::size_t plane) const {
  return buffers_[side == Side::input || problem_.in_place() ? plane : planes(Side::input) + plane];
}

template <class T>
Data Stage<T>::data(Side side) const {
  return {buffer(side, 0).pointer(), planes(side) == 2 ? buffer(side, 1).pointer() : Pointer{}};
}

template <class T>
PlanRequest Stage<T>::request(Lifecycle life, const std::string& id) const {
  return {in(),
          out(),
          life,
          {weights_ ? weights_->handle() : const_cast<float*>(weights.data())},
          hash_text(0, id)};
}

template <class T>
void Stage<T>::undo_callback(Side side, std::span<T> values) const {
  const Footprint& places = footprint(side);
  const std::span table = std::span(weights).subspan(side == Side::input ? 0 : callback_period);
  auto next = values.begin();
  for_each_place(places.axes(), 0, [&](std::int64_t place) {
    for (std::int64_t part = 0; part < places.width(); ++part)
      *next++ /= table[place / places.width() % callback_period];
  });
}

template <class T>
void Stage<T>::load(const Sample<T>& sample, Filling filling) {
  if (problem_.has_callback(Side::input)) {
    weighed_input_ = sample.input;
    undo_callback(Side::input, weighed_input_);
  }
  for (std::size_t i = 0; i < buffers_.size(); ++i) {
    buffers_[i].fill(filling);
    if (i < planes(Side::input)) {
      buffers_[i].template put<T>(in_, weighed_input_.empty() ? sample.input : weighed_input_,
                                  {i, planes(Side::input)});
    }
    buffers_[i].operand.upload();
  }
}

template <class T>
std::vector<Bits<T>> Stage<T>::read(Side side) const {
  std::vector<Bits<T>> bits(
      static_cast<std::size_t>(footprint(side).elements() * footprint(side).parts()));
  for (std::size_t plane = 0; plane < planes(side); ++plane) {
    buffer(side, plane).template get<T>(footprint(side), bits, {plane, planes(side)});
  }
  return bits;
}

template <class T>
std::vector<Bits<T>> Stage<T>::inspect(const Sample<T>& sample, Observation& seen) {
  for (Buffer& each : buffers_) each.operand.download();
  std::vector<Bits<T>> got = read(Side::output);
  if (problem_.has_callback(Side::output)) {
    std::vector<T> values = numbers_of<T>(got);
    undo_callback(Side::output, values);
    std::ranges::transform(values, got.begin(), [](T x) { return std::bit_cast<Bits<T>>(x); });
  }
  std::int64_t unwritten = -1;
  for (std::size_t plane = 0; plane < planes(Side::output) && unwritten < 0; ++plane) {
    unwritten = buffer(Side::output, plane).first_unwritten(out_);
  }
  check_output<T>(problem_, {sample, factor_}, got, unwritten, seen);
  seen.digest = fmt::format("{:016x}", hash_bytes(0, std::as_bytes(std::span(got))));

  if (!problem_.in_place())
    check_input_kept(weighed_input_.empty() ? sample.input : weighed_input_, seen);
  for (std::size_t i = buffers_.size(); i-- > 0;) buffers_[i].check_surroundings(seen);
  return got;
}

template <class T>
void Stage<T>::check_input_kept(std::span<const T> stored, Observation& seen) const {
  const std::vector<Bits<T>> now = read(Side::input);
  for (std::size_t i = 0; i < now.size(); ++i) {
    if (now[i] == std::bit_cast<Bits<T>>(stored[i])) continue;
    seen.breach("input-changed",
                {"the call changed its input at ",
                 in_.element_name(static_cast<std::int64_t>(i) / in_.parts()),
                 fmt::format("{}", stored[i]), fmt::format("{}", std::bit_cast<T>(now[i]))},
                {{"c2r", problem_.operation == Operation::c2r ? 1 : 0}});
    return;
  }
}

template <class T>
void Stage<T>::clear() {
  for (Buffer& each : buffers_) {
    each.fill(Filling::nan);
    each.operand.upload();
  }
}

template <class T>
bool Stage<T>::touched() {
  for (Buffer& each : buffers_) each.operand.download();
  return std::ranges::any_of(buffers_, [](const Buffer& each) { return each.operand.touched(); });
}

StageBytes stage_bytes(const Problem& problem) {
  const auto real = static_cast<double>(bytes_of(problem.precision));
  StageBytes bytes{0, 0};
  for (const Side side : both_sides) {
    const Footprint footprint(problem, side);
    bytes.host += real * static_cast<double>(footprint.elements() * footprint.parts());
    if (side == Side::output && problem.in_place()) continue;
    const BufferShape shape(problem, side);
    const double planes = problem.layout(side).planar ? 2 : 1;
    bytes.allocated += planes * real * static_cast<double>(shape.size());
    bytes.host += planes * real * shape.watched_volume();
  }
  return bytes;
}

template class Stage<float>;
template class Stage<double>;

}  // namespace mathcts::fft
