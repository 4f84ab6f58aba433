#include "toolkit.hpp"

#include <algorithm>
#include <mutex>

#include "gpu.hpp"
#include "kernels/kernels.hpp"
#include "mathcts/library_set.hpp"
#include "mathcts/math/backend.hpp"
#include "site.hpp"
#include "sweep_copy.hpp"

namespace mathcts::gpu {
namespace {

using routines::Launch;

class GpuLane final : public routines::Lane {
 public:
  explicit GpuLane(const Gpu& gpu) : gpu_(gpu) {}

  const void* run(const routines::Routine& routine, Launch launch, std::size_t in_bytes,
                  std::size_t out_bytes) override {
    // Pinning is slow, so a lane takes no more than its cases need.
    if (out_bytes > pinned_bytes_) host_ = pinned_memory(out_bytes);
    pinned_bytes_ = std::max(pinned_bytes_, out_bytes);
    launch.out = device_->handle();
    for (std::size_t offset = 0;
         const void** array : {&launch.x, &launch.y, &launch.z, &launch.w}) {
      offset += slot;
      if (*array == nullptr || routine.inputs_stay_on_host) continue;
      device_->upload(offset, {static_cast<const std::byte*>(*array), in_bytes});
      *array = Pointer{device_->handle(), offset}.as();
    }
    routine.device(launch, stream_.as<void*>());
    check_launch();
    if (launch.x == nullptr && launch.count == math::largest_batch) {
      copy_sweep(stream_, {static_cast<std::uint32_t*>(host_.get()), launch.count},
                 static_cast<std::uint32_t*>(launch.out));
      return host_.get();
    }
    stream_.copy_back(host_.get(), launch.out, out_bytes);
    stream_.wait();
    return host_.get();
  }

  void queue(const routines::Routine& routine, const Launch& launch) override {
    if (routine.inputs_stay_on_host)
      throw Unsupported("this function takes its inputs from the host");
    routine.device(launch, nullptr);
    check_launch();
  }

 private:
  static constexpr std::size_t slot = math::largest_batch * sizeof(double);

  const Gpu& gpu_;
  std::unique_ptr<DeviceMemory> device_ = gpu_.allocate(5 * slot);
  Stream stream_{true};
  std::shared_ptr<void> host_;
  std::size_t pinned_bytes_ = 0;
};

class GpuSite final : public routines::Site {
 public:
  explicit GpuSite(std::string key) : gpu_(std::move(key)) {}

  [[nodiscard]] bool is_device() const override { return true; }
  bool usable() override { return gpu_.usable(); }
  std::string shortage() override { return gpu_.shortage(); }
  [[nodiscard]] std::uint64_t capacity() const override { return gpu_.get().capacity(); }
  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return gpu_.get().allocate(bytes);
  }
  std::unique_ptr<Meter> meter() override { return gpu_.get().meter(); }

  std::shared_ptr<routines::Lane> lane() override {
    const std::scoped_lock lock(mutex_);
    gpu_.get().bind();
    const auto idle = std::ranges::find(lanes_, 1, &std::shared_ptr<GpuLane>::use_count);
    return idle != lanes_.end() ? *idle
                                : lanes_.emplace_back(std::make_shared<GpuLane>(gpu_.get()));
  }

 private:
  std::mutex mutex_;
  LazyGpu gpu_;
  std::vector<std::shared_ptr<GpuLane>> lanes_;
};

class ToolkitAdapter final : public Adapter {
 public:
  explicit ToolkitAdapter(Toolkit toolkit) : toolkit_(std::move(toolkit)) {}

  std::vector<Description> discover() override {
    Description host;
    host.device.key = "host";
    host.libraries = LibrarySet({"libm.so.6"}).paths();
    host.components["glibc"] = glibc_version();
    std::vector<Description> found;
    try {
      found = discover_gpus();
    } catch (const Absent& absence) {
      if (!has_host()) throw;
      host.warnings.push_back(std::string("only the host half can be tested: ") + absence.what());
    }
    if (has_host()) found.push_back(host);
    for (Description& about : found) {
      about.version = toolkit_.version;
      about.version_text = toolkit_.version_text;
      about.build = toolkit_.build;
      if (!has_host()) about.libraries.insert(about.libraries.begin(), toolkit_.compiler_library);
      about.components.insert(toolkit_.components.begin(), toolkit_.components.end());
      if (lacks_code(about.device))
        about.warnings.push_back(no_code_message(about.device.architecture));
    }
    return found;
  }

  std::unique_ptr<Backend> open(std::string_view area, const std::string& device) override {
    auto site = std::make_unique<routines::Site>();
    Device gpu;
    if (device != "host") {
      // Asking is slow, and only these need to.
      if (!toolkit_.architectures.empty() || !has_host()) {
        gpu = discover_gpus().at(std::stoul(device)).device;
        if (lacks_code(gpu)) throw Busy(no_code_message(gpu.architecture));
      }
      site = std::make_unique<GpuSite>(device);
    }
    routines::Routines all = toolkit_.routines(std::string(area), gpu.architecture);
    if (area == "complex") return routines::open_complex(std::move(all), std::move(site));
    if (area == "math") return routines::open_math(std::move(all), std::move(site));
    return routines::open_codes(area, std::move(all), std::move(site));
  }

  std::shared_ptr<const repro::Caller> caller(std::string_view area,
                                              const Description& about) override {
    // With no architecture, hipcc would look for a GPU even to build the host's half.
    Description target = about;
    if (target.device.architecture.empty() && !toolkit_.architectures.empty())
      target.device.architecture = toolkit_.architectures.front();
    if (target.libraries.empty() && !has_host()) target.libraries = {toolkit_.compiler_library};
    return toolkit_caller(area, toolkit_.language, target);
  }

 private:
  [[nodiscard]] bool has_host() const { return toolkit_.compiler_library.empty(); }

  [[nodiscard]] bool lacks_code(const Device& device) const {
    return device.kind != "host" && !toolkit_.architectures.empty() &&
           std::ranges::count(toolkit_.architectures, device.architecture) == 0;
  }

  Toolkit toolkit_;
};

}  // namespace

void throw_build_failure(const char* log) {
  throw VendorError(std::string("the kernel did not build: ") + log);
}

std::unique_ptr<Adapter> make_toolkit_adapter(Toolkit toolkit) {
  return std::make_unique<ToolkitAdapter>(std::move(toolkit));
}

}  // namespace mathcts::gpu
