#include "lapack/call_memory.hpp"

#include <fmt/format.h>

#include <set>

#include "mathcts/hash.hpp"
#include "mathcts/resources.hpp"

namespace mathcts::lapack {
namespace {

/// Of a wider gap between columns, only the ends are watched.
constexpr std::int64_t widest_watched_gap = 4096;

constexpr std::size_t most_dirty_bytes = std::size_t{64} << 20U;

std::int64_t start_of(const Layout& layout, std::int64_t index, std::int64_t column) {
  return layout.offset + (index * layout.stride()) + (column * layout.ld);
}

Extent extent_of(const Case& c, const Layout& layout, std::int64_t width) {
  const std::int64_t columns = layout.rows == 0 ? 0 : layout.columns * c.matrices();
  const std::int64_t end =
      columns == 0 ? layout.offset : start_of(layout, 0, columns - 1) + layout.rows;
  Extent extent{.inside = {width * layout.offset, width * end}, .edge = c.edge, .alignment = width};
  extent.sparse = layout.ld - layout.rows > widest_watched_gap;
  for (std::int64_t j = 0; j < columns && extent.sparse; ++j) {
    const std::int64_t start = width * start_of(layout, 0, j);
    extent.watch({start - extent.guard, start + (width * layout.rows) + extent.guard});
  }
  return extent;
}

}  // namespace

CallBytes call_bytes(const Case& c) {
  const auto element = static_cast<double>(format_of(c.type).bytes * (is_complex(c.type) ? 2 : 1));
  CallBytes bytes;
  for (const Part part : all_parts) {
    const Layout layout = layout_of(c, part);
    const auto columns =
        static_cast<double>(layout.columns * c.matrices()) * static_cast<double>(c.callers);
    bytes.allocated +=
        element * ((columns * static_cast<double>(layout.ld)) + static_cast<double>(layout.offset));
    // The checks hold a few copies.
    bytes.host +=
        columns *
        ((element * static_cast<double>(std::min(layout.ld, layout.rows + widest_watched_gap))) +
         (6 * sizeof(Entry) * static_cast<double>(layout.rows)));
  }
  return bytes;
}

CallMemory::CallMemory(const Case& c, const std::vector<Problem>& problems, Backend& backend)
    : c_(c), problems_(problems), backend_(backend) {
  for (const Part part : all_parts) {
    layouts_[part] = layout_of(c, part);
    if (layouts_[part].present()) load(part);
  }
}

std::int64_t CallMemory::width(Part part) const {
  const Element element = layouts_[part].element;
  return (element == Element::integer ? backend_.has_wide_pivots(c_)
                                      : element == Element::number && is_complex(c_.type))
             ? 2
             : 1;
}

void CallMemory::load(Part part) {
  static const Format integer = Format::named("i32");
  const Layout& layout = layouts_[part];
  const Format& format = layout.element == Element::integer ? integer : format_of(c_.type);
  const std::int64_t places = width(part);
  GuardedOperand& operand = operands_[part].emplace(std::string(name_of(part)), format,
                                                    extent_of(c_, layout, places), backend_);
  operand.fill(Filler::nan(
      format, layout.given == Region::none ? Filler::Role::output : Filler::Role::input));
  for (std::int64_t index = 0; index < c_.matrices() && layout.given != Region::none; ++index) {
    const Matrix& given = problems_[index].given[part];
    for (std::int64_t j = 0; j < layout.columns; ++j) {
      for (std::int64_t i = 0; i < layout.rows; ++i) {
        if (!holds(layout.given, i, j)) continue;
        const std::int64_t place = places * (start_of(layout, index, j) + i);
        operand.set(place, format.bits_of(given(i, j).real()));
        if (places == 2) operand.set(place + 1, format.bits_of(given(i, j).imag()));
      }
    }
  }
  operand.upload();
}

ByPart<Pointer> CallMemory::addresses() const {
  ByPart<Pointer> at;
  for (const Part part : all_parts) {
    if (const auto& operand = operands_[part])
      at[part] = operand->pointer(width(part) * layouts_[part].offset);
  }
  return at;
}

void* CallMemory::workspace(std::size_t bytes, Memory where) {
  static const Format of_bytes = Format::named("u8");
  // These are NaNs in every type, and -1 as an integer.
  static const std::vector<std::byte> dirt(std::size_t{1} << 22U, std::byte{0xff});
  static mathcts::Backend host;
  mathcts::Backend& owner = where == Memory::host ? host : backend_;
  require_device_memory(static_cast<double>(bytes), owner);
  if (bytes > most_dirty_bytes && owner.capacity() == 0)
    require_host_memory(static_cast<double>(bytes));

  const auto end = static_cast<std::int64_t>(bytes);
  Extent extent{{0, end}};
  extent.watch({-extent.guard, 0});
  extent.watch({end, end + extent.guard});
  GuardedOperand& made = workspaces_.emplace_back("a workspace", of_bytes, extent, owner);
  made.fill(Filler::noise(of_bytes));
  made.upload();
  for (std::size_t done = 0; done < std::min(bytes, most_dirty_bytes); done += dirt.size())
    made.memory().write(made.pointer().offset + done,
                        std::span(dirt).first(std::min(dirt.size(), bytes - done)));
  return made.pointer().as();
}

Matrix CallMemory::take(Part part, std::int64_t index, Observation& seen) {
  const Layout& layout = layouts_[part];
  auto& operand = operands_[part];
  if (!operand) return {};
  const Format& format = operand->format();
  const std::int64_t places = width(part);
  Matrix got(layout.rows, layout.columns);
  std::set<std::tuple<std::string_view, bool, Symptom>> reported;
  for (std::int64_t j = 0; j < layout.columns; ++j) {
    for (std::int64_t i = 0; i < layout.rows; ++i) {
      const bool given = holds(layout.given, i, j);
      const Entry before = given ? problems_[index].given[part](i, j) : 0;
      for (std::int64_t half = 0; half < places; ++half) {
        const std::int64_t place = (places * (start_of(layout, index, j) + i)) + half;
        const std::uint64_t old = given ? format.bits_of(half == 0 ? before.real() : before.imag())
                                        : operand->filler().at(place);
        const std::uint64_t bits = operand->take(place);
        const double x = format.from_bits(bits);
        if (holds(layout.written, i, j)) {
          half == 0 ? got(i, j).real(x) : got(i, j).imag(x);
          digest_ = mix(digest_ + bits + 1);
          changed_ = changed_ || bits != old;
          continue;
        }
        const std::string_view check = given ? "input-changed" : "other-triangle";
        if (bits == old) continue;
        if (!reported.emplace(check, i == j, symptom_of_write(x)).second) continue;
        seen.breach(check,
                    {.words = "the call should not write to ",
                     .place = fmt::format("{}({}, {})", name_of(part), i + 1, j + 1),
                     .expected = given ? format.text(format.from_bits(old)) : "what it was before",
                     .got = format.text(x)},
                    {{"on_diagonal", i == j ? 1 : 0}}, symptom_of_write(x));
      }
    }
  }
  return got;
}

std::vector<ByPart<Matrix>> CallMemory::unload(Observation& seen) {
  std::vector<ByPart<Matrix>> all(problems_.size());
  for (const Part part : all_parts) {
    auto& operand = operands_[part];
    if (!operand) continue;
    operand->download();
    for (std::int64_t index = 0; index < std::ssize(all); ++index)
      all[index][part] = take(part, index, seen);
    operand->check_the_rest(seen);
  }
  for (GuardedOperand& one : workspaces_) {
    one.download();
    one.check_the_rest(seen);
  }
  seen.digest = fmt::format("{:016x}", digest_);
  seen.untouched = !changed_;
  return all;
}

}  // namespace mathcts::lapack
