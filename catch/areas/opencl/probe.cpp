#include "opencl/probe.hpp"

#include <fmt/format.h>

namespace mathcts::ocl {

std::string Probe::source(std::string_view body) const {
  struct Type {
    std::string_view name;
    std::string_view bits;
    std::string_view extension;
  };
  const Type type = std::array<Type, 3>{
      {{"float", "uint", ""},
       {"double", "ulong", "cl_khr_fp64"},
       {"half", "ushort",
        "cl_khr_fp16"}}}.at(static_cast<std::size_t>(c.precision));
  return fmt::format(
      "{0}#pragma OPENCL FP_CONTRACT OFF\n"
      "typedef {1} T;\n"
      "#define LOAD(x) as_{1}(({2})(x))\n"
      "#define BITS(x) (ulong)as_{2}((T)(x))\n"
      "#define CONVERT(x, mode) convert_{1}_##mode(x)\n"
      "kernel void probe(global const ulong* in, global ulong* out, local ulong* scratch) {{\n"
      "  const size_t i = get_global_id(0);\n"
      "  {3}\n"
      "}}\n",
      type.extension.empty()
          ? ""
          : fmt::format("#pragma OPENCL EXTENSION {} : enable\n", type.extension),
      type.name, type.bits, body);
}

Words Probe::output_of(const Launched& launched) {
  if (!launched.build_status.empty())
    throw BadStatus("clBuildProgram", launched.build_status, ":\n" + launched.log);
  if (!launched.launch_status.empty())
    throw BadStatus("clEnqueueNDRangeKernel", launched.launch_status);
  return launched.output;
}

void Probe::expect(const Words& expected, const Words& got,
                   const std::function<std::string(std::size_t)>& name) const {
  const std::uint64_t compared = seen.count("mismatch").evidence.among + expected.size();
  for (std::size_t i = 0; i < expected.size(); ++i) {
    if (expected[i] == got.at(i)) continue;
    seen.count_wrong("mismatch", got[i] == 0 ? Symptom::zeros : Symptom::wrong, [&] {
      return Evidence{.place = name(i),
                      .expected = fmt::format("{:#x}", expected[i]),
                      .got = fmt::format("{:#x}", got[i])};
    });
  }
  seen.count("mismatch").evidence.among = compared;
  seen.digest = fmt::format("{:016x}", hash_bytes(0, std::as_bytes(std::span(got))));
}

double Probe::full() {
  const double x = random.symmetric();
  return format.round(x + std::copysign(1.0L, x));
}

}  // namespace mathcts::ocl
