#include "soak.hpp"

#include <fmt/format.h>

#include <bit>
#include <cstring>
#include <utility>

#include "core/phase.hpp"
#include "mathcts/hash.hpp"
#include "run/journal_line.hpp"

namespace mathcts::bench {
namespace {

/// The host looks at the device's findings this often, and the device waits meanwhile.
constexpr double seconds_per_batch = 0.1;
constexpr int samples_per_stint = 8;

/// On the device if it can, and otherwise on the host.
class Comparer {
 public:
  explicit Comparer(Stopwatch& stopwatch) : stopwatch_(stopwatch), meter_(stopwatch.meter()) {}

  void recheck(const Recheck& what) {
    if (meter_.recheck(what)) return;
    const std::byte* now = on_host(what.now, what.bytes, copies_[0]);
    const std::byte* first = on_host(what.first, what.bytes, copies_[1]);
    if (!flip_ && std::memcmp(now, first, what.bytes) != 0) {
      const auto offset =
          static_cast<std::size_t>(std::mismatch(now, now + what.bytes, first).first - now) / 4 * 4;
      flip_ = {what.label, offset};
      std::memcpy(&flip_->first, first + offset, sizeof flip_->first);
      std::memcpy(&flip_->now, now + offset, sizeof flip_->now);
    }
    if (what.fresh != what.now) meter_.copy(what.now, what.fresh, what.bytes);
  }

  std::optional<Flip> take_flip() { return flip_ ? std::exchange(flip_, {}) : meter_.take_flip(); }

 private:
  const std::byte* on_host(Pointer start, std::size_t bytes, std::vector<std::byte>& copy) {
    if (!stopwatch_.on_device()) return start.as<std::byte>();
    if (bytes > scratch_bytes_) scratch_ = stopwatch_.allocate(bytes);
    scratch_bytes_ = std::max(scratch_bytes_, bytes);
    meter_.copy({scratch_->handle()}, start, bytes);
    stopwatch_.drain();
    copy.resize(bytes);
    scratch_->download(0, copy);
    return copy.data();
  }

  Stopwatch& stopwatch_;
  Meter& meter_;
  std::optional<Flip> flip_;
  std::unique_ptr<DeviceMemory> scratch_;
  std::size_t scratch_bytes_ = 0;
  std::array<std::vector<std::byte>, 2> copies_;
};

struct Output {
  Buffer buffer;
  std::unique_ptr<DeviceMemory> fresh;  ///< As it was before the first call.
  std::unique_ptr<DeviceMemory> first{};

  [[nodiscard]] Recheck recheck(std::uint64_t label) const {
    return {buffer.start, {first->handle()}, {fresh->handle()}, buffer.bytes, label};
  }
};

class Soak {
 public:
  Soak(Stopwatch& stopwatch, const Calls& calls)
      : stopwatch_(stopwatch), calls_(calls), comparer_(stopwatch) {}

  /// Makes the first call. The buffers that it changes are the outputs.
  void begin() {
    for (const Buffer& buffer : calls_.buffers) outputs_.push_back({buffer, copy_of(buffer)});
    calls_.launch(0);
    calls_.wait();
    std::erase_if(outputs_, [this](const Output& output) {
      const Pointer start = output.buffer.start;
      comparer_.recheck({start, {output.fresh->handle()}, start, output.buffer.bytes});
      return !comparer_.take_flip();
    });
    if (outputs_.empty())
      stopwatch_.seen().breach("flipped", "no buffer seems to have changed in the first call");
    for (Output& output : outputs_) {
      output.first = copy_of(output.buffer);
      audit(output);
    }
  }

  /// False once an output has differed.
  bool repeat(std::uint64_t count) {
    for (std::uint64_t i = 0; i < count; ++i) {
      calls_.launch(0);
      if (!stopwatch_.on_device()) calls_.wait();
      ++repeats_;
      for (const Output& output : outputs_) comparer_.recheck(output.recheck(repeats_));
    }
    calls_.wait();
    const std::optional<Flip> flip = comparer_.take_flip();
    if (!flip) return true;
    stopwatch_.seen().breach(
        "flipped",
        {.words = fmt::format("at {}, repeat {} gave other bits than the first call, ", timestamp(),
                              flip->label),
         .place = fmt::format("in the word at byte {} of its output's buffer", flip->offset),
         .expected = fmt::format("{:#010x}", flip->first),
         .got = fmt::format("{:#010x}", flip->now),
         .remark = fmt::format("; the bits that differ are {:#010x}", flip->first ^ flip->now),
         .cause = "a repeat"});
    return false;
  }

  void restore_first() const {
    for (const Output& output : outputs_)
      stopwatch_.meter().copy(output.buffer.start, {output.first->handle()}, output.buffer.bytes);
    stopwatch_.drain();
  }

  [[nodiscard]] std::uint64_t repeats() const { return repeats_; }

 private:
  [[nodiscard]] std::unique_ptr<DeviceMemory> copy_of(Buffer buffer) const {
    auto copy = stopwatch_.allocate(buffer.bytes);
    stopwatch_.meter().copy({copy->handle()}, buffer.start, buffer.bytes);
    stopwatch_.drain();
    return copy;
  }

  /// The device that compares is under test, so it must first find one bit that is planted in the
  /// copy.
  void audit(const Output& output) {
    Random random(stopwatch_.job().seed, stopwatch_.job().subject.id);
    const auto offset = static_cast<std::size_t>(
        random.between(0, static_cast<std::int64_t>(output.buffer.bytes) - 1));
    const auto toggle = [&, bit = std::byte{1} << random.between(0, 7)] {
      std::array<std::byte, 1> one{};
      output.first->download(offset, one);
      one[0] ^= bit;
      output.first->upload(offset, one);
    };
    toggle();
    comparer_.recheck(output.recheck(0));
    const std::optional<Flip> flip = comparer_.take_flip();
    toggle();
    if (!flip || flip->offset != offset / 4 * 4 || std::popcount(flip->first ^ flip->now) != 1)
      stopwatch_.seen().breach(
          "flipped",
          fmt::format("the comparison did not find just the bit that was planted in byte {}",
                      offset));
  }

  Stopwatch& stopwatch_;
  const Calls& calls_;
  Comparer comparer_;
  std::vector<Output> outputs_;
  std::uint64_t repeats_ = 0;
};

}  // namespace

Timing soak(const Work& work, Stopwatch& stopwatch, const Calls& calls) {
  Soak soak(stopwatch, calls);
  soak.begin();
  // The host's clock counts the comparisons and the waits too.
  Timing timing = work.counts;
  timing.clock = "host";
  const double stint = stopwatch.soak_seconds();
  double spent = 0;
  bool going = true;
  std::uint64_t batch = 1;
  for (int sample = 1; sample <= samples_per_stint && going; ++sample) {
    const std::pair before(spent, soak.repeats());
    while (going && (spent < stint * sample / samples_per_stint || soak.repeats() == 0)) {
      const double seconds = seconds_of([&] { going = soak.repeat(batch); });
      spent += seconds;
      if (seconds < std::min(seconds_per_batch, stint / 16) / 2) batch *= 2;
      stopwatch.job().advanced(std::min(spent / stint, 1.0));
      going = going && !published_phases()->asked_to_stop;
    }
    if (soak.repeats() > before.second)
      timing.phases["steady"].push_back((spent - before.first) /
                                        static_cast<double>(soak.repeats() - before.second));
  }
  soak.restore_first();
  stopwatch.beat();
  timing.repeats = soak.repeats();
  return timing;
}

}  // namespace mathcts::bench
