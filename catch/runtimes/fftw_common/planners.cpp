#include "planners.hpp"

#include <fftw3.h>

#include <algorithm>
#include <vector>

#include "mathcts/fft/embedding.hpp"

namespace mathcts::fftw {
namespace {

using fft::Problem;
using fft::Side;

std::vector<fftw_r2r_kind> kinds_of(const Problem& problem) {
  std::vector<fftw_r2r_kind> kinds(problem.kinds.size());
  std::ranges::transform(problem.kinds, kinds.begin(),
                         [](fft::Kind kind) { return static_cast<fftw_r2r_kind>(code_of(kind)); });
  return kinds;
}

/// Just before the flags, an interleaved complex planner takes a sign, and an R2R one its kinds.
template <class... Arguments>
void* call(const Routine& routine, const Problem& problem, unsigned flags, Arguments... arguments) {
  if (problem.operation == fft::Operation::r2r)
    return routine.call<void*>(arguments..., kinds_of(problem).data(), flags);
  if (is_half_real(problem) || is_split(problem)) return routine.call<void*>(arguments..., flags);
  const int sign = problem.direction == fft::Direction::forward ? FFTW_FORWARD : FFTW_BACKWARD;
  return routine.call<void*>(arguments..., sign, flags);
}

template <class Call>
auto spread(const Arrays& a, Call call) {
  if (a.size() == 2) return call(a[0], a[1]);
  return a.size() == 3 ? call(a[0], a[1], a[2]) : call(a[0], a[1], a[2], a[3]);
}

template <class Dimension>
void* call_guru(const Routine& routine, const Problem& problem, const Arrays& arrays,
                unsigned flags) {
  using Number = decltype(Dimension::n);
  const auto dimension = [&](std::int64_t n, std::int64_t from, std::int64_t to) {
    return Dimension{static_cast<Number>(n),
                     static_cast<Number>(from * stride_unit(problem, Side::input)),
                     static_cast<Number>(to * stride_unit(problem, Side::output))};
  };
  std::vector<Dimension> axes(problem.lengths.size());
  for (std::size_t i = 0; i < axes.size(); ++i)
    axes[i] = dimension(problem.lengths[i], problem.in.strides[i], problem.out.strides[i]);
  const std::vector<fft::Axis> in = batch_axes(problem, Side::input);
  const std::vector<fft::Axis> out = batch_axes(problem, Side::output);
  std::vector<Dimension> batch(in.size());
  for (std::size_t i = 0; i < batch.size(); ++i)
    batch[i] = dimension(in[i].count, in[i].step, out[i].step);
  return spread(arrays, [&](auto... pointers) {
    return call(routine, problem, flags, static_cast<int>(axes.size()), axes.data(),
                problem.batch > 1 ? static_cast<int>(batch.size()) : 0, batch.data(), pointers...);
  });
}

void* call_fixed_rank(const Routine& routine, const Problem& problem, void* in, void* out,
                      unsigned flags) {
  const std::vector<int> n = fft::narrowed<int>(problem.lengths);
  if (problem.operation == fft::Operation::r2r) {
    const std::vector<fftw_r2r_kind> k = kinds_of(problem);
    if (n.size() == 1) return routine.call<void*>(n[0], in, out, k[0], flags);
    if (n.size() == 2) return routine.call<void*>(n[0], n[1], in, out, k[0], k[1], flags);
    return routine.call<void*>(n[0], n[1], n[2], in, out, k[0], k[1], k[2], flags);
  }
  if (n.size() == 1) return call(routine, problem, flags, n[0], in, out);
  if (n.size() == 2) return call(routine, problem, flags, n[0], n[1], in, out);
  return call(routine, problem, flags, n[0], n[1], n[2], in, out);
}

}  // namespace

int code_of(fft::Kind kind) {
  constexpr std::array values{FFTW_REDFT00, FFTW_REDFT10, FFTW_REDFT01, FFTW_REDFT11,
                              FFTW_RODFT00, FFTW_RODFT10, FFTW_RODFT01, FFTW_RODFT11,
                              FFTW_R2HC,    FFTW_HC2R,    FFTW_DHT};
  return values.at(static_cast<std::size_t>(kind));
}

int stride_unit(const Problem& problem, Side side) {
  return is_split(problem) && !problem.layout(side).planar && !is_real(problem, side) ? 2 : 1;
}

Arrays arrays_of(const Problem& problem, fft::Data in, fft::Data out) {
  if (!is_split(problem)) return {in.as(), out.as()};
  Arrays arrays;
  for (const auto& [side, data] : {std::pair{Side::input, in}, {Side::output, out}}) {
    arrays.push_back(data.as());
    if (is_real(problem, side)) continue;
    arrays.push_back(problem.layout(side).planar
                         ? data.imaginary.as()
                         : data.as<std::byte>() + bytes_of(problem.precision));
    // The split planner has no sign. FFTW's manual says to exchange the parts for an inverse.
    if (!is_half_real(problem) && problem.direction == fft::Direction::inverse)
      std::iter_swap(arrays.rbegin(), arrays.rbegin() + 1);
  }
  return arrays;
}

bool can_express(Planner planner, const Problem& problem) {
  if (planner == Planner::guru64) return true;
  if (!fft::within_int(problem)) return false;
  if (planner == Planner::guru) return true;
  if (is_split(problem) || !problem.batch_shape.empty()) return false;
  if (planner != Planner::many) return problem.batch == 1 && fft::is_packed(problem);
  return std::ranges::all_of(fft::both_sides, [&problem](Side side) {
    return fft::embedding<int>(problem, side).has_value();
  });
}

void call_execute(const Routine& routine, void* plan, const Arrays& arrays) {
  spread(arrays, [&](auto... pointers) { routine.call<void>(plan, pointers...); });
}

void* call_many(const Routine& routine, const Problem& problem, int rank, const Arrays& arrays,
                unsigned flags) {
  void* in = arrays[0];
  void* out = arrays[1];
  // A null embedding means the packed layout, and is what most callers pass for it.
  const auto embed = [&problem](Side side) {
    if (std::ranges::min(problem.lengths) < 1 || problem.batch < 1 || fft::is_packed(problem)) {
      return std::vector<int>();
    }
    return fft::embedding<int>(problem, side).value_or(std::vector<int>());
  };
  const std::vector<int> in_embed = embed(Side::input);
  const std::vector<int> out_embed = embed(Side::output);
  const std::vector<int> n = fft::narrowed<int>(problem.lengths);
  return call(routine, problem, flags, rank, n.data(), static_cast<int>(problem.batch), in,
              in_embed.empty() ? nullptr : in_embed.data(),
              static_cast<int>(problem.in.strides.back()), static_cast<int>(problem.in.distance),
              out, out_embed.empty() ? nullptr : out_embed.data(),
              static_cast<int>(problem.out.strides.back()), static_cast<int>(problem.out.distance));
}

void* call_planner(Planner planner, const Routine& routine, const Problem& problem,
                   const Arrays& arrays, unsigned flags) {
  const auto rank = static_cast<int>(problem.lengths.size());
  switch (planner) {
    case Planner::fixed_rank: return call_fixed_rank(routine, problem, arrays[0], arrays[1], flags);
    case Planner::any_rank:
      return call(routine, problem, flags, rank, fft::narrowed<int>(problem.lengths).data(),
                  arrays[0], arrays[1]);
    case Planner::many: return call_many(routine, problem, rank, arrays, flags);
    case Planner::guru: return call_guru<fftw_iodim>(routine, problem, arrays, flags);
    case Planner::guru64: break;
  }
  return call_guru<fftw_iodim64>(routine, problem, arrays, flags);
}

}  // namespace mathcts::fftw
