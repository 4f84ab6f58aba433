#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstring>
#include <deque>

#include "core/host_memory.hpp"
#include "fft/footprint.hpp"
#include "fft/lifecycles.hpp"
#include "floor.hpp"
#include "mathcts/hash.hpp"
#include "mathcts/names.hpp"

namespace mathcts::bare {
namespace {

using fft::Lifecycle;
using fft::Side;

/// One plane of one side. Only as many bytes as its elements have are ever copied.
class Buffer {
 public:
  Buffer(const fft::Problem& problem, Side side, Backend& backend) {
    const std::size_t real = bytes_of(problem.precision);
    const fft::Footprint own(problem, side);
    const fft::Footprint other(problem, problem.in_place() ? Side::output : side);
    const std::size_t bytes = std::max(own.end(), other.end()) * real;
    origin_ = own.origin() * real;
    payload_.resize(own.elements() * own.width() * real);
    device_ = backend.allocate(bytes);
    if (!device_) host_ = std::make_unique<HostMemory>(bytes);
  }

  [[nodiscard]] Pointer pointer() const {
    return {device_ ? device_->handle() : host_->data(), origin_};
  }

  void upload() {
    if (device_) return device_->upload(0, payload_);
    std::memcpy(host_->data(), payload_.data(), payload_.size());
  }

  void download() {
    if (device_) device_->download(0, payload_);
  }

 private:
  std::size_t origin_ = 0;
  std::vector<std::byte> payload_;
  std::unique_ptr<DeviceMemory> device_;
  std::unique_ptr<HostMemory> host_;
};

void transform(fft::Backend& backend, const fft::Case& c, const fft::Problem& problem, int runs,
               const std::string& id) {
  std::deque<Buffer> buffers;
  const auto make = [&](Side side) {
    fft::Data data{buffers.emplace_back(problem, side, backend).pointer()};
    if (problem.layout(side).planar)
      data.imaginary = buffers.emplace_back(problem, side, backend).pointer();
    return data;
  };
  const fft::Data in = make(Side::input);
  const std::size_t inputs = buffers.size();
  const fft::Data out = problem.in_place() ? in : make(Side::output);
  const auto weights = problem.callbacks == fft::Callbacks::none
                           ? nullptr
                           : backend.allocate(2 * fft::callback_period * sizeof(float));
  const Lifecycle life =
      c.life == Lifecycle::measure || c.life == Lifecycle::patient ? c.life : Lifecycle::once;
  const auto plan = backend.plan(
      problem, {in, out, life, {weights ? weights->handle() : nullptr}, hash_text(0, id)});
  for (int run = 0; run < runs; ++run) {
    for (std::size_t i = 0; i < inputs; ++i) buffers[i].upload();
    plan->launch(in, out);
    plan->wait();
    for (std::size_t i = problem.in_place() ? 0 : inputs; i < buffers.size(); ++i)
      buffers[i].download();
  }
  plan->destroy();
}

std::string problem_of(const std::string& id) {
  const fft::Case c = fft::parse_id(id);
  const fft::Problem& p = c.problem;
  return fmt::format("{}/{}/{}/{}/{}", name_of(p.operation), name_of(p.precision),
                     fmt::join(p.lengths, "x"), p.batch, name_of(c.signal));
}

void run(Backend& backend, const Ids& ids, std::uint64_t seed) {
  fft::SampleCache<float> singles;
  fft::SampleCache<double> doubles;
  for (const std::string& id : ids) {
    const fft::Case c = fft::parse_id(id);
    // These have no reference. Leaving them out can only lower the floor.
    if (c.misuse != fft::Misuse::none || c.life == Lifecycle::chirp) continue;
    const std::vector<fft::Role> roles = roles_of(c);
    for (const fft::Role& role : roles) {
      if (c.problem.precision == Precision::f64) {
        doubles.get(role.problem, c.signal, seed, role.variant);
      } else {
        singles.get(role.problem, c.signal, seed, role.variant);
      }
      transform(dynamic_cast<fft::Backend&>(backend), c, role.problem,
                std::max(1, c.count / static_cast<int>(roles.size())), id);
    }
  }
}

}  // namespace

const Floor fft_floor{problem_of, run};

}  // namespace mathcts::bare
