// The reproducer of something that OpenCL itself must do.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "mathcts/element_caller.hpp"
#include "mathcts/opencl/caller.hpp"
#include "opencl/probe.hpp"

namespace mathcts::ocl {
namespace {

/// A probe makes its kernels and inputs without running any.
class NoDevice final : public Backend {
 public:
  [[nodiscard]] Claims claims() const override { throw Error("a reproducer has no device to ask"); }
  Launched run(const Launch& /*launch*/) override { throw Error("a reproducer runs no kernel"); }
};

/// Such as CL_FP_INF_NAN.
std::string flag_of(std::string_view ability) {
  std::string flag(ability == "divide-sqrt" ? "correctly-rounded-divide-sqrt" : ability);
  for (char& c : flag) c = c == '-' ? '_' : static_cast<char>(c - 'a' + 'A');
  return "CL_FP_" + flag;
}

class Writer {
 public:
  Writer(Probe& probe, const repro::Fault& fault, repro::Program& program)
      : probe_(probe), fault_(fault), program_(program) {}

  void binary() {
    define("source", binary_body);
    const bool two = c_.variant.ends_with("-of-two");
    add("opencl/binary",
        {{"after_run", repro::when(c_.variant == "after-run")},
         {"two", repro::when(two)},
         {"devices", c_.variant == "last-of-two" ? "other, device" : "device, other"}});
  }

  void options() {
    const std::vector<Trial> trials = option_trials(probe_);
    define("source", trials.front().body);
    for (const Trial& trial : trials) add_trial(trial);
  }

  void log() {
    define("malformed", malformed_body(c_));
    define("source", "out[0] = 7;");
    add("opencl/log");
    add_trial({"", "", 7, "the next program's value"});
  }

  void range() {
    define("source", range_body);
    const bool optional = !is_uniform(c_) && c_.variant == "newest";
    const bool asks = optional && probe_.claims.version >= 30;
    add("opencl/range",
        {{"options", repro::string_literal(range_options(probe_))},
         {"global", fmt::to_string(fmt::join(c_.global, ", "))},
         {"local", fmt::to_string(fmt::join(c_.local, ", "))},
         {"items", std::to_string(std::accumulate(c_.global.begin(), c_.global.end(),
                                                  std::size_t{1}, std::multiplies{}))},
         {"asks", repro::when(asks)},
         {"may_refuse", repro::when(asks || (!is_uniform(c_) && !optional))},
         {"accepted", repro::when(fault_.check == "range-accepted")}});
  }

  void reduction() {
    define("source", reduction_body);
    add("opencl/reduction", {{"size", std::to_string(c_.local.front())}});
  }

  void claims() {
    const bool minimum = c_.variant == "minimum";
    add("opencl/abilities", {{"query", std::array{"SINGLE", "DOUBLE", "HALF"}.at(
                                           static_cast<std::size_t>(c_.precision))},
                             {"claim", minimum ? "" : flag_of(c_.variant)}});
    if (minimum && fault_.check == "claim-missing") {
      for (const auto& group : mandated(probe_)) {
        std::vector<std::string> flags(group.size());
        std::ranges::transform(group, flags.begin(), flag_of);
        add("opencl/mandated", {{"flags", fmt::to_string(fmt::join(flags, " | "))}});
      }
      return;
    }
    const Trial trial = claim_trial(probe_, fault_.evidence.place);
    define("source", trial.body);
    add_trial(trial);
  }

 private:
  void add(std::string_view name, repro::Values values = {}) {
    values.insert({{"type", c_.precision == Precision::f64 ? "double" : "float"},
                   {"mismatch", repro::when(fault_.check == "mismatch")}});
    program_.add(program_.text(name, values));
  }

  /// A kernel, without the macros that it does not use.
  void define(const std::string& name, std::string_view body) {
    std::string source = probe_.source(body);
    for (const std::string macro : {"LOAD(", "BITS(", "CONVERT("}) {
      const std::size_t start = source.find("#define " + macro);
      if (body.find(macro) == std::string_view::npos)
        source.erase(start, source.find('\n', start) + 1 - start);
    }
    program_.define(fmt::format("const char* {} = R\"(\n{})\";", name, source));
  }

  void add_trial(const Trial& trial) {
    const Format& format = probe_.format;
    const bool any_nan = c_.topic == Topic::claims && std::isnan(format.from_bits(trial.expected));
    add("opencl/trial",
        {{"options", repro::string_literal(trial.options)},
         {"input", fmt::format("{:#x}", fmt::join(trial.input, ", "))},
         {"name", repro::string_literal(trial.name)},
         {"expected", any_nan ? "NaN" : fmt::format("{:#x}", trial.expected)},
         {"differs", any_nan ? fmt::format("(got & ~{:#x}ul) <= {:#x}", format.bits_of(-0.0),
                                           format.bits_of(HUGE_VAL))
                             : fmt::format("got != {:#x}", trial.expected)}});
  }

  Probe& probe_;
  const Case& c_ = probe_.c;
  const repro::Fault& fault_;
  repro::Program& program_;
};

void write(const Case& c, const Caller& caller, const repro::Fault& fault,
           repro::Program& program) {
  constexpr std::array by_topic{&Writer::binary, &Writer::options,   &Writer::log,
                                &Writer::range,  &Writer::reduction, &Writer::claims};
  NoDevice backend;
  Observation unused;
  const Claims claims = caller.claims();
  Probe probe{c, backend, claims, unused, Format(c.precision), Random(fault.seed, to_id(c))};
  Writer writer(probe, fault, program);
  (writer.*by_topic.at(static_cast<std::size_t>(c.topic)))();
}

const bool registered = repro::register_writer("opencl", write);

}  // namespace
}  // namespace mathcts::ocl
