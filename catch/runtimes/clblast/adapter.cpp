// CLBlast, through its own API, on each OpenCL device.
#include <clblast.h>
#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "calls.hpp"
#include "clblast/repro/blas.hpp"
#include "mathcts/library_set.hpp"
#include "mathcts/names.hpp"
#include "session.hpp"

namespace mathcts::opencl {
namespace {

std::optional<std::string> obstacle(const blas::Case& c) {
  if (c.empty()) return "CLBlast's sizes are larger than zero";
  if (c.misuse == blas::Misuse::negative_size ||
      std::ranges::min(c.storage, {}, &blas::Storage::inc).inc < 0)
    return "CLBlast's sizes and increments are unsigned";
  if (c.misuse == blas::Misuse::bad_op) return "CLBlast has no status for a bad transpose";
  return std::nullopt;
}

class InFlight {
 public:
  /// Each operand gets a buffer that ends with its last element, as a user's would.
  blas::Reply launch(const blas::Call& call, cl_command_queue queue) {
    for (std::size_t i = 0; i < call.c.about().operands.size(); ++i) {
      const blas::Operand& operand = call.operands.at(i);
      // No buffer can be empty.
      buffers_.at(i) = sub_buffer(
          operand.buffer, std::max<std::size_t>(1, operand.elements * operand.element_bytes));
    }
    return call_clblast(call, buffers_, queue);
  }

  void wait(cl_command_queue queue) {
    check(clFinish(queue), "clFinish");
    buffers_ = {};
  }

 private:
  std::array<Buffer, 3> buffers_;
};

/// In the context of its owner.
class OtherQueue final : public blas::Backend {
 public:
  OtherQueue(blas::Backend& owner, Queue queue) : owner_(owner), queue_(std::move(queue)) {}

  [[nodiscard]] std::optional<std::string> cannot(const blas::Case& c) const override {
    return owner_.cannot(c);
  }
  [[nodiscard]] std::uint64_t capacity() const override { return owner_.capacity(); }
  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return owner_.allocate(bytes);
  }
  blas::Reply launch(const blas::Call& call) override { return calls_.launch(call, queue_.get()); }
  void wait() override { calls_.wait(queue_.get()); }

 private:
  blas::Backend& owner_;
  Queue queue_;
  InFlight calls_;
};

class ClblastBackend final : public OnDevice<blas::Backend> {
 public:
  using OnDevice::OnDevice;
  ClblastBackend(const ClblastBackend&) = delete;
  ClblastBackend& operator=(const ClblastBackend&) = delete;
  /// Its cache would otherwise release programs after the driver has gone.
  ~ClblastBackend() override { clblast::ClearCache(); }

  [[nodiscard]] bool binds(std::string_view routine) const override {
    return clblast_binds(routine);
  }

  [[nodiscard]] std::optional<std::string> cannot(const blas::Case& c) const override {
    if (!has_precision(precision_of(c.type)))
      return fmt::format("the device has no {}", name_of(precision_of(c.type)));
    return obstacle(c);
  }

  blas::Reply launch(const blas::Call& call) override { return own_.launch(call, queue()); }
  void wait() override { own_.wait(queue()); }

  blas::Backend& caller(std::size_t index) override {
    while (others_.size() <= index) others_.emplace_back(*this, plan_queue());
    return others_[index];
  }
  blas::Backend& stream(std::size_t index) override { return caller(index); }

 private:
  InFlight own_;
  std::deque<OtherQueue> others_;
};

class ClblastAdapter final : public Adapter {
 public:
  std::vector<Description> discover() override {
    const std::string file = file_of(reinterpret_cast<const void*>(&clblast::ClearCache));
    Description loaded;
    identify_file(loaded, file, MATHCTS_FOUND_HEAD, MATHCTS_FOUND_NAME);
    if (loaded.version != "0") {
      warn_of_mismatch(loaded, "CLBlast",
                       fmt::format("{}.{}.{}", CLBLAST_VERSION_MAJOR, CLBLAST_VERSION_MINOR,
                                   CLBLAST_VERSION_PATCH),
                       loaded.version);
    }
    std::vector<Description> found = describe_library(
        "CLBlast", loaded.version, file, {MATHCTS_COMPILER, MATHCTS_HEADERS, MATHCTS_FLAGS});
    for (Description& about : found) about.warnings = loaded.warnings;
    return found;
  }

  std::unique_ptr<Backend> open(std::string_view /*area*/, const std::string& device) override {
    return std::make_unique<ClblastBackend>(device);
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                              const Description& about) override {
    return blas_caller(about, [](const blas::Case& c) {
      if (const auto reason = obstacle(c)) throw Unsupported(*reason);
      return clblast_route(c);
    });
  }
};

}  // namespace
}  // namespace mathcts::opencl

mathcts::Adapter* mathcts_adapter_v1(const std::vector<std::string>& /*libraries*/) {
  return std::make_unique<mathcts::opencl::ClblastAdapter>().release();
}
