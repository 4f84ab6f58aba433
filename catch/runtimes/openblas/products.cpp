#include "products.hpp"

#include <climits>

#include "mathcts/matmul/backend.hpp"
#include "mathcts/matmul/caller.hpp"
#include "threads.hpp"

namespace mathcts::cblas {
namespace {

using matmul::Case;
using matmul::Part;
using matmul::Type;

struct Product {
  matmul::Types types;
  Type scalars;
  std::vector<std::string> names;  ///< OpenBLAS's, and then oneMKL's.
};

const Product* product_of(const matmul::Types& types) {
  using enum Type;
  static const std::vector<Product> all{{{.a = f64}, f64, {"dgemm"}},
                                        {{.a = f32}, f32, {"sgemm"}},
                                        {{.a = bf16}, f32, {"sbgemm", "gemm_bf16bf16f32"}},
                                        {{.a = bf16, .out = bf16}, bf16, {"bgemm"}},
                                        {{.a = f16}, f32, {"shgemm", "gemm_f16f16f32"}},
                                        {{.a = f16, .sum = f16}, f16, {"hgemm"}},
                                        {{.a = e4m3}, f32, {"gemm_e4m3e4m3f32"}},
                                        {{.a = e5m2}, f32, {"gemm_e5m2e5m2f32"}},
                                        {{.a = i8, .b = u8}, f32, {"gemm_s8u8s32"}}};
  const auto found = std::ranges::find(all, types, &Product::types);
  return found == all.end() ? nullptr : &*found;
}

/// Every integer is passed in 64 bits, of which a library with 32 reads the lower half.
class GemmPlan final : public matmul::Plan {
 public:
  GemmPlan(const Symbols& symbols, const Case& c)
      : c_(c),
        product_(*product_of(c.types)),
        entry_(symbols.any_of(product_.names)),
        fortran_(symbols.language() == Language::fortran) {
    if (c.threads > 0) threads_.emplace(symbols, c.threads);
  }

  void launch(const matmul::Algorithm& /*algorithm*/, const matmul::Addresses& at,
              Pointer /*workspace*/) override {
    const Format& format = format_of(product_.scalars);
    const std::uint64_t alpha = format.bits_of(format.round(c_.alpha));
    const std::uint64_t beta = format.bits_of(format.round(c_.beta));
    if (fortran_) {
      entry_.call<void>(c_.trans_a ? "T" : "N", c_.trans_b ? "T" : "N", &c_.m, &c_.n, &c_.k, &alpha,
                        at[Part::a].as(), &lda_, at[Part::b].as(), &ldb_, &beta, at[Part::d].as(),
                        &ldd_, std::size_t{1}, std::size_t{1});
    } else if (c_.types.a == Type::i8) {
      // No offset is added to A, to B or, as one fixed number, to C.
      constexpr int fixed_offset = 173;
      const std::int64_t zero = 0;
      entry_.call<void>(102, op(c_.trans_a), op(c_.trans_b), fixed_offset, c_.m, c_.n, c_.k,
                        static_cast<float>(c_.alpha), at[Part::a].as(), lda_, zero,
                        at[Part::b].as(), ldb_, zero, static_cast<float>(c_.beta), at[Part::d].as(),
                        ldd_, &zero);
    } else if (product_.scalars == Type::f64) {
      call(at, c_.alpha, c_.beta);
    } else if (product_.scalars == Type::f32) {
      call(at, static_cast<float>(c_.alpha), static_cast<float>(c_.beta));
    } else {
      call(at, alpha, beta);
    }
  }

  [[nodiscard]] std::string route() const override { return entry_.name; }

 private:
  static int op(bool transposed) { return transposed ? 112 : 111; }

  template <class Scalar>
  void call(const matmul::Addresses& at, Scalar alpha, Scalar beta) const {
    entry_.call<void>(c_.row_major ? 101 : 102, op(c_.trans_a), op(c_.trans_b), c_.m, c_.n, c_.k,
                      alpha, at[Part::a].as(), lda_, at[Part::b].as(), ldb_, beta, at[Part::d].as(),
                      ldd_);
  }

  Case c_;
  const Product& product_;
  Entry entry_;
  bool fortran_;
  std::optional<ThreadCount> threads_;
  std::int64_t lda_ = layout_of(c_, Part::a).ld;
  std::int64_t ldb_ = layout_of(c_, Part::b).ld;
  std::int64_t ldd_ = layout_of(c_, Part::d).ld;
};

class Products final : public matmul::Backend {
 public:
  explicit Products(const Symbols& symbols) : symbols_(symbols) {}

  [[nodiscard]] std::optional<std::string> cannot(const Case& c) const override {
    const Product* product = product_of(c.types);
    if (product == nullptr) return "the runtime's interface has no product of these formats";
    if (const Entry entry = symbols_.any_of(product->names); !entry)
      return "no named library defines " + entry.name;
    if (c.mode != matmul::Mode::strict || c.algorithms.count != 0 ||
        c.workspace != matmul::Workspace::ample)
      return "the runtime's interface has no modes, algorithms or workspace to choose";
    if (c.scaling != matmul::Scaling::none || c.has_epilogue() || c.amax || c.device_scalars)
      return "the runtime's interface has no scales and no epilogue";
    if (c.batch > 1 || c.broadcast || (!c.in_place && c.beta != 0))
      return "the routine has one product, whose output is its C";
    const bool fortran = symbols_.language() == Language::fortran;
    if (c.types.a == Type::i8 && (fortran || c.row_major))
      return "the signed matrix is A only in CBLAS, by columns";
    if (c.row_major && fortran) return "the runtime's interface has only column-major matrices";
    const Format& scalars = format_of(product->scalars);
    if (scalars.round(c.alpha) != c.alpha || scalars.round(c.beta) != c.beta)
      return "the routine's scalars have too few digits";
    if (std::ranges::any_of(matmul::matrices,
                            [&c](Part part) { return layout_of(c, part).ld > INT_MAX; }))
      return "a leading dimension is an int";
    return std::nullopt;
  }

  std::unique_ptr<matmul::Plan> plan(const Case& c, const matmul::Addresses& /*at*/) override {
    return std::make_unique<GemmPlan>(symbols_, c);
  }

 private:
  const Symbols& symbols_;
};

class ProductsCaller final : public matmul::Caller {
 public:
  ProductsCaller(std::vector<std::string> libraries, const Symbols& symbols)
      : libraries_(std::move(libraries)), symbols_(symbols) {}

  void set_up(repro::Program& program) const override { repro::on_host(program, libraries_); }

  [[nodiscard]] matmul::Calls calls(const Case& c, const repro::Fault& /*fault*/,
                                    repro::Program& program) const override {
    if (const auto reason = Products(symbols_).cannot(c)) throw Unsupported(*reason);
    const Product& product = *product_of(c.types);
    return {
        c.threads > 0 ? ThreadCount(symbols_, c.threads).source() : "",
        program.text("openblas/product",
                     {{"function", repro::string_literal(symbols_.any_of(product.names).name)},
                      {"fortran", repro::when(symbols_.language() == Language::fortran)},
                      {"integers", repro::when(c.types.a == Type::i8)},
                      {"narrow",
                       bits_of(product.scalars) == 16 ? std::string(name_of(product.scalars)) : ""},
                      {"order", c.row_major ? "CblasRowMajor" : "CblasColMajor"},
                      {"order_number", c.row_major ? "101" : "102"},
                      {"trans_a", c.trans_a ? "T" : "N"},
                      {"trans_b", c.trans_b ? "T" : "N"}})};
  }

 private:
  std::vector<std::string> libraries_;
  const Symbols& symbols_;
};

}  // namespace

std::shared_ptr<const repro::Caller> products_caller(const std::vector<std::string>& libraries,
                                                     const Symbols& symbols) {
  return std::make_shared<ProductsCaller>(libraries, symbols);
}

std::unique_ptr<Backend> open_products(const Symbols& symbols) {
  return std::make_unique<Products>(symbols);
}

}  // namespace mathcts::cblas
