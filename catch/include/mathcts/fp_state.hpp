// The floating-point controls of the calling thread: rounding, flushing, precision and traps.
// The sticky exception flags are left out, because any arithmetic may raise them.
#pragma once

#include <cfenv>
#include <cstdint>
#include <string>
#include <string_view>

#include "mathcts/observation.hpp"

namespace mathcts {

/// Remembers the controls, and puts them back when it goes.
class SavedFpState {
 public:
  SavedFpState();
  ~SavedFpState();
  SavedFpState(const SavedFpState&) = delete;
  SavedFpState& operator=(const SavedFpState&) = delete;

  /// How the controls now differ from those remembered. Empty if they do not.
  [[nodiscard]] std::string change() const;

 private:
  std::fenv_t environment_{};
  std::uint64_t controls_;
};

/// False if this processor has no such mode.
bool turn_on_flush_to_zero();

/// While it lives, this thread is in a call to the runtime. Where threads are in different phases,
/// the earliest counts.
class InPhase {
 public:
  explicit InPhase(Symptom phase);
  ~InPhase();
  InPhase(const InPhase&) = delete;
  InPhase& operator=(const InPhase&) = delete;

 private:
  Symptom phase_;
};

/// Calls the vendor in that phase, notes any change to the controls as a breach, and undoes it.
template <class Call>
void watching_fp_state(Observation& seen, Symptom phase, std::string_view doing, Call call) {
  const InPhase entered(phase);
  const SavedFpState saved;
  call();
  if (const std::string change = saved.change(); !change.empty()) {
    seen.breach("fp-state", std::string(doing) + " " + change);
  }
}

}  // namespace mathcts
