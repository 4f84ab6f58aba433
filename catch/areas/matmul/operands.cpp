#include "matmul/operands.hpp"

#include <fmt/format.h>

#include <utility>

#include "matmul/scales.hpp"

namespace mathcts::matmul {
namespace {

constexpr std::array outputs{Part::d, Part::aux, Part::amax};
constexpr std::int64_t page = 4096;

bool is_output(Part part) { return std::ranges::count(outputs, part) != 0; }

/// Elements of fewer than 8 bits are guarded as bytes.
Type place_type(Type type) { return bits_of(type) < 8 ? Type::u8 : type; }
std::int64_t places_in(Type type, std::int64_t elements) {
  return bits_of(type) < 8 ? elements * bits_of(type) / 8 : elements;
}

Extent extent_of(const Layout& layout, Edge edge) {
  const auto places = [&](std::int64_t elements) { return places_in(layout.type, elements); };
  // A tile that runs too far writes whole lines beyond the end.
  const std::int64_t guard =
      is_sparse(layout) ? page : std::min(((8 * layout.ld / page) + 1) * page, 64 * page);
  Extent extent{{places(layout.offset), places(layout.end())}, guard, {}, edge};
  // Libraries ask that these be aligned.
  if (bits_of(layout.type) <= 8) extent.alignment = 16;
  extent.sparse = is_sparse(layout);
  if (!extent.sparse) return extent;

  // An offset that wraps around at 32 bits may land near place 0.
  extent.watched = {{-guard, guard}};
  constexpr std::int64_t margin = 32;
  for (std::int64_t batch = 0; batch < layout.batches; ++batch) {
    for (std::int64_t line = 0; line < layout.lines(); ++line) {
      const std::int64_t start = layout.start_of(batch, line);
      extent.watch({places(start) - margin, places(start + layout.line_length()) + margin});
    }
  }
  extent.watch({extent.inside.end, extent.inside.end + guard});
  return extent;
}

/// Sets each element to what `bits_at(batch, line, place)` gives.
template <class BitsAt>
void write(GuardedOperand& operand, const Layout& layout, BitsAt bits_at) {
  const int width = bits_of(layout.type);
  const std::int64_t length = layout.line_length();
  operand.with_places([&]<class Bits>(Bits* places) {
    for (std::int64_t batch = 0; batch < layout.batches; ++batch) {
      for (std::int64_t line = 0; line < layout.lines(); ++line) {
        Bits* next = places + places_in(layout.type, layout.start_of(batch, line));
        if (width >= 8) {
          for (std::int64_t i = 0; i < length; ++i)
            next[i] = static_cast<Bits>(bits_at(batch, line, i));
          continue;
        }
        std::uint64_t pending = 0;
        for (std::int64_t i = 0, held = 0; i < length; ++i) {
          pending |= bits_at(batch, line, i) << held;
          for (held += width; held >= 8; held -= 8)
            *next++ = static_cast<Bits>(std::exchange(pending, pending >> 8U));
        }
      }
    }
  });
}

}  // namespace

bool is_sparse(const Layout& layout) { return layout.end() > (4 * layout.elements()) + (1 << 20); }

CallBytes call_bytes(const Case& c) {
  // The distinct lines, and their bits under each scale and sign.
  CallBytes bytes{
      0, 8.0 * 8 *
             static_cast<double>(c.k * std::min<std::int64_t>(31, std::max(c.m, c.n) * c.batch))};
  for (const Part part : {Part::a, Part::b, Part::c, Part::d, Part::aux}) {
    if ((part == Part::c && c.in_place) || (part == Part::aux && c.auxiliary == Auxiliary::none))
      continue;
    const Layout layout = layout_of(c, part);
    const auto in_bytes = [&](std::int64_t elements) {
      return static_cast<double>(elements * bits_of(layout.type)) / 8;
    };
    bytes.allocated += in_bytes(layout.end());
    bytes.host += is_sparse(layout)
                      ? in_bytes(layout.elements()) +
                            static_cast<double>(layout.batches * layout.lines() * 3 * page)
                      : in_bytes(layout.end());
  }
  return bytes;
}

Operands::Operands(const Case& c, const Inputs& inputs, Backend& backend)
    : c_(c), inputs_(inputs), backend_(backend) {
  add_factor(Part::a, inputs.a);
  add_factor(Part::b, inputs.b);
  add_matrix(Part::d);
  if (c.in_place) {
    addresses_[Part::c] = addresses_[Part::d];
  } else {
    add_matrix(Part::c);
    write_c(Part::c);
  }
  add_extras();
  for (std::size_t i = 0; i < part_count; ++i) {
    if (!parts_.all.at(i) || is_output(static_cast<Part>(i))) continue;
    parts_.all.at(i)->upload();
    digests_.all.at(i) = parts_.all.at(i)->digest();
  }
}

void Operands::add_matrix(Part part) {
  const Layout layout = layout_of(c_, part);
  const Format& format = format_of(place_type(layout.type));
  parts_[part] = std::make_unique<GuardedOperand>(std::string(name_of(part)), format,
                                                  extent_of(layout, c_.edge), backend_);
  if (!is_output(part)) parts_[part]->fill(Filler::nan(format, Filler::Role::input));
  addresses_[part] = parts_[part]->pointer(places_in(layout.type, layout.offset));
}

void Operands::add_vector(Part part, Type type, const std::vector<std::uint64_t>& bits) {
  const Format& format = format_of(type);
  const Extent extent{.inside = {0, std::ssize(bits)},
                      .edge = c_.edge,
                      .alignment = static_cast<std::int64_t>(16 / format.bytes)};
  parts_[part] =
      std::make_unique<GuardedOperand>(std::string(name_of(part)), format, extent, backend_);
  parts_[part]->fill(Filler::nan(format, Filler::Role::input));
  for (std::int64_t place = 0; const std::uint64_t one : bits) parts_[part]->set(place++, one);
  addresses_[part] = parts_[part]->pointer();
}

void Operands::add_factor(Part part, const Lines& lines) {
  add_matrix(part);
  const Layout layout = layout_of(c_, part);
  const Format& format = format_of(layout.type);
  const Scales scales(c_, part, lines);
  // The bits of the lines for each step of the scales, and then of their negatives.
  std::array<std::vector<std::uint64_t>, 2 * Scales::steps.size()> tables;
  const bool along_k = (part == Part::a ? c_.trans_a : !c_.trans_b) != c_.row_major;
  struct Source {
    std::int64_t start;
    bool negated;
  };
  std::vector<Source> sources(static_cast<std::size_t>(
      line_number(c_, part, layout.batches - 1, part == Part::a ? c_.m : c_.n)));
  for (std::int64_t number = 0; Source & source : sources) {
    source = {lines.line_of(number) * lines.length, lines.is_negated(number)};
    ++number;
  }
  const bool in_runs = scales.run() < c_.k;
  write(*parts_[part], layout, [&](std::int64_t batch, std::int64_t line, std::int64_t place) {
    const auto [index, along] = along_k ? std::pair(line, place) : std::pair(place, line);
    const auto [start, negated] = sources[line_number(c_, part, batch, index)];
    const std::size_t step = scales.step_at(index, in_runs ? along / scales.run() : 0);
    std::vector<std::uint64_t>& table = tables[(2 * step) + (negated ? 1 : 0)];
    if (table.empty()) {
      table.reserve(lines.numbers.size());
      for (const double x : lines.numbers)
        table.push_back(format.bits_of(((negated ? -x : x) / Scales::steps[step]) + 0.0));
    }
    return table[start + along];
  });
  if (c_.scaling != Scaling::none)
    add_vector(part == Part::a ? Part::scale_a : Part::scale_b, scales.type(),
               scales.bits(backend_.tiles_scales()));
}

/// With a beta of 0 it keeps its NaNs, which must not be read.
void Operands::write_c(Part part) {
  if (c_.beta == 0) return;
  std::array<std::uint64_t, Scatter{}.numbers.size()> bits{};
  std::ranges::transform(inputs_.c.numbers, bits.begin(),
                         [this](double x) { return format_of(c_.types.c).bits_of(x); });
  write(*parts_[part], layout_of(c_, part),
        [&](std::int64_t batch, std::int64_t line, std::int64_t place) {
          return bits[inputs_.c.pick(c_.row_major ? index_in_c(c_, batch, line, place)
                                                  : index_in_c(c_, batch, place, line))];
        });
}

void Operands::add_extras() {
  const auto add_number = [this](Part part, Type type, double value) {
    add_vector(part, type, {format_of(type).bits_of(value)});
  };
  if (c_.auxiliary != Auxiliary::none) add_matrix(Part::aux);
  if (c_.amax) add_number(Part::amax, Type::f32, 0);
  if (c_.bias) {
    std::vector<std::uint64_t> bits(static_cast<std::size_t>(c_.m));
    for (std::int64_t row = 0; row < c_.m; ++row)
      bits[row] = format_of(c_.types.extras()).bits_of(inputs_.bias.at(row));
    add_vector(Part::bias, c_.types.extras(), bits);
  }
  if (c_.scaling == Scaling::tensor && c_.beta != 0)
    add_number(Part::scale_c, Type::f32, inputs_.scale_c);
  if (c_.scaling == Scaling::tensor && is_small(c_.types.out))
    add_number(Part::scale_d, Type::f32, inputs_.scale_d);
  if (!c_.device_scalars) return;
  add_number(Part::alpha, c_.types.scalars(), c_.alpha);
  add_number(Part::beta, c_.types.scalars(), c_.beta);
}

void Operands::reset_outputs() {
  for (const Part part : outputs) {
    if (!parts_[part]) continue;
    parts_[part]->fill(Filler::nan(parts_[part]->format(), Filler::Role::output));
    if (part == Part::d && c_.in_place) write_c(part);
    parts_[part]->upload();
  }
  if (!before_) before_ = digest_of_outputs();
}

std::uint64_t Operands::digest_of_outputs() const {
  std::uint64_t digest = 0;
  for (const Part part : outputs)
    digest = mix(digest + (parts_[part] ? parts_[part]->digest() : 0));
  return digest;
}

std::uint64_t Operands::fetch_outputs() {
  for (const Part part : outputs) {
    if (parts_[part]) parts_[part]->download();
  }
  const std::uint64_t digest = digest_of_outputs();
  untouched_ = digest == before_;
  return digest;
}

void Operands::check_the_rest(Observation& seen) const {
  for (const Part part : outputs) {
    if (parts_[part]) parts_[part]->check_the_rest(seen);
  }
}

bool Operands::check_inputs(Observation& seen) {
  bool whole = true;
  for (std::size_t i = 0; i < part_count; ++i) {
    const auto part = static_cast<Part>(i);
    if (!parts_[part] || is_output(part)) continue;
    parts_[part]->download();
    if (parts_[part]->digest() == digests_[part]) continue;
    seen.breach("input-changed", fmt::format("the call wrote in or beside {}", name_of(part)));
    whole = false;
  }
  // On the host, what ran over a guard band may have run over the worker's own data as well.
  seen.tainted = seen.tainted || (!whole && backend_.capacity() == 0);
  return whole;
}

}  // namespace mathcts::matmul
