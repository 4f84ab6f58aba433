// Kernels that map arrays to an array. Each is evaluate(out, in0, in1, in2, uint number, in3).
#pragma once

#include <list>
#include <mutex>

#include "session.hpp"

namespace mathcts::opencl {

/// Of one element, in bytes, and the elements that one work-item takes.
struct Sizes {
  std::size_t in;
  std::size_t out;
  std::size_t width;
};

class Buffers;

/// Used by one thread. Its results stay valid until its next call.
class ArrayKernel {
 public:
  using Arrays = std::array<const void*, 4>;

  ArrayKernel(std::shared_ptr<Buffers> buffers, cl_program program, Sizes sizes);

  /// The arrays are on the host. Any may be null.
  const void* run(std::size_t count, const Arrays& arrays, cl_uint number);

  /// Runs so many groups of 64 work-items, which share one input. Each item gives an element.
  const void* run_groups(std::span<const std::byte> input, std::size_t groups);

  /// They are all on the device, and nothing is copied.
  void queue(std::size_t count, const Arrays& arrays, const void* out);

 private:
  const void* finish(std::size_t count, std::size_t items, cl_uint number);
  void enqueue(const void* out, const Arrays& handles, cl_uint number, std::size_t items,
               const std::size_t* local);

  std::shared_ptr<Buffers> buffers_;
  Sizes sizes_;
  Owned<cl_kernel, clReleaseKernel> kernel_;
};

/// Keeps the programs and the buffers of a backend, which are both slow to make.
class KernelMaker {
 public:
  /// May be called from several threads at once.
  ArrayKernel make(Session& session, const std::string& source, const std::string& options,
                   Sizes sizes);

  /// OpenCL does not say what state an error in a launch leaves a context in.
  [[nodiscard]] bool failed_in_building() const { return !built_; }

 private:
  std::mutex mutex_;
  std::list<std::pair<std::string, Program>> programs_;  ///< The last that was used is first.
  std::vector<std::shared_ptr<Buffers>> buffers_;
  bool built_ = false;
};

/// What the device's OpenCL C has.
struct Dialect {
  explicit Dialect(cl_device_id device);
  Dialect(char major, bool f64, bool f16)
      : version(major), has_f64(f64), has_f16(f16), has_i64(true) {}

  /// Why a kernel cannot compute in the format, or nothing if it can.
  [[nodiscard]] std::optional<std::string> lacks(const Encoding& format) const;
  [[nodiscard]] std::string pragmas() const;

  char version;  ///< The major one.
  bool has_f64;
  bool has_f16;
  bool has_i64;
};

/// Such as "uchar". Empty if OpenCL C has none.
std::string type_of(const Encoding& format);

}  // namespace mathcts::opencl
