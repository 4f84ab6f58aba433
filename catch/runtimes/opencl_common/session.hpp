// One device with a context and memory, for any area. A Pointer's base is a cl_mem.
#pragma once

#include <mutex>

#include "devices.hpp"
#include "mathcts/precision.hpp"

namespace mathcts::opencl {

/// The devices, as targets of a library. The driver's version becomes the component "opencl".
std::vector<Description> describe_library(const std::string& name, const std::string& version,
                                          const std::string& file, const Build& build);

/// The part of a buffer from the pointer on: all of it, or so many bytes. Null if the pointer is.
Buffer sub_buffer(Pointer pointer, std::size_t bytes = 0);

class Session {
 public:
  explicit Session(const std::string& device);

  [[nodiscard]] cl_device_id device() const { return device_; }
  [[nodiscard]] bool has_precision(Precision precision) const;

  /// These start at the first call, since many tests have nothing that a library can run.
  cl_context context();
  cl_command_queue queue();

  /// A new queue, unless there is a meter, which watches only the session's own.
  Queue plan_queue();

 protected:
  [[nodiscard]] std::uint64_t room() const;
  std::unique_ptr<DeviceMemory> make_memory(std::size_t bytes);
  bool answers();
  std::string lack_of_room();

  /// Only a benchmark pays for time stamps, so this changes the queue for one that makes them.
  std::unique_ptr<Meter> make_meter();

 private:
  cl_device_id device_;
  std::once_flag started_;
  Context context_;
  Queue queue_;
  bool timed_ = false;
};

/// An area's backend, with its data in the device's memory.
template <class Interface>
class OnDevice : public Interface, public Session {
 public:
  using Session::Session;

  [[nodiscard]] std::uint64_t capacity() const override { return room(); }
  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override { return make_memory(bytes); }
  std::unique_ptr<Meter> meter() override { return make_meter(); }
  bool usable() override { return answers(); }
  std::string shortage() override { return lack_of_room(); }
};

}  // namespace mathcts::opencl
