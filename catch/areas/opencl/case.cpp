#include "mathcts/opencl/case.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "mathcts/id.hpp"
#include "mathcts/names.hpp"
#include "mathcts/text.hpp"

namespace mathcts::ocl {
namespace {

Range parse_range(std::string_view text) {
  Range range;
  std::size_t items = 1;
  for (const std::string& part : split(text, "x")) {
    range.push_back(parse_number<std::uint32_t>(part).value_or(0));
    items *= range.back();
    if (items == 0 || items > 1U << 24U || range.size() > 3)
      throw Error(fmt::format("'{}' is not 1 to 3 sizes with a product of 1 to 2^24", text));
  }
  return range;
}

Case parse(Id& id) {
  const std::string variant = id.next_word("opencl/TOPIC/PRECISION/VARIANT");
  Case c{word<Topic>("the topic", id.operation), word<Precision>("the precision", id.format),
         variant};
  if (!has_precision(c.topic, c.precision))
    throw Error(fmt::format("{} has no {}", id.operation, id.format));
  if (std::ranges::count(variants(c.topic), c.variant) == 0)
    throw Error(
        fmt::format("'{}' is not one of {}", c.variant, fmt::join(variants(c.topic), ", ")));
  const bool range = c.topic == Topic::range;
  if (const auto text = range ? id.take("global") : std::nullopt) c.global = parse_range(*text);
  if (const auto text = range || c.topic == Topic::reduction ? id.take("local") : std::nullopt)
    c.local = parse_range(*text);
  id.finish();
  if (range && (c.global.empty() || (!c.local.empty() && c.local.size() != c.global.size())))
    throw Error("a range needs global=SIZES, and as many in any local=SIZES");
  if (c.topic == Topic::reduction && c.local.size() != 1)
    throw Error("a reduction needs local=SIZE");
  return c;
}

}  // namespace

std::span<const std::string_view> variants(Topic topic) {
  static const std::array<std::vector<std::string_view>, 6> all{{
      {"fresh", "after-run", "first-of-two", "last-of-two"},
      {"define", "joined", "bare", "negative", "real", "many", "redefine", "single-constants",
       "relaxed", "not-relaxed", "std", "no-optimising"},
      {"syntax", "undeclared", "error-directive"},
      {"default", "newest", "uniform"},
      {"tree"},
      {"minimum", "denorm", "inf-nan", "round-to-nearest", "round-to-zero", "round-to-inf", "fma",
       "divide-sqrt"},
  }};
  return all.at(static_cast<std::size_t>(topic));
}

bool has_precision(Topic topic, Precision precision) {
  if (topic == Topic::claims) return precision != Precision::bf16;
  return precision == Precision::f32 ||
         (precision == Precision::f64 && (topic == Topic::binary || topic == Topic::reduction));
}

std::string to_id(const Case& c) {
  std::string id =
      fmt::format("opencl/{}/{}/{}", name_of(c.topic), name_of(c.precision), c.variant);
  if (!c.global.empty()) id += fmt::format("/global={}", fmt::join(c.global, "x"));
  if (!c.local.empty()) id += fmt::format("/local={}", fmt::join(c.local, "x"));
  return id;
}

Case parse_id(std::string_view id) { return read_id("opencl", id, parse); }

}  // namespace mathcts::ocl
