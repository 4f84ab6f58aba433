#include "mathcts/matmul/case.hpp"

#include <vector>

#include "mathcts/matmul/backend.hpp"

namespace mathcts::matmul {
namespace {

std::int64_t rounded_up(std::int64_t value, std::int64_t step) {
  return (value + step - 1) / step * step;
}

/// Libraries ask that a line of values be a multiple of 8 elements, and one of a mask of 128 bits.
Layout auxiliary_layout(const Case& c) {
  const bool mask = c.auxiliary == Auxiliary::mask;
  const std::int64_t ld =
      mask ? rounded_up(c.m, 128) / 8 : rounded_up(c.m + c.storage[Part::d].pad, 16);
  return {
      mask ? Type::u8 : c.types.extras(), mask ? ld : c.m, c.n, false, ld, ld * c.n, 0, c.batch};
}

}  // namespace

const Format& format_of(Type type) {
  static const auto all = [] {
    std::vector<Format> made;
    for (const std::string_view name : names(Type{})) made.push_back(Format::named(name));
    return made;
  }();
  return all.at(static_cast<std::size_t>(type));
}

int bits_of(Type type) { return format_of(stored_as(type)).encoding.bits(); }

Type Types::extras() const {
  if (is_small(out)) return is_small(c) ? Type::f16 : c;
  if (is_integer(out)) return scalars();
  return is_small(a) && out == Type::f32 ? Type::bf16 : out;
}

Layout layout_of(const Case& c, Part part) {
  if (part == Part::aux) return auxiliary_layout(c);
  if (part == Part::c && c.in_place) part = Part::d;
  const Storage& storage = c.storage[part];
  Layout layout{part == Part::c ? c.types.c : c.types.out,
                c.m,
                c.n,
                c.row_major,
                0,
                0,
                storage.offset,
                storage.shared ? 1 : c.batch};
  if (part == Part::a || part == Part::b) {
    const bool first = part == Part::a;
    layout.type = stored_as(first ? c.types.a : c.types.b);
    (first ? layout.columns : layout.rows) = c.k;
    if (first ? c.trans_a : c.trans_b) std::swap(layout.rows, layout.columns);
  }
  if (part != Part::c || !c.broadcast) layout.ld = layout.line_length() + storage.pad;
  if (!storage.shared)
    layout.stride = (layout.lines() * (layout.line_length() + storage.pad)) + storage.gap;
  return layout;
}

bool is_aligned(const Layout& layout, int bytes) {
  return std::ranges::all_of(
      std::array{layout.offset, layout.ld, layout.line_length(),
                 layout.batches > 1 ? layout.stride : 0},
      [&](std::int64_t elements) { return elements * bits_of(layout.type) % (8 * bytes) == 0; });
}

std::uint64_t scalar_bits(const Case& c, double value) {
  return format_of(c.types.scalars()).bits_of(value);
}

Case probe_of(const Types& types, Mode mode) {
  return {
      .probe = true, .types = types, .mode = mode, .m = 384, .n = 384, .k = 256, .trans_a = true};
}

}  // namespace mathcts::matmul
