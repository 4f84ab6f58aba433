#include "mathcts/executor.hpp"

#include "mathcts/fp_state.hpp"
#include "mathcts/names.hpp"
#include "opencl/probe.hpp"

namespace mathcts::ocl {
namespace {

void run(const Case& c, Backend& backend, const Job& job, Observation& seen) {
  constexpr std::array by_topic{probe_binary, probe_options,   probe_log,
                                probe_range,  probe_reduction, probe_claims};

  const Claims claims = backend.claims();
  if (!claims.abilities.contains(c.precision))
    throw Unsupported("the device has no " + std::string(name_of(c.precision)));
  Probe probe{c, backend, claims, seen, Format(c.precision), Random(job.seed, job.subject.id)};
  job.started();
  const InPhase entered(Symptom::executing);
  by_topic.at(static_cast<std::size_t>(c.topic))(probe);
}

const bool registered = register_executor("opencl", run);

}  // namespace

}  // namespace mathcts::ocl
