// The floating-point abilities in a device's CL_DEVICE_*_FP_CONFIG.
#include <fmt/format.h>

#include "mathcts/area.hpp"
#include "opencl/probe.hpp"

namespace mathcts::ocl {
namespace {

/// Operations on a, b, c and the whole number n, each with its right answer. A double has more than
/// twice the digits of a float, so rounding one of these twice does no harm.
class Sheet {
 public:
  explicit Sheet(Probe& probe) : probe_(probe) {}

  void add(const std::string& expression, std::array<double, 3> abc, double expected,
           std::int64_t n = 0) {
    const auto known = expressions_.emplace(expression, expressions_.size()).first;
    const Format& format = probe_.format;
    input_.insert(input_.end(), {known->second, format.bits_of(abc[0]), format.bits_of(abc[1]),
                                 format.bits_of(abc[2]), static_cast<std::uint64_t>(n)});
    expected_.push_back(format.bits_of(std::isnan(expected) ? NAN : format.round(expected)));
    names_.push_back(fmt::format("{} with a={}, b={}, c={}, n={}", expression, format.text(abc[0]),
                                 format.text(abc[1]), format.text(abc[2]), n));
  }

  [[nodiscard]] Trial row(const std::string& name) const {
    const std::size_t i = (std::ranges::find(names_, name) - names_.begin()) % names_.size();
    const std::span words = std::span(input_).subspan(5 * i, 5);
    const auto chosen = std::ranges::find_if(
        expressions_, [&](const auto& expression) { return expression.second == words[0]; });
    return {options(),
            fmt::format("const T a = LOAD(in[0]), b = LOAD(in[1]), c = LOAD(in[2]);\n"
                        "  const long n = in[3];\n  out[i] = BITS({});",
                        chosen->first),
            expected_[i],
            names_[i],
            {words.begin() + 1, words.end()}};
  }

  void run() const {
    std::string body =
        "const T a = LOAD(in[5 * i + 1]), b = LOAD(in[5 * i + 2]), c = LOAD(in[5 * i + 3]);\n"
        "  const long n = in[5 * i + 4];";
    for (const auto& [expression, number] : expressions_)
      body += fmt::format("\n  if (in[5 * i] == {}) out[i] = BITS({});", number, expression);
    Words got = Probe::output_of(probe_.backend.run({.source = probe_.source(body),
                                                     .options = options(),
                                                     .global = {expected_.size()},
                                                     .input = input_,
                                                     .output = Words(expected_.size(), 1)}));
    // Any NaN will do.
    for (std::uint64_t& bits : got) bits = probe_.format.bits_of(probe_.format.from_bits(bits));
    probe_.expect(expected_, got, [this](std::size_t i) { return names_[i]; });
  }

 private:
  [[nodiscard]] std::string options() const {
    return probe_.c.variant == "divide-sqrt" ? "-cl-fp32-correctly-rounded-divide-sqrt" : "";
  }

  Probe& probe_;
  std::map<std::string, std::uint64_t> expressions_;
  Words input_;
  Words expected_;
  std::vector<std::string> names_;
};

/// The neighbour of n in the format, on the side that `up` says.
double directed(const Format& format, std::int64_t n, bool up) {
  const double nearest = format.round(n);
  const auto exact = static_cast<long double>(n);
  if (up ? nearest >= exact : nearest <= exact) return nearest;
  return format.stepped(nearest, up == (n > 0) ? 1 : -1);
}

void add_row(Probe& probe, Sheet& sheet) {
  const std::string& ability = probe.c.variant;
  const Format& format = probe.format;
  const double a = probe.full();
  const double b = probe.full();
  const std::int64_t most = std::int64_t{1} << (format.digits + 4);
  const std::int64_t n = probe.random.between(-most, most);
  if (ability == "denorm") {
    const double tiny =
        format.from_bits(probe.random.between(1, (std::int64_t{1} << (format.digits - 2)) - 1));
    const auto normal = static_cast<double>(format.min);
    sheet.add("a + b", {tiny, tiny}, 2 * tiny);
    sheet.add("a - b", {normal + tiny, normal}, tiny);
    sheet.add("a * b", {tiny, 1024}, tiny * 1024);
    sheet.add("a * b", {tiny * 1024, 0x1p-10}, tiny);
  } else if (ability == "inf-nan") {
    for (const double x : {INFINITY, -INFINITY, NAN}) {
      const double y = probe.random.pick(std::array<double, 4>{a, 0, INFINITY, -INFINITY});
      sheet.add("a + b", {x, y}, x + y);
      sheet.add("a * b", {x, y}, x * y);
    }
  } else if (ability == "round-to-nearest") {
    sheet.add("a + b", {a, b}, a + b);
    sheet.add("a * b", {a, b}, a * b);
    sheet.add("CONVERT(n, rte)", {}, format.round(n), n);
  } else if (ability == "round-to-zero") {
    sheet.add("CONVERT(n, rtz)", {}, directed(format, n, n < 0), n);
  } else if (ability == "round-to-inf") {
    sheet.add("CONVERT(n, rtp)", {}, directed(format, n, true), n);
    sheet.add("CONVERT(n, rtn)", {}, directed(format, n, false), n);
  } else if (ability == "fma") {
    // The product's rounding error, which is exact. The factor keeps it a normal number.
    const double c = -format.round(1024 * a * b);
    sheet.add("fma(a, b, c)", {1024 * a, b, c}, std::fma(1024 * a, b, c));
  } else {
    sheet.add("a / b", {a, b}, a / b);
    sheet.add("sqrt(a)", {std::abs(a * 2)}, std::sqrt(std::abs(a * 2)));
    sheet.add("sqrt(a)", {std::abs(b)}, std::sqrt(std::abs(b)));
  }
}

Sheet sheet_of(Probe& probe) {
  Sheet sheet(probe);
  for (int i = 0; i < 1000; ++i) add_row(probe, sheet);
  return sheet;
}

}  // namespace

std::vector<std::vector<std::string_view>> mandated(const Probe& probe) {
  if (probe.c.precision == Precision::f64) {
    if (probe.claims.version >= 20) return {{"fma"}, {"round-to-nearest"}, {"inf-nan"}, {"denorm"}};
    return {{"fma"},          {"round-to-nearest"}, {"round-to-zero"},
            {"round-to-inf"}, {"inf-nan"},          {"denorm"}};
  }
  if (probe.c.precision == Precision::f32 && probe.claims.full_profile)
    return {{"round-to-nearest"}, {"inf-nan"}};
  return {{"round-to-nearest", "round-to-zero"}};
}

Trial claim_trial(Probe& probe, const std::string& name) {
  if (probe.c.variant != "minimum") return sheet_of(probe).row(name);
  return {"",
          "out[0] = BITS(LOAD(in[0]) * 2);",
          probe.format.bits_of(6),
          "3 * 2",
          {probe.format.bits_of(3)}};
}

void probe_claims(Probe& probe) {
  const auto& claimed = probe.claims.abilities.at(probe.c.precision);
  if (probe.c.variant == "minimum") {
    for (const auto& group : mandated(probe)) {
      if (std::ranges::none_of(group,
                               [&](std::string_view ability) { return claimed.contains(ability); }))
        probe.seen.breach(
            "claim-missing",
            fmt::format("the device must have {}, and does not claim it", group.front()));
    }
    // What it claims must at least compile and run.
    const Trial trial = claim_trial(probe, "");
    probe.expect({trial.expected},
                 Probe::output_of(
                     probe.backend.run({.source = probe.source(trial.body), .input = trial.input})),
                 [&](std::size_t /*index*/) { return trial.name; });
    return;
  }
  if (!claimed.contains(probe.c.variant)) throw Unsupported("the device does not claim it");
  sheet_of(probe).run();
}

}  // namespace mathcts::ocl
