// One thing to check about an FFT runtime, as a plain value. docs/fft.md describes the id.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "mathcts/edge.hpp"
#include "mathcts/fft/problem.hpp"

namespace mathcts::fft {

enum class Signal { random, impulse, tone, constant, zero, huge, tiny, subnormal, poison };
constexpr std::array<std::string_view, 9> names(Signal /*tag*/) {
  return {"random", "impulse", "tone", "constant", "zero", "huge", "tiny", "subnormal", "poison"};
}

/// What happens to the plan.
enum class Lifecycle {
  once,          ///< Made, run and destroyed.
  again,         ///< Run `count` times on its own buffers, with two inputs in turn.
  moved,         ///< Run on other buffers than it was made with.
  replan,        ///< Made, run and destroyed `count` times.
  many,          ///< One of `count` differing plans that are alive at once.
  threads,       ///< One of `count` plans that run at once, each in its own thread.
  shared,        ///< Run by `count` threads at once, each on its own buffers.
  streams,       ///< One of `count` plans in flight at once, each on its own stream.
  ftz,           ///< Used by a caller who has turned flush-to-zero on, and expects to find it on.
  loaded,        ///< As once, and loading the library left the floating-point state alone.
  work_area,     ///< Given a work area by its caller.
  graph,         ///< Captured in a graph, which is then launched twice.
  measure,       ///< Made by a planner that times several algorithms.
  patient,       ///< Made by one that times many more.
  round_trip,    ///< Its output goes through the opposite transform.
  convolve,      ///< The product of two of its outputs goes through the opposite transform.
  chirp,         ///< Run on a chirp, whose transform is known, so that no copy need be held.
  vast = chirp,  ///< As ids and release 1 call it.
};
using Life = Lifecycle;  ///< As release 1 calls it.
constexpr std::array<std::string_view, 17> names(Lifecycle /*tag*/) {
  return {"once",    "again",   "moved",      "replan",   "many",      "threads",
          "shared",  "streams", "ftz",        "loaded",   "work-area", "graph",
          "measure", "patient", "round-trip", "convolve", "vast"};
}

constexpr bool has_count(Lifecycle life) {
  return life >= Lifecycle::again && life <= Lifecycle::streams && life != Lifecycle::moved;
}

/// One invalid argument, put in place of the problem's valid one.
enum class Misuse {
  none,
  zero_length,
  negative_length,
  zero_batch,
  negative_batch,
  negative_rank,
  excess_rank,
  bad_type,
  destroyed_plan,
  keep_input,
  prime_length,
  other_shape,
  both_real,
};
constexpr std::array<std::string_view, 13> names(Misuse /*tag*/) {
  return {"none",          "zero-length", "negative-length", "zero-batch",     "negative-batch",
          "negative-rank", "excess-rank", "bad-type",        "destroyed-plan", "keep-input",
          "prime-length",  "other-shape", "both-real"};
}

struct Case {
  Problem problem;
  Signal signal = Signal::random;
  Lifecycle life = Lifecycle::once;
  int count = 1;
  Misuse misuse = Misuse::none;
  Edge edge = Edge::none;  ///< The page after a buffer starts at the next multiple of 256 bytes.
  int threads = 0;         ///< The library's own. With 0 it is not told.

  bool operator==(const Case&) const = default;
};

/// Throws Error unless the problem is valid, and the rest of the case makes sense with it.
void validate(const Case& c);

std::string to_id(const Case& c);

/// Takes the parts after the lengths in any order. Throws Error, with the cause, on a bad id.
Case parse_id(std::string_view id);

}  // namespace mathcts::fft
