// The id of an FFT case: fft/operation/precision/lengths, then whatever differs from the defaults.
#include "mathcts/id.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "mathcts/errors.hpp"
#include "mathcts/fft/case.hpp"
#include "mathcts/text.hpp"

namespace mathcts::fft {
namespace {

constexpr int largest_count = 1024;

std::string prefix(Side side) { return side == Side::input ? "i" : "o"; }

std::string layout_parts(const Problem& problem, Side side) {
  const Layout& layout = problem.layout(side);
  const Layout plain = packed_layout(problem, side);
  const std::string p = prefix(side);
  std::string text;
  if (layout.strides != plain.strides) {
    text += fmt::format("/{}stride={}", p, fmt::join(layout.strides, ","));
  }
  if (layout.distance != plain.distance || layout.outer_distances != plain.outer_distances) {
    Extents distances = layout.outer_distances;
    distances.push_back(layout.distance);
    text += fmt::format("/{}dist={}", p, fmt::join(distances, ","));
  }
  if (layout.offset != 0 || layout.shifted) {
    text += fmt::format("/{}offset={}{}", p, layout.offset, layout.shifted ? ".5" : "");
  }
  return layout.planar ? fmt::format("{}/{}planar", text, p) : text;
}

std::string option_parts(const Problem& problem) {
  std::string text;
  if (problem.full_spectrum) text += "/spectrum=full";
  if (problem.scale != 1) text += fmt::format("/scale={}", problem.scale);
  if (problem.normalised) text += "/scale=own";
  if (problem.callbacks != Callbacks::none)
    text += fmt::format("/callbacks={}", name_of(problem.callbacks));
  return text;
}

Layout take_layout(Id& parts, const Problem& problem, Side side) {
  Layout layout = packed_layout(problem, side);
  const std::string p = prefix(side);
  if (const auto text = parts.take(p + "stride"))
    layout.strides = parse_integers("stride", *text, ",");
  if (const auto text = parts.take(p + "dist")) {
    layout.outer_distances = parse_integers("distance", *text, ",");
    layout.distance = layout.outer_distances.back();
    layout.outer_distances.pop_back();
  }
  layout.planar = parts.flag(p + "planar");
  if (auto text = parts.take(p + "offset")) {
    layout.shifted = text->ends_with(".5");
    if (layout.shifted) text->resize(text->size() - 2);
    layout.offset = parse_integer("offset", *text);
  }
  return layout;
}

void take_options(Id& parts, Problem& problem) {
  if (const auto text = parts.take("kind")) {
    for (const std::string& kind : split(*text, ","))
      problem.kinds.push_back(word<Kind>("kind", kind));
    if (problem.kinds.size() == 1)
      problem.kinds.resize(problem.lengths.size(), problem.kinds.front());
  }
  const std::string spectrum = parts.take("spectrum").value_or("half");
  if (spectrum != "half" && spectrum != "full") throw Error("the spectrum must be half or full");
  problem.full_spectrum = spectrum == "full";
  const std::string scale = parts.take("scale").value_or("1");
  problem.normalised = scale == "own";
  if (!problem.normalised) problem.scale = parse_real(scale, Precision::f64);
  parts.take_word("callbacks", problem.callbacks);
}

void take_life(Id& parts, Case& c) {
  const auto text = parts.take("life");
  if (!text) return;
  const auto pieces = split(*text, ":");
  c.life = word<Lifecycle>("life", pieces[0]);
  if (pieces.size() != (has_count(c.life) ? 2U : 1U)) {
    throw Error(fmt::format("life '{}' {}", pieces[0],
                            has_count(c.life) ? "needs one count, such as :3" : "takes no count"));
  }
  if (!has_count(c.life)) return;
  const std::int64_t count = parse_integer("count", pieces[1]);
  if (count < 2 || count > largest_count) {
    throw Error(fmt::format("the count must be 2 to {}", largest_count));
  }
  c.count = static_cast<int>(count);
}

Case parse(Id& parts) {
  const std::string lengths =
      parts.next_word("fft/OPERATION/PRECISION/LENGTHS, such as fft/c2c/f32/64x48");
  Case c;
  Problem& problem = c.problem;
  problem.operation = word<Operation>("operation", parts.operation);
  problem.precision = word<Precision>("precision", parts.format);
  problem.lengths = parse_integers("length", lengths, "x");

  const Direction natural =
      problem.operation == Operation::c2r ? Direction::inverse : Direction::forward;
  problem.direction = natural;
  parts.take_bare("direction", problem.direction);
  if (problem.operation != Operation::c2c && problem.direction != natural) {
    throw Error(fmt::format("{} is always {}", parts.operation, name_of(natural)));
  }
  parts.take_bare("placement", problem.placement);
  if (const auto text = parts.take("batch"))
    set_batch(problem, parse_integers("batch", *text, "x"));
  take_options(parts, problem);
  for (const Side side : both_sides) problem.layout(side) = take_layout(parts, problem, side);
  parts.take_word("signal", c.signal);
  take_life(parts, c);
  parts.take_word("edge", c.edge);
  if (const auto text = parts.take("threads")) {
    const std::int64_t threads = parse_integer("threads", *text);
    if (threads < 1 || threads > largest_count)
      throw Error(fmt::format("the count of threads must be 1 to {}", largest_count));
    c.threads = static_cast<int>(threads);
  }
  parts.take_word("misuse", c.misuse);
  parts.finish();

  validate(c);
  return c;
}

}  // namespace

std::string to_id(const Case& c) {
  const Problem& problem = c.problem;
  std::string id = fmt::format("fft/{}/{}/{}", name_of(problem.operation),
                               name_of(problem.precision), fmt::join(problem.lengths, "x"));
  for (std::size_t axis = 0; axis < problem.kinds.size(); ++axis) {
    id += fmt::format("{}{}", axis == 0 ? "/kind=" : ",", name_of(problem.kinds[axis]));
  }
  if (problem.operation == Operation::c2c) id += fmt::format("/{}", name_of(problem.direction));
  id += fmt::format("/{}", name_of(problem.placement));
  if (!problem.batch_shape.empty()) {
    id += fmt::format("/batch={}", fmt::join(problem.batch_shape, "x"));
  } else if (problem.batch != 1) {
    id += fmt::format("/batch={}", problem.batch);
  }
  for (const Side side : both_sides) id += layout_parts(problem, side);
  id += option_parts(problem);
  if (c.signal != Signal::random) id += fmt::format("/signal={}", name_of(c.signal));
  if (c.life != Lifecycle::once) id += fmt::format("/life={}", name_of(c.life));
  if (has_count(c.life)) id += fmt::format(":{}", c.count);
  if (c.edge != Edge::none) id += fmt::format("/edge={}", name_of(c.edge));
  if (c.threads != 0) id += fmt::format("/threads={}", c.threads);
  if (c.misuse != Misuse::none) id += fmt::format("/misuse={}", name_of(c.misuse));
  return id;
}

Case parse_id(std::string_view id) { return read_id("fft", id, parse); }

}  // namespace mathcts::fft
