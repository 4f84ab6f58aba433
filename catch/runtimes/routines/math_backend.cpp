#include <fmt/format.h>

#include <cstring>

#include "mathcts/math/backend.hpp"
#include "site.hpp"

namespace mathcts::routines {
namespace {

class RoutineKernel final : public math::Kernel {
 public:
  RoutineKernel(std::shared_ptr<Lane> lane, const Routine& routine, Precision precision)
      : lane_(std::move(lane)), routine_(routine), precision_(precision) {}

  const void* evaluate(const math::Arguments& arguments) override {
    const auto& [x, y, z] = arguments.arrays;
    const void* results = run({x, y, z, nullptr, 0, static_cast<std::uint32_t>(arguments.count)});
    if (bytes_of(precision_) == 2 && std::memcmp(results, &absent_bits, sizeof absent_bits) == 0) {
      throw Unsupported("the toolkit has no such function for this device");
    }
    return results;
  }

  const float* sweep(std::uint32_t first, std::size_t count) override {
    return static_cast<const float*>(
        run({nullptr, nullptr, nullptr, nullptr, first, static_cast<std::uint32_t>(count)}));
  }

  void launch(const math::Arguments& arguments, void* results) override {
    const auto& [x, y, z] = arguments.arrays;
    lane_->queue(routine_, {x, y, z, results, 0, static_cast<std::uint32_t>(arguments.count)});
  }

 private:
  const void* run(const Launch& launch) {
    const std::size_t bytes = launch.count * math::carrier_bytes(precision_);
    return lane_->run(routine_, launch, bytes, bytes);
  }

  std::shared_ptr<Lane> lane_;
  const Routine& routine_;
  Precision precision_;
};

class MathBackend final : public math::Backend {
 public:
  MathBackend(Routines routines, std::unique_ptr<Site> site)
      : routines_(std::move(routines)), site_(std::move(site)) {}

  bool usable() override { return site_->usable(); }
  std::string shortage() override { return site_->shortage(); }
  [[nodiscard]] std::uint64_t capacity() const override { return site_->capacity(); }
  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return site_->allocate(bytes);
  }
  std::unique_ptr<Meter> meter() override { return site_->meter(); }

  [[nodiscard]] std::optional<std::string> cannot(const math::Case& c) const override {
    if (site_->is_device() && c.rounding != math::Rounding::nearest)
      return "a GPU has no dynamic rounding mode";
    if (c.width != 1) return "the toolkit's math functions are scalar";
    if (find(c) != nullptr) return std::nullopt;
    return fmt::format("the toolkit has no such function on the {}",
                       site_->is_device() ? "device" : "host");
  }

  std::unique_ptr<math::Kernel> kernel(const math::Case& c) override {
    return std::make_unique<RoutineKernel>(site_->lane(), *find(c), c.precision);
  }

 private:
  [[nodiscard]] const Routine* find(const math::Case& c) const {
    return site_->find(
        routines_, fmt::format("{}/{}{}", name_of(c.precision), c.function, c.fast ? "/fast" : ""));
  }

  Routines routines_;
  std::unique_ptr<Site> site_;
};

}  // namespace

std::unique_ptr<Backend> open_math(Routines routines, std::unique_ptr<Site> site) {
  return std::make_unique<MathBackend>(std::move(routines), std::move(site));
}

}  // namespace mathcts::routines
