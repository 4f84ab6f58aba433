#include "work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "blas/placement.hpp"
#include "fft/stage.hpp"
#include "mathcts/math/backend.hpp"
#include "mathcts/math/catalogue.hpp"

namespace mathcts::bench {
namespace {

/// Of one batch. A complex multiply-add is four real ones.
double flops_of(const blas::Case& c) {
  const blas::Shape first = shape_of(c, 0);
  const blas::Shape last = shape_of(c, c.about().operands.size() - 1);
  const double width = width_of(c.type);
  double terms =
      static_cast<double>(first.rows * first.row_length()) * static_cast<double>(last.columns);
  if (first.stored == blas::Stored::triangle && first.packing != blas::Packing::band) terms /= 2;
  switch (c.about().form) {
    case blas::Form::move:
    case blas::Form::index:
    case blas::Form::givens:
    case blas::Form::modified_givens: return 0;
    case blas::Form::sum: return width * terms;
    case blas::Form::norm: return 2 * width * terms;
    case blas::Form::rotation: return 6 * width * terms;
    case blas::Form::solve: return 2 * width * width * terms;
    case blas::Form::product: break;
  }
  const blas::Product& product = *meaning_of<blas::Product>(c);
  if (c.about().operands.size() == 1) return (is_complex(c.type) ? 6 : 1) * terms;
  if (c.about().level() > 1) terms *= static_cast<double>(product.terms.size());
  return (last.stored == blas::Stored::all ? 2 : 1) * width * width * terms;
}

/// Of an operand that the routine writes.
bool is_read_too(const blas::Case& c) {
  if (c.about().declared->operands.back().access == blas::Parameter::Access::output) return false;
  return !c.about().takes(blas::Option::beta) || c.beta != 0.0 || c.each;
}

}  // namespace

double side_bytes(const fft::Problem& problem, fft::Side side) {
  return static_cast<double>(fft::product(stored_lengths(problem, side)) * problem.batch) *
         static_cast<double>(bytes_of(problem.precision) * (is_real(problem, side) ? 1 : 2));
}

Work work_of(const fft::Case& c) {
  const fft::Problem& p = c.problem;
  const std::int64_t points = fft::product(p.lengths);
  Work work;
  Timing& counts = work.counts;
  counts.series =
      fmt::format("fft/{}/{} {}D", name_of(p.operation), name_of(p.precision), p.lengths.size());
  const std::int64_t factor = fft::largest_prime_factor(points);
  if (factor > 2) counts.series += factor > 13 ? ", large prime" : ", mixed radix";
  if (p.in_place()) counts.series += ", in place";
  if (!is_packed(p)) counts.series += ", strided";
  if (c.life != fft::Lifecycle::once) counts.series += fmt::format(", {}", name_of(c.life));
  counts.size = static_cast<double>(points);
  counts.flops = (p.operation == fft::Operation::c2c ? 5 : 2.5) * counts.size *
                 std::log2(counts.size) * static_cast<double>(p.batch);
  counts.bytes = side_bytes(p, fft::Side::input) + side_bytes(p, fft::Side::output);
  work.touched = p.in_place() ? counts.bytes / 2 : counts.bytes;
  work.allocated = fft::stage_bytes(p).allocated;
  work.spoils = p.in_place() || p.operation == fft::Operation::c2r;
  return work;
}

Work work_of(const blas::Case& c) {
  const auto element = static_cast<double>(bytes_of(precision_of(c.type)) * width_of(c.type));
  const auto batch = static_cast<double>(c.batch);
  Work work;
  Timing& counts = work.counts;
  counts.series = fmt::format("blas/{}/{}", name_of(c.routine), name_of(c.type));
  counts.size = static_cast<double>(c.n);
  counts.flops = flops_of(c) * batch;
  work.spoils = is_read_too(c);
  for (std::size_t i = 0; i < c.about().operands.size(); ++i) {
    const blas::Placement place = placement_of(c, i);
    auto elements = static_cast<double>(place.lines * place.line_length);
    if (place.stored != blas::Stored::all && place.packing == blas::Packing::full)
      elements = (elements + static_cast<double>(place.rows)) / 2;
    const double bytes = elements * element * (c.storage.at(i).shared ? 1 : batch);
    counts.bytes += c.about().writes(i) && work.spoils ? 2 * bytes : bytes;
    work.touched += bytes;
    work.allocated += most_elements(c, i) * element;
  }
  return work;
}

Work work_of(const matmul::Case& c) {
  Work work;
  Timing& counts = work.counts;
  counts.series = fmt::format("matmul/gemm/{} to {}", name_of(c.types.a), name_of(c.types.out));
  if (c.mode != matmul::Mode::strict) counts.series += fmt::format(", {}", name_of(c.mode));
  counts.size = static_cast<double>(c.n);
  counts.flops = 2 * static_cast<double>(c.m * c.n) * static_cast<double>(c.k * c.batch);
  work.spoils = c.in_place && c.beta != 0;
  for (const matmul::Part part : matmul::matrices) {
    const matmul::Layout layout = layout_of(c, part);
    const double width = bits_of(layout.type) / 8.0;
    const bool addend = part == matmul::Part::c;
    if (!addend || c.beta != 0) counts.bytes += width * static_cast<double>(layout.elements());
    if (!addend || !c.in_place) work.allocated += width * static_cast<double>(layout.end());
  }
  work.touched = std::min(counts.bytes, work.allocated);
  return work;
}

Work work_of(const lapack::Case& c) {
  Work work{.counts = {}, .spoils = true};
  Timing& counts = work.counts;
  counts.series = fmt::format("lapack/{}/{}{}", c.about().name(c.type), name_of(c.type),
                              c.batch > 0 ? ", batched" : "");
  counts.size = static_cast<double>(c.n);
  counts.flops = flops_of(c);
  for (const lapack::Part part : lapack::all_parts) {
    const lapack::Layout layout = layout_of(c, part);
    const auto row =
        static_cast<double>(layout.columns * c.matrices() * (is_complex(c.type) ? 2 : 1)) *
        static_cast<double>(format_of(c.type).bytes);
    counts.bytes += row * static_cast<double>(layout.rows);
    work.allocated += row * static_cast<double>(layout.ld);
  }
  work.touched = counts.bytes;
  return work;
}

Work work_of(const math::Case& c, std::size_t values) {
  Work work;
  Timing& counts = work.counts;
  counts.series = fmt::format("math/{}", name_of(c.precision));
  counts.size = counts.values = static_cast<double>(values);
  counts.bytes =
      counts.values * static_cast<double>(math::carrier_bytes(c.precision) *
                                          (math::function_named(c.function).arity() + 1));
  work.touched = work.allocated = counts.bytes;
  return work;
}

}  // namespace mathcts::bench
