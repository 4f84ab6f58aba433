#include "backend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "cublas_common/repro/blas.hpp"

namespace mathcts::cublas {
namespace {

using blas::Type;

Binding binding_of(const blas::Case& c) {
  const Binding own = own_bindings().find(c);
  return own != nullptr ? own : common_bindings().find(c);
}

BLAS(Operation_t) operation_of(blas::Op op, bool bad) {
  if (bad) return std::bit_cast<BLAS(Operation_t)>(99);
  return std::array{BLAS_CONSTANT(OP_N), BLAS_CONSTANT(OP_T), BLAS_CONSTANT(OP_C)}.at(
      static_cast<std::size_t>(op));
}

std::optional<std::string> obstacle(const blas::Case& c) {
  if (binding_of(c) == nullptr) return "the runtime's interface has no such routine in this type";
  if (c.row_major) return "the runtime's interface has only column-major matrices";
  if (c.int64 && c.about().sizes == 0) return "the routine has no integer";
  if (c.each) return "the runtime's interface has one alpha and one beta for all batches";
  if (c.misuse == blas::Misuse::short_buffer) return "a pointer has no size";
  const auto aligned = [](const blas::Storage& s) { return s.offset % 8 == 0 && s.gap % 8 == 0; };
  if (c.type == Type::f16 && c.about().batching == blas::Batching::listed &&
      c.about().is_matrix(0) && (c.edge == Edge::end || !std::ranges::all_of(c.storage, aligned)))
    return "the pointers of an f16 batch should be aligned to 16 bytes";
  return std::nullopt;
}

/// Scalars and results may be on either side. Its own f16 calls take scalars of other types.
bool uses_device_pointers(const blas::Case& c, std::uint64_t variety) {
  return variety % 4 == 0 && !(c.type == Type::f16 && own_bindings().find(c) != nullptr &&
                               c.about().takes(blas::Option::alpha));
}

class Backend final : public gpu::OnGpu<blas::Backend> {
 public:
  /// One with a stream of its own may share its handle with others.
  explicit Backend(const std::string& device, bool own_stream = false,
                   SharedHandle handle = nullptr)
      : OnGpu(device), device_(device), own_stream_(own_stream), handle_(std::move(handle)) {}

  [[nodiscard]] bool has_int64() const override { return BLAS_HAS_INT64; }

  /// It takes little memory for itself, so a large block may serve a smaller case.
  std::unique_ptr<DeviceMemory> allocate(std::size_t bytes) override {
    return gpu().allocate(bytes, gpu::Fit::loose);
  }

  blas::Backend& caller(std::size_t index) override {
    while (callers_.size() <= index) callers_.push_back(std::make_unique<Backend>(device_, true));
    return *callers_[index];
  }

  blas::Backend& stream(std::size_t index) override {
    while (streams_.size() <= index) {
      gpu().bind();
      if (streams_share_a_handle && !shared_handle_) shared_handle_ = make_handle();
      streams_.push_back(std::make_unique<Backend>(device_, true, shared_handle_));
    }
    return *streams_[index];
  }

  [[nodiscard]] std::int64_t first_index() const override { return 1; }

  [[nodiscard]] bool binds(std::string_view routine) const override {
    return common_bindings().usual.contains(routine) || own_bindings().usual.contains(routine);
  }

  [[nodiscard]] std::optional<std::string> cannot(const blas::Case& c) const override {
    return obstacle(c);
  }

  /// Scalars come from the host and a result stays on the device, so that nothing is copied.
  [[nodiscard]] std::uint64_t leanest_variety(const blas::Case& c) const override {
    return c.about().is_result(c.about().operands.size() - 1) ? 0 : 1;
  }

  blas::Reply launch(const blas::Call& call) override {
    const blas::Case& c = call.c;
    gpu().bind();
    if (!handle_) handle_ = make_handle();
    auto* const handle = handle_.get();
    if (!stream_) stream_.emplace(own_stream_);
    if (own_stream_)
      check(BLAS(SetStream)(handle, stream_->as<NativeStream>()), BLAS_PREFIX "SetStream");
    const bool on_device = uses_device_pointers(c, call.variety);
    check(BLAS(SetPointerMode)(handle, on_device ? BLAS_CONSTANT(POINTER_MODE_DEVICE)
                                                 : BLAS_CONSTANT(POINTER_MODE_HOST)),
          BLAS_PREFIX "SetPointerMode");
    const bool rotates = c.about().name() == "rot";
    const std::array scalars{bits_of(rotates ? c.of[0] : c.alpha, c.type),
                             bits_of(rotates ? c.of[1] : c.beta, c.type)};
    const blas::Bits* scalar = scalars.data();
    if (on_device && (c.about().scalars > 0 || rotates)) scalar = lend(std::span(scalars));
    std::array<Any, 3> operands = addresses(call);
    std::array<std::array<blas::Bits, 3>, 3> fetched;
    const auto for_each_fetched = [&](auto visit) {
      for (std::size_t i = 0; i < c.about().operands.size() && !on_device; ++i) {
        const blas::Operand& o = call.operands.at(i);
        if (!c.about().is_matrix(i) && !c.about().is_vector(i))
          visit(i, o.address(), (o.elements - o.start()) * o.element_bytes);
      }
    };
    for_each_fetched([&](std::size_t i, void* place, std::size_t bytes) {
      gpu::copy(fetched.at(i).data(), place, bytes);
      operands.at(i) = {fetched.at(i).data()};
    });

    const auto& [p, q, r] = call.operands;
    const Arguments v{c,
                      handle,
                      {c.m},
                      {c.n},
                      {c.k},
                      {c.kl},
                      {c.ku},
                      {c.batch},
                      operation_of(c.op_a, c.misuse == blas::Misuse::bad_op),
                      operation_of(c.op_b, false),
                      c.right ? BLAS_CONSTANT(SIDE_RIGHT) : BLAS_CONSTANT(SIDE_LEFT),
                      c.upper ? BLAS_CONSTANT(FILL_MODE_UPPER) : BLAS_CONSTANT(FILL_MODE_LOWER),
                      c.unit ? BLAS_CONSTANT(DIAG_UNIT) : BLAS_CONSTANT(DIAG_NON_UNIT),
                      {scalar},
                      {scalar + 1},
                      operands[0],
                      operands[1],
                      operands[2],
                      {p.step},
                      {q.step},
                      {r.step},
                      {p.stride, q.stride, r.stride}};
    blas::Reply answer = binding_of(c)(v);
    for_each_fetched([&](std::size_t i, void* place, std::size_t bytes) {
      if (c.about().writes(i) && answer.error.empty())
        gpu::copy(place, fetched.at(i).data(), bytes);
    });
    if (on_device) answer.route += ", with device pointers";
    return answer;
  }

  void wait() override {
    if (stream_) stream_->wait();
    lent_.clear();
  }

 private:
  /// A copy on the device, which lasts until `wait`.
  template <class T, std::size_t extent>
  const T* lend(std::span<const T, extent> values) {
    DeviceMemory& memory =
        *lent_.emplace_back(allocate(std::max<std::size_t>(256, values.size_bytes())));
    memory.upload(0, std::as_bytes(values));
    return static_cast<const T*>(memory.handle());
  }

  std::array<Any, 3> addresses(const blas::Call& call) {
    const auto& [p, q, r] = call.operands;
    if (call.c.about().batching != blas::Batching::listed)
      return {{{p.address()}, {q.address()}, {r.address()}}};
    std::vector<void*> table;
    for (const blas::Operand& operand : call.operands)
      std::ranges::copy(operand.addresses(), std::back_inserter(table));
    void* const* copy = lend(std::span<void* const>(table));
    return {{{static_cast<const void*>(copy)},
             {static_cast<const void*>(copy + call.c.batch)},
             {static_cast<const void*>(copy + (2 * call.c.batch))}}};
  }

  std::string device_;
  bool own_stream_;
  std::optional<gpu::Stream> stream_;
  SharedHandle handle_;
  std::vector<std::unique_ptr<DeviceMemory>> lent_;
  std::vector<std::unique_ptr<Backend>> callers_;
  std::vector<std::unique_ptr<Backend>> streams_;
  SharedHandle shared_handle_;
};

}  // namespace

blas::Reply reply(const char* route, Status status) {
  return {route, status == BLAS_CONSTANT(STATUS_SUCCESS) ? "" : status_name(status)};
}

std::unique_ptr<mathcts::Backend> open_blas(const std::string& device) {
  return std::make_unique<Backend>(device);
}

std::shared_ptr<const repro::Caller> blas_caller(const Description& about) {
  constexpr std::array operands_for_b{B_AND_OUTPUT(0)};
  return blas_caller(about, {.prefix = BLAS_PREFIX,
                             .obstacle = obstacle,
                             .uses_device_pointers = uses_device_pointers,
                             .trmm_has_an_output = operands_for_b.size() == 2,
                             .streams_share_a_handle = streams_share_a_handle});
}

}  // namespace mathcts::cublas
