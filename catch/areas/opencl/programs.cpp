// Building programs: binaries, options and logs.
#include <fmt/format.h>

#include <algorithm>

#include "mathcts/names.hpp"
#include "mathcts/text.hpp"
#include "opencl/probe.hpp"

namespace mathcts::ocl {

const std::string_view binary_body =
    "out[2 * i] = BITS(LOAD(in[i]) * FACTOR);\n  out[2 * i + 1] = BITS(sin(LOAD(in[i])));";

std::vector<Trial> option_trials(Probe& probe) {
  const std::uint64_t n = probe.random.between(1000, 1000000);
  const std::string value = "out[0] = VALUE;";
  const auto defined = [](std::string_view macro) {
    return fmt::format("\n#ifdef {0}\n  out[0] = {0};\n#else\n  out[0] = 2;\n#endif", macro);
  };
  const std::string define = fmt::format("-D VALUE={}", n);
  const std::map<std::string, std::vector<Trial>> all{
      {"define", {{define, value, n}}},
      {"joined", {{fmt::format("-DVALUE={:#x}", n), value, n}}},
      {"bare", {{"-D VALUE", defined("VALUE"), 1}}},
      {"negative", {{fmt::format("-DVALUE=-{}", n), value, -n}}},
      {"real",
       {{"-DVALUE=1.5e-3f", "out[0] = BITS(VALUE);", std::bit_cast<std::uint32_t>(1.5e-3F)}}},
      {"many", {{fmt::format("-DA=3  -D B=A+4 -w -DC={} ", n), "out[0] = (B) * (ulong)C;", 7 * n}}},
      // A driver's cache of programs must tell these apart.
      {"redefine", {{define, value, n}, {define + "1", value, (n * 10) + 1}, {define, value, n}}},
      {"single-constants", {{"-cl-single-precision-constant", "out[0] = sizeof(1.0);", 4}}},
      {"relaxed", {{"-cl-fast-relaxed-math", defined("__FAST_RELAXED_MATH__"), 1}}},
      {"not-relaxed", {{"-cl-mad-enable", defined("__FAST_RELAXED_MATH__"), 2}}},
      {"std", {{"-cl-std=CL1.2", "out[0] = __OPENCL_C_VERSION__;", 120}}},
      {"no-optimising", {{"-cl-opt-disable " + define, value, n}}},
  };
  std::vector<Trial> trials = all.at(probe.c.variant);
  for (Trial& trial : trials)
    trial.name = fmt::format("the value with the options '{}'", trial.options);
  return trials;
}

std::string_view malformed_body(const Case& c) {
  const std::map<std::string, std::string_view> bodies{{"syntax", "out[0] = (1 + ;"},
                                                       {"undeclared", "out[0] = no_such_name;"},
                                                       {"error-directive", "\n#error on purpose"}};
  return bodies.at(c.variant);
}

void probe_binary(Probe& probe) {
  constexpr std::size_t count = 256;
  // The binary is built again with no options, so it must have the value in it.
  Launch launch{.source = probe.source(binary_body),
                .options = "-D FACTOR=4",
                .global = {count},
                .input = {},
                .output = Words(2 * count)};
  while (launch.input.size() < count) launch.input.push_back(probe.format.bits_of(probe.full()));
  Words expected = Probe::output_of(probe.backend.run(launch));
  for (std::size_t i = 0; i < count; ++i)
    expected[2 * i] = probe.format.bits_of(4 * probe.format.from_bits(launch.input[i]));
  launch.origin = word<Origin>("the origin", probe.c.variant);
  probe.expect(expected, Probe::output_of(probe.backend.run(launch)), [&](std::size_t i) {
    return fmt::format(
        fmt::runtime(i % 2 == 0 ? "4 * {}" : "sin({}), against the program built from source"),
        probe.format.text(probe.format.from_bits(launch.input[i / 2])));
  });
}

void probe_options(Probe& probe) {
  if (probe.c.variant == "std" && probe.claims.version < 12)
    throw Unsupported("it needs OpenCL 1.2");
  for (const Trial& trial : option_trials(probe)) {
    const Words got =
        Probe::output_of(probe.backend.run({probe.source(trial.body), trial.options}));
    probe.expect({trial.expected}, got, [&](std::size_t /*index*/) { return trial.name; });
  }
}

void probe_log(Probe& probe) {
  const Launched launched = probe.backend.run({probe.source(malformed_body(probe.c))});
  if (launched.build_status != "CL_BUILD_PROGRAM_FAILURE") {
    probe.seen.breach("build-log",
                      "a build that should give CL_BUILD_PROGRAM_FAILURE gave " +
                          (launched.build_status.empty() ? "CL_SUCCESS" : launched.build_status));
  } else if (!launched.marked_as_failed) {
    probe.seen.breach("build-log", "the build failed, and its status is not CL_BUILD_ERROR");
  } else if (launched.log.find_first_not_of(" \t\r\n") == std::string::npos) {
    probe.seen.breach("build-log", "the build failed, and its log is empty");
  }
  // The context must still build a good program.
  probe.expect({7}, Probe::output_of(probe.backend.run({probe.source("out[0] = 7;")})),
               [](std::size_t /*index*/) { return "the next program's value"; });
}

}  // namespace mathcts::ocl
