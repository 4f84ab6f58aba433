// What cuSOLVER and hipSOLVER share. Each adapter has a solver_api.hpp that gives the names.
#pragma once

#include "gpu.hpp"
#include "handle.hpp"
#include "mathcts/lapack/backend.hpp"
#include "solver_api.hpp"
#include "solver_common/repro/caller.hpp"

namespace mathcts::solver {

using lapack::Case;
using lapack::Part;

using gpu::Owned;

/// Throws VendorError unless the status is success.
void check(Status status, std::string_view call);
using cublas::check;

/// The handles of one caller.
struct Session {
  explicit Session(bool own_stream);

  /// The BLAS library has the batched LU and QR.
  cublas::Handle blas();

  gpu::Stream stream;
  Owned<Handle> handle;
  Owned<DN(Params_t)> parameters;
  Owned<EigenJacobi> eigen_jacobi;
  Owned<SingularJacobi> singular_jacobi;

 private:
  cublas::SharedHandle blas_;
};

// These two become whatever the routine of the case's type takes.
struct Address {
  void* value = nullptr;
  template <class T>
  operator T*() const {
    return static_cast<T*>(value);
  }
};
struct Real {
  double value;
  template <std::floating_point T>
  operator T() const {
    return static_cast<T>(value);
  }
};

template <class S, class D, class C, class Z>
struct Forms {
  std::array<const char*, 4> names;
  S s;
  D d;
  C c;
  Z z;
};

template <class S, class D, class C, class Z>
Forms<S, D, C, Z> forms(std::array<const char*, 4> names, S s, D d, C c, Z z) {
  return {names, s, d, c, z};
}

#define FORMS_OF(prefix, name_of, s, d, c, z)                                             \
  forms({prefix #s, prefix #d, prefix #c, prefix #z}, name_of(s), name_of(d), name_of(c), \
        name_of(z))
#define TWINS(real, complex) FORMS_OF(DN_PREFIX, DN, S##real, D##real, C##complex, Z##complex)
#define ALL(name) TWINS(name, name)

/// The arguments of one call, with sizes as Integer.
template <class Integer>
class Binding {
 public:
  Binding(Session& own, const lapack::Call& asked) : session(own), call(asked) {}

  /// Calls the form for the case's type.
  template <class Each, class... Arguments>
  void operator()(const Each& all, Arguments... arguments) {
    reply.route = all.names.at(static_cast<std::size_t>(c.type));
    switch (c.type) {
      case lapack::Type::f32: return check(all.s(arguments...), reply.route);
      case lapack::Type::f64: return check(all.d(arguments...), reply.route);
      case lapack::Type::c32: return check(all.c(arguments...), reply.route);
      case lapack::Type::c64: return check(all.z(arguments...), reply.route);
    }
  }

  [[nodiscard]] Address bytes(std::size_t count) const {
    return {call.workspace(count, lapack::Memory::runtime)};
  }

  /// So many elements of the case's type.
  [[nodiscard]] Address work(std::int64_t count) const {
    if (count < 0) throw VendorError(reply.route + " asks for a workspace of negative size");
    return bytes(static_cast<std::size_t>(count) * element);
  }

  /// For a routine whose output is apart from this input: the caller's operand takes the output.
  [[nodiscard]] Address copy_of(Part part) const {
    const lapack::Layout layout = layout_of(c, part);
    const std::int64_t columns = layout.columns * c.matrices();
    const std::int64_t count = columns == 0 ? 0 : ((columns - 1) * layout.ld) + layout.rows;
    const Address made = work(count);
    gpu::copy(made.value, call.at[part].as(), static_cast<std::size_t>(count) * element);
    return made;
  }

  /// An array on the device, with the address of each matrix of the batch.
  [[nodiscard]] Address each(Part part, Address other = {}) const {
    std::vector<void*> all(c.batch);
    std::byte* start = other.value == nullptr ? call.at[part].template as<std::byte>() : other;
    for (std::size_t i = 0; i < all.size(); ++i)
      all[i] = start + (i * layout_of(c, part).stride() * element);
    const Address made = bytes(all.size() * sizeof(void*));
    gpu::copy(made.value, static_cast<const void*>(all.data()), all.size() * sizeof(void*));
    return made;
  }

  /// Waits, and reads `info` unless the reply has it already. `shared` says that a batch has only
  /// one.
  lapack::Reply finish(bool shared = false) {
    session.stream.wait();
    std::vector<int> got(c.matrices());
    gpu::copy(got.data(), info.value, got.size() * sizeof(int));
    if (shared) std::ranges::fill(got, int{got.front()});
    if (reply.info.empty()) reply.info.assign(got.begin(), got.end());
    return reply;
  }

  Session& session;
  const lapack::Call& call;
  const Case& c = call.c;
  lapack::Reply reply{};
  std::size_t element = format_of(c.type).bytes * (is_complex(c.type) ? 2 : 1);

  Handle handle = session.handle.get();
  Integer m = size(c.m);
  Integer n = size(c.n);
  Integer k = size(c.k);
  Integer nrhs = size(c.nrhs);
  Integer batch = size(c.batch);
  Integer first = size(c.first);
  Integer last = size(c.last);
  Address a{call.at[Part::a].as()};
  Address b{call.at[Part::b].as()};
  Address pivots{call.at[Part::pivots].as()};
  Address tau{call.at[Part::tau].as()};
  Address w{call.at[Part::values].as()};
  Address u{call.at[Part::left].as()};
  Address v{call.at[Part::right].as()};
  Address info = bytes(c.matrices() * sizeof(int));
  Integer lda = size(layout_of(c, Part::a).ld);
  Integer ldb = size(layout_of(c, Part::b).ld);
  // These are checked even where there are no vectors.
  Integer ldu = size(std::max(layout_of(c, Part::left).ld, c.m));
  Integer ldv =
      size(v.value == nullptr ? std::max<std::int64_t>(c.n, 1) : layout_of(c, Part::right).ld);
  BLAS(Operation_t)
  trans = std::array{BLAS_CONSTANT(OP_N), BLAS_CONSTANT(OP_T), BLAS_CONSTANT(OP_C)}.at(
      static_cast<std::size_t>(c.trans));
  BLAS(FillMode_t) uplo = c.upper ? BLAS_CONSTANT(FILL_MODE_UPPER) : BLAS_CONSTANT(FILL_MODE_LOWER);
  SOLVER(EigMode_t)
  jobz =
      c.right_job() == 'n' ? SOLVER_CONSTANT(EIG_MODE_NOVECTOR) : SOLVER_CONSTANT(EIG_MODE_VECTOR);
  SOLVER(EigRange_t)
  range = std::array{SOLVER_CONSTANT(EIG_RANGE_ALL), SOLVER_CONSTANT(EIG_RANGE_I),
                     SOLVER_CONSTANT(EIG_RANGE_V)}
              .at(static_cast<std::size_t>(c.range));
  signed char jobu = static_cast<signed char>(c.left_job() - 'a' + 'A');
  signed char jobvt = static_cast<signed char>(c.right_job() - 'a' + 'A');

 private:
  static Integer size(std::int64_t value) { return static_cast<Integer>(value); }
};

// Each has the reason why there is no such call, or nothing if there is one.
using Reason = std::optional<std::string>;

Reason lacks_plain(const Case& c);
lapack::Reply call_plain(Session& session, const lapack::Call& call);

Reason lacks_batched(const Case& c);
lapack::Reply call_batched(Session& session, const lapack::Call& call);

/// The interface with 64-bit sizes, whose names start with X.
bool has_generic(const Case& c);
lapack::Reply call_generic(Session& session, const lapack::Call& call);

std::unique_ptr<Backend> open_solvers(const std::string& device);

}  // namespace mathcts::solver
