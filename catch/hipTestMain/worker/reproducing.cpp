#include "worker/reproducing.hpp"

#include "core/areas.hpp"

namespace mathcts {

Json write_reproducer(Adapter& adapter, const Json& request) {
  const AnyCase c = parse_case(request["repro"].get<std::string>());
  const repro::Fault fault = request["fault"];
  const repro::Writer* write = writer_of(*c.area);
  if (write == nullptr) return {{"declined", "its area writes no reproducers"}};
  try {
    const auto caller = adapter.caller(c.area->name, request["about"]);
    if (!caller) return {{"declined", "its adapter writes no reproducers"}};

    repro::Program program;
    program.values["promise"] = repro::string_literal(request["promise"].get<std::string>());
    const bool controls = fault.check == "fp-state";
    if (controls) program.add("@use kit/controls\nconst unsigned long controls = fp_controls();");
    caller->set_up(program);
    (*write)(c, *caller, fault, program);
    if (controls) {
      program.add(R"(if (fp_controls() != controls)
  wrong("The floating-point controls are %#lx, and should still be %#lx.", fp_controls(), controls);)");
    }
    return {{"source", program.source()}, {"toolchain", program.toolchain}};
  } catch (const Unsupported& error) {
    return {{"declined", error.what()}};
  }
}

}  // namespace mathcts
