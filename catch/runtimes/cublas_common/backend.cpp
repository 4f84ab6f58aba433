#include "backend.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace mathcts::cublas {
namespace {

using blas::Type;

void check(Status status, std::string_view call) {
  if (status != BLAS_CONSTANT(STATUS_SUCCESS))
    throw BadStatus(std::string(call), status_name(status));
}

Binding binding_of(const blas::Case& c) {
  const Binding own = own_bindings().find(c);
  return own != nullptr ? own : common_bindings().find(c);
}

BLAS(Operation_t) operation_of(blas::Op op, bool bad) {
  if (bad) return std::bit_cast<BLAS(Operation_t)>(99);
  return std::array{BLAS_CONSTANT(OP_N), BLAS_CONSTANT(OP_T), BLAS_CONSTANT(OP_C)}.at(
      static_cast<std::size_t>(op));
}

class Backend final : public gpu::OnGpu<blas::Backend> {
 public:
  using OnGpu::OnGpu;

  [[nodiscard]] std::int64_t first_index() const override { return 1; }

  [[nodiscard]] bool binds(std::string_view routine) const override {
    return common_bindings().usual.contains(routine) || own_bindings().usual.contains(routine);
  }

  [[nodiscard]] std::optional<std::string> cannot(const blas::Case& c) const override {
    if (binding_of(c) == nullptr) return "the runtime's interface has no such routine in this type";
    if (c.row_major) return "the runtime's interface has only column-major matrices";
    if (c.each) return "the runtime's interface has one alpha and one beta for all batches";
    if (c.misuse == blas::Misuse::short_buffer) return "a pointer has no size";
    const auto aligned = [](const blas::Storage& s) { return s.offset % 8 == 0 && s.gap % 8 == 0; };
    if (c.type == Type::f16 && c.about().batching == blas::Batching::listed &&
        c.about().is_matrix(0) && !std::ranges::all_of(c.storage, aligned))
      return "the pointers of an f16 batch should be aligned to 16 bytes";
    return std::nullopt;
  }

  /// Scalars come from the host and a result stays on the device, so that nothing is copied.
  [[nodiscard]] std::uint64_t leanest_variety(const blas::Case& c) const override {
    return c.about().is_result(c.about().operands.size() - 1) ? 0 : 1;
  }

  blas::Reply launch(const blas::Call& call) override {
    const blas::Case& c = call.c;
    const std::array scalars{bits_of(c.alpha, c.type), bits_of(c.beta, c.type)};
    std::array<Any, 3> operands = addresses(call);
    // Scalars and results may be on either side. Its own f16 calls take scalars of other types.
    const bool on_device =
        call.variety % 4 == 0 && !(c.type == Type::f16 && own_bindings().find(c) != nullptr &&
                                   c.about().takes(blas::Option::alpha));
    check(BLAS(SetPointerMode)(handle(), on_device ? BLAS_CONSTANT(POINTER_MODE_DEVICE)
                                                   : BLAS_CONSTANT(POINTER_MODE_HOST)),
          BLAS_PREFIX "SetPointerMode");
    const blas::Bits* scalar = scalars.data();
    if (on_device && c.about().scalars > 0) scalar = lend(std::span(scalars));
    const std::size_t last = c.about().operands.size() - 1;
    const blas::Operand& result = call.operands.at(last);
    const bool fetches = !on_device && c.about().is_result(last);
    blas::Bits fetched;
    const auto slot = std::span(fetched.bytes).first(result.element_bytes);
    if (fetches) {
      call.memory->download(result.pointer(result.start()).offset, slot);
      operands.at(last) = {&fetched};
    }

    const auto number = [](std::int64_t value) { return static_cast<int>(value); };
    const auto& [p, q, r] = call.operands;
    const Arguments v{c,
                      handle(),
                      number(c.m),
                      number(c.n),
                      number(c.k),
                      number(c.batch),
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
                      number(p.step),
                      number(q.step),
                      number(r.step),
                      {p.stride, q.stride, r.stride}};
    blas::Reply answer = binding_of(c)(v);
    if (fetches) call.memory->upload(result.pointer(result.start()).offset, slot);
    if (on_device) answer.route += ", with device pointers";
    return answer;
  }

  void wait() override {
    gpu::Stream(false).wait();
    lent_.clear();
  }

 private:
  Handle handle() {
    if (!handle_) {
      gpu().bind();
      Handle made = nullptr;
      check(BLAS(Create)(&made), BLAS_PREFIX "Create");
      handle_ = {made, [](void* old) { BLAS(Destroy)(static_cast<Handle>(old)); }};
    }
    return static_cast<Handle>(handle_.get());
  }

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

  std::shared_ptr<void> handle_;
  std::vector<std::unique_ptr<DeviceMemory>> lent_;
};

}  // namespace

blas::Reply reply(const char* route, Status status) {
  return {route, status == BLAS_CONSTANT(STATUS_SUCCESS) ? "" : status_name(status)};
}

std::unique_ptr<mathcts::Backend> open_blas(const std::string& device) {
  return std::make_unique<Backend>(device);
}

}  // namespace mathcts::cublas
