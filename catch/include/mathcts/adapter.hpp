// What every adapter implements. An adapter is a module that only the worker process loads.
// It runs cases and says beforehand what it cannot express. It never judges.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mathcts/edge.hpp"
#include "mathcts/errors.hpp"

namespace mathcts {

struct Device {
  std::string key;            ///< What follows the @ in a target's name; empty for a CPU library.
  std::string kind = "host";  ///< "host", "cpu" or "gpu". The suite describes the host itself.
  std::string name;
  std::string vendor;
  std::string architecture;
  std::string uuid;
  std::string pci;
  std::string driver;
  std::uint64_t memory = 0;
  int slots = 1;  ///< How many processes may share a GPU.
};

/// What an adapter was compiled with.
struct Build {
  std::string compiler;
  std::string headers;
  std::string flags;
};

/// Of the environment, with their values.
using Variables = std::map<std::string, std::string>;

/// A runtime on one device.
struct Description {
  Device device;
  std::string version;       ///< Dotted numbers, as profiles compare them; "0" if unknown.
  std::string version_text;  ///< The runtime's own words.
  std::vector<std::string> libraries;  ///< The files that the entry points really came from.
  Build build;
  std::vector<std::string> warnings;  ///< Such as a mismatch between built and loaded.
  bool provisional = false;           ///< The adapter has never met real hardware.

  /// The versions of other software that computes some of its results, such as "glibc".
  std::map<std::string, std::string> components;

  /// Of a library that has code for several kinds of processor: the kind that it is using.
  std::string kernels{};

  /// Each may make it use other kernels that this host can execute. One that does becomes a target.
  std::vector<Variables> ways_to_other_kernels{};

  /// What a worker needs for this target. The suite sets it, to one of those.
  Variables variables{};
};

/// The KIND that the user gave to --load. Empty for a built-in runtime.
std::string load_kind();

/// Adds a warning if the two versions differ.
void warn_of_mismatch(Description& about, std::string_view library, const std::string& built,
                      const std::string& loaded);

/// The first dotted number in the text, or "0": "fftw-3.3.10-sse2" gives "3.3.10".
std::string version_in(const std::string& text);

/// A version that is packed in decimal digits, with two for the patch: `major` is what one major
/// version counts. dotted(10304, 10000) gives "1.3.4".
std::string dotted(int code, int major);

/// In the form that nvidia-smi shows. Runtimes share a GPU's slots only if they agree on it.
std::string gpu_uuid(std::span<const std::byte> bytes);

/// One allocation on a device. Copies are complete when they return.
class DeviceMemory {
 public:
  virtual ~DeviceMemory() = default;
  virtual void upload(std::size_t offset, std::span<const std::byte> from) = 0;
  virtual void download(std::size_t offset, std::span<std::byte> to) = 0;
  virtual void* handle() = 0;

  /// The same for lines that are equally far apart here and in an image of this memory on the host.
  struct Lines {
    std::size_t offset;
    std::size_t bytes;
    std::size_t pitch;
    std::size_t count;
  };
  virtual void upload_lines(Lines lines, const std::byte* image) {
    for (std::size_t at = lines.offset; lines.count-- > 0; at += lines.pitch)
      upload(at, {image + at, lines.bytes});
  }
  virtual void download_lines(Lines lines, std::byte* image) {
    for (std::size_t at = lines.offset; lines.count-- > 0; at += lines.pitch)
      download(at, {image + at, lines.bytes});
  }

  /// Host memory that copies faster than the ordinary kind. Null if there is none.
  virtual std::shared_ptr<void> staging(std::size_t /*bytes*/) { return nullptr; }
};

/// A place in host memory or in a DeviceMemory. The parts stay apart for APIs with opaque buffers.
struct Pointer {
  void* base = nullptr;
  std::size_t offset = 0;  ///< In bytes.

  template <class T = void>
  [[nodiscard]] T* as() const {
    return reinterpret_cast<T*>(static_cast<std::byte*>(base) + offset);
  }
  bool operator==(const Pointer&) const = default;
};

/// A word in which a repeated call's output differs from the first call's.
struct Flip {
  std::uint64_t label = 0;   ///< Of the comparison that found it.
  std::uint64_t offset = 0;  ///< In bytes.
  std::uint32_t first = 0;
  std::uint32_t now = 0;
};

/// Each is of `bytes`, a multiple of 16, and is aligned to that.
struct Recheck {
  Pointer now;
  Pointer first;
  Pointer fresh;  ///< What `now` is set to afterwards, so that a lost write shows the next time.
  std::size_t bytes = 0;
  std::uint64_t label = 0;
};

/// For benchmarks: the device's own clock, and its copies. It works on the queue that takes BLAS
/// calls, Kernel::launch, and FFT plans in the lives once, measure and patient.
class Meter {
 public:
  virtual ~Meter() = default;
  virtual void start() = 0;

  /// Waits for the work that was queued since `start`, and gives its seconds.
  virtual double stop() = 0;

  /// Queues a copy between places in the backend's allocations that do not overlap.
  virtual void copy(Pointer to, Pointer from, std::size_t bytes) = 0;

  /// For a soak: queues the comparison on the device. False if it cannot, and then the host does
  /// it.
  virtual bool recheck(const Recheck& /*what*/) { return false; }

  /// Waits, and gives one that the earliest failing comparison since the last call found.
  virtual std::optional<Flip> take_flip() { return std::nullopt; }
};

/// A runtime opened on one device for one area. Each area derives its own interface from this.
class Backend {
 public:
  virtual ~Backend() = default;

  /// The bytes that cases could use on the idle device, or 0 if the runtime uses host memory.
  [[nodiscard]] virtual std::uint64_t capacity() const { return 0; }

  /// Null if the runtime uses host memory. Throws Busy if other programs hold the memory.
  virtual std::unique_ptr<DeviceMemory> allocate(std::size_t /*bytes*/) { return nullptr; }

  /// As `allocate`, with a page that cannot be read just before the first byte or after the last.
  virtual std::unique_ptr<DeviceMemory> allocate_at(Edge /*edge*/, std::size_t /*bytes*/) {
    if (capacity() == 0) return nullptr;
    throw Unsupported("the runtime cannot put its memory beside a protected page");
  }

  /// Asked after an error. False if the error is sticky, so that a new process is needed.
  virtual bool usable() { return true; }

  /// Asked after an error, and after an invalid call. Says how little memory the device has left,
  /// if that could be why: libraries report a lack of it under any status. Otherwise it is empty.
  virtual std::string shortage() { return {}; }

  /// Null if the runtime uses host memory. One that allocates and has no meter cannot be timed.
  /// It is asked for before anything is allocated or planned.
  virtual std::unique_ptr<Meter> meter() { return nullptr; }
};

/// Throws TooLarge if the backend has a device that cannot give so much.
void require_device_memory(double bytes, const Backend& backend);

namespace repro {
class Caller;
}

class Adapter {
 public:
  virtual ~Adapter() = default;

  /// Throws Absent if there is nothing to test, and VendorError if what is there does not answer.
  virtual std::vector<Description> discover() = 0;

  /// `area` is one that the adapter was registered for, and `device` is a Device::key.
  virtual std::unique_ptr<Backend> open(std::string_view area, const std::string& device) = 0;

  /// For `mathcts repro`. Null declines. `about` is one that `discover` gave in another process.
  virtual std::shared_ptr<const repro::Caller> caller(std::string_view /*area*/,
                                                      const Description& /*about*/) {
    return nullptr;
  }
};

}  // namespace mathcts

/// The one symbol that a module exports. `libraries` is what the user gave to --load, if anything.
/// The caller owns the result.
extern "C" __attribute__((visibility("default"))) mathcts::Adapter* mathcts_adapter_v1(
    const std::vector<std::string>& libraries);
