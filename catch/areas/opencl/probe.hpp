// What the topics share: one case in hand, and the ways to run and compare its kernel.
#pragma once

#include <functional>

#include "mathcts/format.hpp"
#include "mathcts/hash.hpp"
#include "mathcts/observation.hpp"
#include "mathcts/opencl/backend.hpp"

namespace mathcts::ocl {

using Words = std::vector<std::uint64_t>;

struct Probe {
  const Case& c;
  Backend& backend;
  const Claims& claims;
  Observation& seen;
  Format format;
  Random random;

  /// The kernel around this body, in which T is the case's type, LOAD makes one from its bits and
  /// BITS does the opposite.
  [[nodiscard]] std::string source(std::string_view body) const;

  /// Throws VendorError unless it built and started.
  static Words output_of(const Launched& launched);

  /// `name` says what an element of the output stands for.
  void expect(const Words& expected, const Words& got,
              const std::function<std::string(std::size_t)>& name) const;

  /// Between 1 and 2 in size, with every bit in use.
  double full();
};

/// A kernel whose first work-item gives one known value.
struct Trial {
  std::string options;
  std::string body;
  std::uint64_t expected;
  std::string name{};  ///< What the value stands for.
  Words input{0};
};

// For reproducers too: what the probes below run.

extern const std::string_view binary_body;
extern const std::string_view range_body;
extern const std::string_view reduction_body;
std::vector<Trial> option_trials(Probe& probe);
std::string_view malformed_body(const Case& c);

/// Throws Unsupported if the device's version is too old.
std::string range_options(const Probe& probe);
bool is_uniform(const Case& c);

/// The specification's table of device queries. A group is met by any one of its abilities.
std::vector<std::vector<std::string_view>> mandated(const Probe& probe);

/// The operation of that name among those that test the case's ability, or else the first.
Trial claim_trial(Probe& probe, const std::string& name);

void probe_binary(Probe& probe);
void probe_options(Probe& probe);
void probe_log(Probe& probe);
void probe_range(Probe& probe);
void probe_reduction(Probe& probe);
void probe_claims(Probe& probe);

}  // namespace mathcts::ocl
