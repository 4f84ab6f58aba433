// The reproducer of an FFT case: the buffers of each transform, the check, and the plan's life.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "fft/buffer.hpp"
#include "fft/chain.hpp"
#include "fft/lifecycles.hpp"
#include "fft/repro/samples.hpp"
#include "fft/weights.hpp"

namespace mathcts::fft {
namespace {

using repro::Fault;
using repro::Program;
using repro::Values;
using repro::when;

/// The template with the statements of main, for each Lifecycle.
constexpr std::array<std::string_view, 17> life_templates{
    "once", "again", "moved", "replan", "many", "threads", "threads", "streams", "ftz",
    "once", "twice", "twice", "once",   "once", "chain",   "chain",   "once"};
static_assert(life_templates.size() == names(Lifecycle{}).size());

/// The template that makes a check after each transform. It is empty for the other checks.
std::string_view check_template(std::string_view check) {
  static const std::map<std::string_view, std::string_view> templates{
      {"l2", "l2"},
      {"round-trip", "l2"},
      {"convolution", "l2"},
      {"subnormal-l2", "l2"},
      {"worst-bin", "worst_bin"},
      {"not-finite", "finite"},
      {"unwritten", "finite"},
      {"gap-read", "finite"},
      {"batch-leak", "finite"},
      {"nan-lost", "nan_lost"},
      {"same-bits", "same_bits"},
      {"gap-written", "gaps"},
      {"guard-written", "gaps"},
      {"input-changed", "input_kept"}};
  const auto found = templates.find(check);
  return found == templates.end() ? "" : found->second;
}

/// Where element i lies, such as "3 + i / 8 * 40 + i % 8 * 2".
std::string place_text(const Footprint& footprint) {
  std::vector<Axis> axes;
  for (const Axis& axis : footprint.axes()) {
    if (axis.count == 1) continue;
    if (!axes.empty() && axes.back().step == axis.step * axis.count) {
      axes.back() = {axes.back().count * axis.count, axis.step};
    } else {
      axes.push_back(axis);
    }
  }
  std::string text =
      footprint.origin() != 0 || axes.empty() ? fmt::to_string(footprint.origin()) : "";
  for (std::int64_t inner = footprint.elements(); const Axis& axis : axes) {
    inner /= axis.count;
    text += text.empty() ? "i" : " + i";
    if (inner > 1) text += fmt::format(" / {}", inner);
    if (&axis != axes.data()) text += fmt::format(" % {}", axis.count);
    if (axis.step != 1) text += fmt::format(" * {}", axis.step);
  }
  return text;
}

void describe_side(const Problem& problem, Side side, Values& values) {
  const Layout& layout = problem.layout(side);
  const Footprint footprint(problem, side);
  const bool real = is_real(problem, side);
  const std::string name = problem.in_place() ? "data" : (side == Side::input ? "in" : "out");
  const std::string array = layout.planar ? name + "_re" : name;
  const std::string imaginary = layout.planar ? name + "_im" : "";
  const std::string place = fmt::format("{}_place(i)", name_of(side));
  const auto pointer = [&](const std::string& of) {
    return fmt::format("b.{}.data({})", of,
                       footprint.origin() == 0 ? "" : fmt::to_string(footprint.origin()));
  };
  const Values own{
      {"real", when(real)},
      {"planar", when(layout.planar)},
      {"array", array},
      {"array_im", imaginary},
      {"first", fmt::to_string(footprint.origin())},
      {"pointer", pointer(array)},
      {"pointer_im", pointer(imaginary)},
      {"stride", fmt::to_string(layout.strides.back())},
      {"strides", fmt::to_string(fmt::join(layout.strides.rbegin(), layout.strides.rend(), ", "))},
      {"dist", fmt::to_string(layout.distance)},
      {"element", fmt::format("{}{}", problem.precision == Precision::f64 ? "double" : "float",
                              real ? "" : "2")},
      {"layout", real ? "real"
                      : fmt::format("{}_{}", is_half_real(problem) ? "hermitian" : "complex",
                                    layout.planar ? "planar" : "interleaved")},
      {"place", place_text(footprint)},
      {"count", fmt::to_string(footprint.elements())},
      {"each", fmt::to_string(footprint.elements() / problem.batch)},
      {"offset", fmt::format("({} - {}){}", place, footprint.origin(), real ? "" : " / 2")},
      {"re", place},
      {"im", layout.planar ? place : place + " + 1"},
      {"im_array", layout.planar ? imaginary : array}};
  for (const auto& [key, value] : own) values[name_of(side).front() + key] = value;
}

class Writer {
 public:
  Writer(const Case& c, const Caller& caller, const Fault& fault, Program& program)
      : c_(c),
        caller_(caller),
        fault_(fault),
        program_(program),
        roles_(roles_of(c)),
        life_(life_templates.at(static_cast<std::size_t>(c_.life))),
        check_(check_template(fault.check)) {}

  void write() {
    describe_case();
    choose_arrays();
    Values values = call_of(c_.problem, true).values;
    std::vector<int> variants(roles_.size());
    std::ranges::transform(roles_, variants.begin(), &Role::variant);
    if (c_.life == Lifecycle::many) {
      values.merge(define_many());
    } else if (is_chain(c_.life)) {
      values.merge(define_chain(variants));
    } else {
      define(call_of(c_.problem, true), variants, "");
    }
    const std::string life = program_.text(fmt::format("fft/life_{}", life_), values);
    program_.add(
        fault_.repeat == 1
            ? life
            : program_.filled("for (int repeat = 0; repeat < @n@; ++repeat) {\n  @life@\n}",
                              {{"n", fmt::to_string(fault_.repeat)}, {"life", life}}));
  }

 private:
  /// What is the same for each of its transforms.
  void describe_case() {
    const Problem& problem = c_.problem;
    const bool measured = check_ == "l2" || check_ == "worst_bin";
    if (measured && !fault_.limits.contains(fault_.check))
      throw Unsupported("no profile gives a limit for " + fault_.check);
    std::vector<std::string> answers(fault_.answers.size());
    std::ranges::transform(fault_.answers, answers.begin(), repro::string_literal);
    const bool wider = problem.precision == Precision::f64;
    const std::int64_t elements = product(problem.lengths) * problem.batch;
    program_.values.insert(
        {{"check=" + fault_.check, "1"},
         {fmt::format("life={}", name_of(c_.life)), "1"},
         {fmt::format("signal={}", name_of(c_.signal)), "1"},
         {std::string(name_of(problem.precision)), "1"},
         {"narrow", when(bytes_of(problem.precision) == 2)},
         {"digits", fmt::to_string(Format(problem.precision).digits)},
         {"g", wider ? ".17Lg" : ".9g"},
         {"limit", measured ? fmt::to_string(fault_.limits.at(fault_.check)) : ""},
         {"answers", fault_.check == "answer" ? repro::listed(answers) : ""},
         {"inspected", when(!check_.empty() || is_chain(c_.life))},
         {"count", fmt::to_string(c_.count)},
         {"variants", fmt::to_string(roles_.size())},
         {"finite_filler", when(c_.life == Lifecycle::again && c_.count > 2)},
         {"large",
          fmt::format("0x1.2p{}", std::min(60, Format(problem.precision).max_exponent - 2))},
         // More than the suite makes, since a race shows only by luck.
         {"rounds", fmt::to_string(std::clamp<std::int64_t>((1 << 21) / elements, 2, 200))},
         {"own_streams", when(c_.life == Lifecycle::streams)}});
    if (c_.life == Lifecycle::threads || c_.life == Lifecycle::shared)
      program_.toolchain.link.emplace_back("-lpthread");
  }

  void choose_arrays() {
    std::int64_t guard = 0;
    bool sparse = false;
    for (const Side side : both_sides) {
      const Footprint footprint(c_.problem, side);
      guard = std::max(guard, BufferShape(c_.problem, side).extent().guard);
      sparse =
          sparse || (footprint.end() > 1 << 24 && footprint.end() / 1024 > footprint.elements());
    }
    guarded_ = check_ == "gaps" || check_ == "input_kept" || fault_.check == "wrong-buffer";
    repro::use_arrays(program_, {guarded_, sparse, c_.edge});
    if (c_.edge != Edge::start) program_.values["front"] = fmt::to_string(guard);
    if (c_.edge != Edge::end) program_.values["back"] = fmt::to_string(guard);
    const bool loaded_once = life_ == "once" || life_ == "ftz" || life_ == "streams";
    program_.values["refilled"] = when(sparse || !loaded_once || c_.misuse != Misuse::none);
    program_.add("@use fft/types\n\n");
  }

  /// `judged` is false for the leg of a chain that the check is not about.
  [[nodiscard]] Call call_of(const Problem& problem, bool judged) const {
    Call call{c_, hash_text(0, to_id(c_)), {}, 0, {}};
    call.c.problem = problem;
    const bool inverse = problem.direction == Direction::inverse;
    const bool divided = inverse && (problem.normalised || caller_.always_normalises());
    const std::string size = fmt::to_string(product(problem.lengths));
    const bool measured = check_ == "l2" || check_ == "worst_bin";
    // Unless it is what failed, a C2R may change its input.
    const bool keeps =
        !problem.in_place() && (problem.operation != Operation::c2r || !is_chain(c_.life));
    call.values = {
        {std::string(name_of(problem.operation)), "1"},
        {"rank", fmt::to_string(problem.lengths.size())},
        {"batch", fmt::to_string(problem.batch)},
        {"size", size},
        {"lengths", fmt::to_string(fmt::join(problem.lengths, ", "))},
        {"sizes",
         fmt::to_string(fmt::join(problem.lengths.rbegin(), problem.lengths.rend(), ", "))},
        {"half_real", when(is_half_real(problem))},
        {"inverse", when(inverse)},
        {"in_place", when(problem.in_place())},
        {"scale", repro::literal(problem.scale)},
        {"scaled", when(problem.scale != 1)},
        {"normalised", when(problem.normalised)},
        {"divided", when(divided)},
        {"period", fmt::to_string(callback_period)},
        {"weighed", when(problem.callbacks != Callbacks::none)},
        {"load", when(problem.has_callback(Side::input))},
        {"store", when(problem.has_callback(Side::output))},
        {"misuse", when(c_.misuse != Misuse::none)},
        {fmt::format("misuse={}", name_of(c_.misuse)), "1"},
        {"judged", when(judged && !check_.empty() && (keeps || check_ != "input_kept"))},
        {"answered", when(judged && (measured || (check_ == "finite" && is_small(call.c) &&
                                                  !is_chain(c_.life))))}};
    for (const Side side : both_sides) {
      describe_side(problem, side, call.values);
      const Footprint footprint(problem, side);
      call.first.at(static_cast<std::size_t>(side)) = footprint.origin();
      call.bytes =
          std::max<std::uint64_t>(call.bytes, footprint.end() * bytes_of(problem.precision));
    }
    return call;
  }

  [[nodiscard]] std::string buffers_text(const Call& call) const {
    const Problem& problem = call.c.problem;
    std::string members;
    std::vector<std::string> arrays;
    std::string insides;
    for (const Side side : std::span(both_sides).first(problem.in_place() ? 1 : 2)) {
      const Stretch inside = BufferShape(problem, side).extent().inside;
      // The protected page starts at a multiple of 256 bytes.
      const std::int64_t unit =
          c_.edge == Edge::end ? 256 / std::int64_t(bytes_of(problem.precision)) : 1;
      // A planner may choose by which plane is lower in memory, and later allocations are lower.
      for (const char* key : {"array_im", "array"}) {
        const std::string& name = call.values.at(name_of(side).front() + std::string(key));
        if (name.empty()) continue;
        const std::string_view filler =
            guarded_ && side == Side::output ? ", other_filler" : ", filler";
        members += fmt::format("Array<real> {0}{{\"{0}\", {1}{2}}};\n", name,
                               (inside.end + unit - 1) / unit * unit, filler);
        arrays.push_back('&' + name);
        insides += fmt::format("for (long i = {}; i < {}; ++i) {}.may_write(i);\n", inside.begin,
                               inside.end, name);
      }
    }
    std::vector<std::string> table(weights.size());
    std::ranges::transform(weights, table.begin(), [](float x) { return fmt::to_string(x); });
    Values values = call.values;
    const bool judged = !values["judged"].empty();
    values.insert(
        {{"members", members},
         {"arrays", repro::listed(arrays)},
         {"insides",
          fault_.check == "guard-written" && program_.values.at("sparse").empty() ? insides : ""},
         {"weights", repro::listed(table)},
         {"towering", when(c_.signal == Signal::tone || c_.signal == Signal::constant)},
         {"reads_output",
          when((judged && !guarded_) || (is_chain(c_.life) && problem == c_.problem))},
         {"prints", when(judged && !guarded_)}});
    values["needs_output_place"] = values["reads_output"] + program_.values.at("sparse") +
                                   when(check_ == "gaps" && values["insides"].empty());
    values["unweighed"] = problem.has_callback(Side::output)
                              ? fmt::format(" / wide(weight_table[{0} + {1} % {0}])",
                                            callback_period, values["ooffset"])
                              : "";
    values["check"] = judged ? program_.text(fmt::format("fft/check_{}", check_), values) : "";
    return program_.text("fft/buffers", values);
  }

  /// All that one transform needs, in a namespace if there are several.
  void define(const Call& call, const std::vector<int>& variants, const std::string& space) {
    std::string text = variants.empty() ? "" : samples_text(call, variants, fault_.seed, program_);
    text += '\n' + buffers_text(call) + '\n' + caller_.plan(call, program_);
    if (c_.misuse != Misuse::none) text += '\n' + caller_.misuse(call, program_);
    program_.define(
        space.empty() ? text
                      : fmt::format("namespace {0} {{\n\n{1}\n}}  // namespace {0}", space, text));
  }

  Values define_many() {
    Values values;
    for (std::size_t i = 1; i <= roles_.size(); ++i) {
      const Role& role = roles_[i - 1];
      define(call_of(role.problem, true), {role.variant}, fmt::format("fft{}", i));
      const std::string run = fmt::format("run(\"Plan {0}\", plan{0}, b{0}, fft{0}::sample);\n", i);
      values["making"] += fmt::format("fft{0}::Buffers b{0};\nfft{0}::Plan plan{0}(b{0});\n", i);
      values["running"] += run;
      values["ending"].insert(
          0, fmt::format("{}plan{}.destroy();\n", i < roles_.size() ? run : "", i));
    }
    return values;
  }

  Values define_chain(const std::vector<int>& variants) {
    const bool whole = fault_.check == "round-trip" || fault_.check == "convolution";
    const bool first_leg = !whole && (check_ == "l2" || check_ == "worst_bin");
    const Call there = call_of(c_.problem, !whole);
    const Call back = call_of(opposite_of(c_.problem), !first_leg);
    define(there, variants, "there");
    define(back, {}, "back");

    const int legs = c_.life == Lifecycle::convolve ? 2 : 1;
    const int divisions = (there.values.at("divided").empty() ? 0 : legs) +
                          (back.values.at("divided").empty() ? 0 : 1);
    std::string factor = fmt::format("wide({})", product(c_.problem.lengths));
    for (int i = 0; i < divisions; ++i) factor += fmt::format(" / {}", product(c_.problem.lengths));
    for (int i = 0; i <= legs && c_.problem.scale != 1; ++i)
      factor += " * " + there.values.at("scale");

    const Extents& lengths = c_.problem.lengths;
    std::string difference;
    for (std::size_t axis = 0; axis < lengths.size(); ++axis) {
      if (axis > 0) difference = fmt::format("({}) * {} + ", difference, lengths[axis]);
      difference += fmt::format("({0} - {1} + {2}) % {2}", index_text(lengths, axis),
                                index_text(lengths, axis, "j"), lengths[axis]);
    }
    return {{"whole", when(whole)}, {"factor", factor}, {"difference", difference}};
  }

  const Case& c_;
  const Caller& caller_;
  const Fault& fault_;
  Program& program_;
  std::vector<Role> roles_;
  std::string_view life_;
  std::string_view check_;
  bool guarded_ = false;
};

void write(const Case& c, const Caller& caller, const Fault& fault, Program& program) {
  Writer(c, caller, fault, program).write();
}

const bool registered = repro::register_writer("fft", write);

}  // namespace
}  // namespace mathcts::fft
