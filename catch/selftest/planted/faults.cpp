#include "faults.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <thread>

#include "mathcts/fp_state.hpp"

namespace planted {
namespace {

/// A table that every plan shares, and that each new plan overwrites.
std::atomic<int> last_sign = 0;

/// What the faults of addressing make of the layout.
Transform misread(Transform t) {
  fftw_iodim64& row = t.dims.back();
  if (is_planted("wrong-sign")) t.sign = -t.sign;
  if (is_planted("shared-table")) t.sign = last_sign;
  if (is_planted("stride-threshold") && row.is == 1025) --row.is;
  if (is_planted("batch-threshold") && t.batch.n == 4097) --t.batch.n;
  if (is_planted("odd-distance") && t.batch.is % 2 == 1 && t.batch.is > t.size()) --t.batch.is;
  if (is_planted("interleaved") && t.batch.n > 1 && t.batch.is < row.is) t.batch.is = 0;
  if (is_planted("permuted") && t.dims.size() == 2 && t.dims[0].is < row.is) t.dims[0].is = 0;
  if (is_planted("index-overflow")) t.batch.os = static_cast<std::uint32_t>(t.batch.os * 2) / 2;
  return t;
}

template <class T>
class Run {
 public:
  Run(Plan& plan, T* in, T* out) : plan_(plan), t_(plan.transform), in_(in), out_(out) {}

  void execute() {
    if (is_planted("length-one") && t_.size() == 1) return;
    if (is_planted("stale-pointers")) out_ = static_cast<T*>(plan_.out);
    if (is_planted("unaligned") && reinterpret_cast<std::uintptr_t>(in_) % 16 == sizeof(T)) --in_;
    const bool keeps_last = is_planted("unwritten") && in_ != out_;
    const T last = keeps_last ? out_[t_.out_places().back()] : 0;

    transform();
    if (keeps_last) out_[t_.out_places().back()] = last;
    spoil_values();
    spoil_memory();
    if (is_planted("fp-state")) mathcts::turn_on_flush_to_zero();
    if (is_planted("rounding-mode") && t_.size() == 16) std::fesetround(FE_UPWARD);
  }

 private:
  template <class Change>
  void each_output(Change change) {
    for (const std::ptrdiff_t place : t_.out_places())
      out_[place] = static_cast<T>(change(out_[place]));
  }

  void transform() {
    const mathcts::SavedFpState saved;
    if (is_planted("flush-subnormals")) mathcts::turn_on_flush_to_zero();
    misread(t_).run(in_, out_);
    if (!is_planted("race")) return;
    // The result passes through a scratch buffer that all threads share.
    static std::vector<std::atomic<T>> scratch(1 << 16);
    std::vector<std::ptrdiff_t> places = t_.out_places();
    places.resize(std::min(places.size(), scratch.size()));
    for (std::size_t i = 0; i < places.size(); ++i) scratch[i] = out_[places[i]];
    std::this_thread::yield();
    for (std::size_t i = 0; i < places.size(); ++i) out_[places[i]] = scratch[i];
  }

  void spoil_values() {
    constexpr T epsilon = std::numeric_limits<T>::epsilon();
    const int run = ++plan_.runs;
    const bool isolated = t_.dims.size() == 1 && t_.size() == 787 && !t_.single && t_.sign > 0;
    if (is_planted("isolated-length") && isolated) out_[0] += 2000 * epsilon;
    if (is_planted("second-run") && run == 2) out_[0] += 1;
    if (is_planted("unrepeatable") && run == 3) out_[0] = std::nextafter(out_[0], T{0});
    if (is_planted("flaky") && t_.size() == 13 && ++executions() % 3 == 0) out_[0] += 1;
    if (is_planted("scale")) each_output([](T x) { return x * (1 + 16 * epsilon); });
    if (is_planted("single-inside-double")) each_output([](T x) { return static_cast<float>(x); });
    if (is_planted("nan-lost")) each_output([](T x) { return std::isnan(x) ? 0 : x; });
    if (is_planted("early-overflow")) each_output([](T x) { return x * T{4096} / T{4096}; });
    if (is_planted("cancellation")) each_output([](T x) { return (x + T{0x1p-20}) - T{0x1p-20}; });
    if (is_planted("weak-twiddles")) {
      // Twiddle factors from a recurrence, whose error grows with the length.
      each_output([&](T x) { return x * (1 + epsilon * static_cast<T>(t_.size()) / 256); });
    }
    if (is_planted("one-bin") && t_.size() >= 4096) {
      out_[t_.out_places().back()] += 60 * epsilon * std::sqrt(static_cast<T>(t_.size()));
    }
    if (is_planted("batch-leak") && t_.batch.n > 1) {
      const T next = out_[t_.batch.os * t_.out_width()];
      out_[0] += 0 * next;
      out_[t_.batch.os * t_.out_width()] += 0 * out_[0];
    }
  }

  void spoil_memory() {
    const fftw_iodim64& row = t_.dims.back();
    const bool apart = in_ != out_ && t_.dims.size() == 1 && row.n > 3 && t_.batch.n == 2;
    if (is_planted("gap-write") && apart && row.os == 2) {
      out_[(t_.batch.os + 3) * t_.out_width()] = 0;  // In the last batch only.
    }
    if (is_planted("gap-read") && apart && row.is == 2) out_[0] += 0 * in_[t_.in_width()];
    if (is_planted("past-the-end")) out_[std::ranges::max(t_.out_places()) + 3] = 0;
    if (is_planted("before-the-input")) in_[-1] = 0;
    if (is_planted("input-clobbered") && in_ != out_) in_[t_.in_places().back()] = 1;
  }

  static std::atomic<int>& executions() {
    static std::atomic<int> count = 0;
    return count;
  }

  Plan& plan_;
  const Transform& t_;
  T* in_;
  T* out_;
};

[[gnu::constructor]] void on_load() {
  if (is_planted("fp-state-at-load")) mathcts::turn_on_flush_to_zero();
  if (is_planted("crash-at-load")) std::abort();
}

/// For a copy of both buffers, on the mock GPU.
bool gpu_has_room(const Transform& transform) {
  std::size_t free = 0;
  std::size_t total = 0;
  const auto ask =
      reinterpret_cast<int (*)(std::size_t*, std::size_t*)>(dlsym(RTLD_DEFAULT, "cudaMemGetInfo"));
  const auto reals =
      static_cast<std::size_t>(transform.in_places().back() + transform.out_places().back());
  return ask(&free, &total) == 0 && reals * (transform.single ? 4 : 8) <= free;
}

}  // namespace

bool accept(const Plan& plan) {
  last_sign = plan.transform.sign;
  if (is_planted("copies-to-gpu") && !gpu_has_room(plan.transform)) return false;
  return !is_planted("refuses-primes") || plan.transform.dims.back().n != 17;
}

template <class T>
void execute(Plan& plan, T* in, T* out) {
  misbehave(plan.transform);
  Run<T>(plan, in, out).execute();
  if (is_planted("resets-fp-state")) std::fesetenv(FE_DFL_ENV);
}

template void execute(Plan&, float*, float*);
template void execute(Plan&, double*, double*);

}  // namespace planted
