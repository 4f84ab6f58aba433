#include "core/phase.hpp"

#include <algorithm>
#include <mutex>

namespace mathcts {
namespace {

struct Phases {
  std::mutex mutex;
  std::array<int, symptom_count> threads{};
  WorkerStatus* status = nullptr;
};

Phases& phases() {
  static Phases instance;
  return instance;
}

void count(Symptom phase, int change) {
  auto& [mutex, threads, status] = phases();
  if (status == nullptr) return;
  const std::scoped_lock lock(mutex);
  threads[static_cast<std::size_t>(phase)] += change;
  const auto* first = std::ranges::find_if(threads, [](int n) { return n > 0; });
  status->phase =
      first == threads.end() ? Symptom::idle : static_cast<Symptom>(first - threads.begin());
}

}  // namespace

void publish_phases(WorkerStatus* status) { phases().status = status; }
WorkerStatus* published_phases() { return phases().status; }

InPhase::InPhase(Symptom phase) : phase_(phase) { count(phase_, 1); }

InPhase::~InPhase() { count(phase_, -1); }

}  // namespace mathcts
