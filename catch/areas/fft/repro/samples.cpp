#include "fft/repro/samples.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <set>

#include "fft/sample.hpp"
#include "fft/signal.hpp"

namespace mathcts::fft {
namespace {

using repro::Program;
using repro::Values;
using repro::when;

/// One term for each axis, fastest first. The pattern takes the index, the length, the elements
/// from one index to the next as a factor, and the axis.
std::string over_axes(const Extents& lengths, std::string_view pattern,
                      std::string_view between = " + ") {
  std::vector<std::string> terms;
  std::int64_t step = 1;
  for (std::size_t axis = lengths.size(); axis-- > 0; step *= lengths[axis]) {
    terms.push_back(fmt::format(fmt::runtime(pattern), index_text(lengths, axis), lengths[axis],
                                step == 1 ? "" : fmt::format(" * {}", step), axis));
  }
  return fmt::to_string(fmt::join(terms, between));
}

template <class Number>
std::string literals(const std::vector<Number>& numbers, bool real) {
  const auto literal = [&](std::size_t i) {
    if constexpr (std::is_same_v<Number, long double>) {
      return fmt::format("{:.19e}L", numbers[i]);
    } else {
      return repro::literal(numbers[i]);
    }
  };
  std::vector<std::string> items;
  for (std::size_t i = 0; i < numbers.size(); i += real ? 1 : 2)
    items.push_back(real ? literal(i) : fmt::format("{{{}, {}}}", literal(i), literal(i + 1)));
  return repro::listed(items);
}

template <class T>
std::string written_out(const Call& call, int variant, std::uint64_t seed, const Program& program) {
  const Problem& problem = call.c.problem;
  Sample<T> sample = *SampleCache<T>().get(problem, call.c.signal, seed, variant);
  const auto size = static_cast<Wide<T>>(product(problem.lengths));
  for (Wide<T>& x : sample.expected)
    x = x * problem.scale / (call.values.at("divided").empty() ? 1 : size);
  Values values = call.values;
  values["input"] = literals(sample.input, is_real(problem, Side::input));
  values["answer"] = literals(sample.expected, is_real(problem, Side::output));
  return program.text("fft/literals", values);
}

/// See chirp.hpp.
std::string chirp_text(const Call& call, std::uint64_t seed, const Program& program) {
  const Problem& problem = call.c.problem;
  const Side spectrum = problem.operation == Operation::c2r ? Side::input : Side::output;
  const Extents stored = stored_lengths(problem, spectrum);
  std::vector<std::string> bins;
  bins.reserve(stored.size());
  for (std::size_t axis = 0; axis < stored.size(); ++axis) {
    bins.push_back(fmt::format("bin_phase(sign * ({}), {}, key + {})", index_text(stored, axis),
                               problem.lengths[axis], axis));
  }
  Values values = call.values;
  values.insert({{"seed", fmt::format("{}u", seed)},
                 {"phases", over_axes(problem.lengths, "phase({0}, {1}, mix(key + {3}) % {1})")},
                 {"bin_phases", fmt::to_string(fmt::join(bins, " + "))},
                 {"bins", fmt::to_string(product(stored))}});
  return program.text("fft/chirp", values);
}

/// The program's function for each kind that the transform has, as r2r_reference.cpp has them.
std::string kinds_text(const Problem& problem, const Program& program) {
  std::string text;
  for (const Kind kind : std::set(problem.kinds.begin(), problem.kinds.end())) {
    const int type = (static_cast<int>(kind) % 4) + 1;
    const bool sine = kind >= Kind::dst1;
    const int whole = sine ? 2 : 0;
    const std::string name(name_of(kind));
    text +=
        program.text("fft/kind", {{"kind", name},
                                  {name, "1"},
                                  {"trigonometric", when(kind <= Kind::dst4)},
                                  {"sine", when(sine)},
                                  {"m", type > 1 ? "n" : (sine ? "n + 1" : "n - 1")},
                                  {"a", fmt::to_string(type % 2 == 0 ? 1 : whole)},
                                  {"b", fmt::to_string(type > 2 ? 1 : whole)},
                                  {"first_once", when(kind == Kind::dct1 || kind == Kind::dct3)},
                                  {"last_once", when(kind == Kind::dct1 || kind == Kind::dst3)}});
  }
  return text;
}

/// The statements that transform `y`. They define the functions that they call.
std::string reference_text(const Problem& problem, Program& program) {
  const bool r2r = problem.operation == Operation::r2r;
  // Such a direct sum takes a second or so.
  const std::int64_t line = std::ranges::max(problem.lengths) * (r2r ? 64 : 1);
  if (line > 256 && product(problem.lengths) * problem.batch > 100'000'000 / line)
    program.values["fast_reference"] = "1";
  const bool powers = std::ranges::all_of(
      problem.lengths, [](std::int64_t n) { return std::has_single_bit(std::uint64_t(n)); });
  if (r2r || !powers) program.values["any_length"] = "1";

  const bool inverse = problem.direction == Direction::inverse;
  std::string text = inverse ? "@use fft/dft\n@use fft/inverse_dft\n" : "@use fft/dft\n";
  std::int64_t step = 1;
  for (std::size_t axis = problem.lengths.size(); axis-- > 0; step *= problem.lengths[axis]) {
    const std::string_view complex = inverse ? "inverse_dft" : "dft";
    text += fmt::format("each_line(y, {}, {}, {});\n", problem.lengths[axis], step,
                        r2r ? name_of(problem.kinds[axis]) : complex);
  }
  return text;
}

/// A function that draws the same numbers as fill_signal.
std::string maker_text(const Call& call, Program& program) {
  const Problem& problem = call.c.problem;
  const Signal signal = call.c.signal;
  const bool answered = !call.values.at("answered").empty();
  const int exponent = exponent_of(Format(problem.precision), signal, product(problem.lengths));
  const bool shaped =
      signal == Signal::impulse || signal == Signal::tone || signal == Signal::constant;
  std::vector<std::string> frequencies;
  frequencies.reserve(problem.lengths.size());
  for (const std::int64_t n : problem.lengths)
    frequencies.push_back(fmt::format("random.below({})", n));
  program.values.insert(
      {{"draws_indices", when(shaped || signal == Signal::poison)},
       {"draws_sturdy", when(signal == Signal::impulse || signal == Signal::subnormal)},
       {"draws_eighths", when(signal == Signal::tone || signal == Signal::constant)}});
  Values values = call.values;
  values.insert({{"total", fmt::to_string(product(problem.lengths) * problem.batch)},
                 {"shaped", when(shaped)},
                 {"noise", when(!shaped && signal != Signal::zero && signal != Signal::subnormal)},
                 {"exponent", exponent == 0 ? "" : fmt::to_string(exponent)},
                 {"mirror", over_axes(problem.lengths, "({1} - {0}) % {1}{2}")},
                 {"frequencies", repro::listed(frequencies)},
                 {"turns", over_axes(problem.lengths, "{0} * frequency[{3}] % {1} / {1}.0")},
                 {"halved", when(is_half_real(problem) && !problem.full_spectrum)},
                 {"length", fmt::to_string(problem.lengths.back())},
                 {"reference", answered ? reference_text(problem, program) : ""}});
  return (answered ? kinds_text(problem, program) : "") + program.text("fft/maker", values);
}

}  // namespace

std::string index_text(const Extents& lengths, std::size_t axis, std::string_view i) {
  const std::int64_t step = product(Extents(lengths.begin() + axis + 1, lengths.end()));
  return fmt::format("{}{} % {}", i, step == 1 ? "" : fmt::format(" / {}", step), lengths[axis]);
}

bool is_small(const Case& c) {
  return c.life != Lifecycle::chirp && product(c.problem.lengths) * c.problem.batch <= 24;
}

std::string samples_text(const Call& call, const std::vector<int>& variants, std::uint64_t seed,
                         Program& program) {
  const Case& c = call.c;
  if (c.life == Lifecycle::chirp) return chirp_text(call, seed, program);
  const auto write =
      c.problem.precision == Precision::f64 ? written_out<double> : written_out<float>;
  std::string samples;
  for (const int variant : variants) {
    if (!samples.empty()) samples += ",\n";
    const std::uint64_t state = hash_text(seed, signal_key(c.problem, c.signal, seed, variant));
    samples += is_small(c) ? write(call, variant, seed, program)
                           : fmt::format("make_sample({{{:#x}}})", state);
    if (samples.ends_with('\n')) samples.pop_back();
  }
  return (is_small(c) ? "" : maker_text(call, program)) +
         program.filled(variants.size() == 1 ? "const Sample sample =\n  @all@;"
                                             : "const Sample samples[] = {\n  @all@};",
                        {{"all", samples}});
}

}  // namespace mathcts::fft
