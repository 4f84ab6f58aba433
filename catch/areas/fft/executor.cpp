#include "mathcts/executor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fft/buffer.hpp"
#include "fft/chain.hpp"
#include "fft/large_transform.hpp"
#include "fft/lifecycles.hpp"
#include "fft/stage.hpp"
#include "mathcts/resources.hpp"

namespace mathcts::fft {
namespace {

std::shared_ptr<void> claim_memory(const Case& c, const std::vector<Role>& roles,
                                   const Backend& backend, const Job& job) {
  double making = 0;
  double host = 0;
  double device = 0;
  for (const Role& role : roles) {
    const SampleBytes bytes = sample_bytes(role.problem);
    making = std::max(making, bytes.making);
    host += bytes.kept;
  }
  double staged = 0;
  for (std::size_t i = 0; i < static_cast<std::size_t>(stages_of(c)); ++i) {
    const StageBytes bytes = stage_bytes(roles[i % roles.size()].problem);
    staged += bytes.host;
    device += bytes.allocated;
  }
  require_device_memory(device, backend);
  return claim_host_memory(host + std::max(making, staged), job.advanced);
}

void require_support(const Case& c, const Features& features, const Backend& backend) {
  for (const Feature feature : features_of(c)) {
    if (!features.contains(feature))
      throw Unsupported(fmt::format("the runtime's interface has no {}", name_of(feature)));
  }
  if (const auto reason = backend.cannot(c)) throw Unsupported(*reason);
}

template <class T>
void run_in(PlanUse<T> use, Observation& seen) {
  static SampleCache<T> cache;
  for (const Role& role : use.roles)
    use.samples.push_back(cache.get(role.problem, use.c.signal, use.job.seed, role.variant));
  use.job.started();
  run_lifecycle(use, seen);
}

void run(const Case& c, Backend& backend, const Job& job, Observation& seen) {
  const std::vector<Role> roles = roles_of(c);
  std::vector<Case> parts(roles.size(), c);
  for (std::size_t i = 0; i < roles.size(); ++i) parts[i].problem = roles[i].problem;
  if (is_chain(c.life)) parts.emplace_back(c).problem = opposite_of(c.problem);
  const Features features = backend.features();
  for (const Case& part : parts) require_support(part, features, backend);
  if (c.life == Lifecycle::chirp) return run_large_transform(c, job, backend, seen);
  const std::shared_ptr<void> claim = claim_memory(c, roles, backend, job);
  if (c.problem.precision == Precision::f64)
    return run_in<double>({c, job, backend, roles, {}}, seen);
  run_in<float>({c, job, backend, roles, {}}, seen);
}

const bool registered = register_executor("fft", run);

}  // namespace

}  // namespace mathcts::fft
