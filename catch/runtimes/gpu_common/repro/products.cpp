#include "gpu_common/repro/products.hpp"

#include <fmt/format.h>

#include <climits>

#include "mathcts/text.hpp"

namespace mathcts::gpu {
namespace {

using matmul::Case;
using matmul::Mode;
using matmul::Part;
using matmul::Scaling;
using matmul::Type;
using repro::Values;
using repro::when;

/// Both vendors end their names alike. These are in the order of Type.
constexpr std::array type_endings{"64F",     "32F",     "32F",          "16F",          "16BF",
                                  "8F_E4M3", "8F_E5M2", "8F_E4M3_FNUZ", "8F_E5M2_FNUZ", "6F_E2M3",
                                  "6F_E3M2", "4F_E2M1", "8I",           "8U",           "32I"};
static_assert(type_endings.size() == names(Type{}).size());

std::string ending_of(Type type) { return type_endings.at(static_cast<std::size_t>(type)); }

std::string computing_ending(const Case& c) {
  const std::string sum = ending_of(c.types.sum);
  switch (c.mode) {
    case Mode::pedantic: return sum + "_PEDANTIC";
    case Mode::via_f16: return sum + "_FAST_16F";
    case Mode::via_bf16: return sum + "_FAST_16BF";
    case Mode::emulated:
      return sum + (c.types.sum == Type::f64 ? "_EMULATED_FIXEDPOINT" : "_EMULATED_16BFX9");
    default: return sum + (c.types.a == Type::tf32 ? "_FAST_TF32" : "");
  }
}

/// `tiled` is the Scaling that gives this matrix tiles.
std::string scale_mode(Scaling scaling, Scaling tiled) {
  if (scaling <= Scaling::tensor) return "";
  if (scaling == tiled) return "BLK128x128_32F";
  if (scaling == Scaling::row) return "OUTER_VEC_32F";
  if (scaling == Scaling::run32) return "VEC32_UE8M0";
  return scaling == Scaling::run16 ? "VEC16_UE4M3" : "VEC128_32F";
}

std::string epilogue_of(const Case& c) {
  std::string name = std::array{"", "_RELU", "_GELU"}.at(static_cast<std::size_t>(c.activation));
  if (c.auxiliary != matmul::Auxiliary::none) name += "_AUX";
  return c.bias ? name + "_BIAS" : name;
}

/// The calls that set what follows the family in a name such as 66,tile10,stages35.
std::string settings_of(const std::vector<std::string>& words) {
  static const std::map<std::string, std::string, std::less<>> attributes{
      {"tile", "TILE_ID"},         {"stages", "STAGES_ID"},          {"option", "CUSTOM_OPTION"},
      {"inner", "INNER_SHAPE_ID"}, {"cluster", "CLUSTER_SHAPE_ID"},  {"swizzle", "CTA_SWIZZLING"},
      {"splits", "SPLITK_NUM"},    {"reduction", "REDUCTION_SCHEME"}};
  std::string text;
  for (const std::string& word : std::span(words).subspan(1)) {
    const std::size_t end = std::min(word.find_first_of("-0123456789"), word.size());
    const auto attribute = attributes.find(word.substr(0, end));
    const auto value = parse_number<int>(word.substr(end));
    if (attribute == attributes.end() || !value)
      throw Unsupported(fmt::format("'{}' is no setting of the runtime's algorithms", word));
    text += fmt::format("SET(MatmulAlgoConfig, &choice.algo, CUBLASLT_ALGO_CONFIG_{}, {}({}));\n",
                        attribute->second,
                        attribute->second.ends_with("SHAPE_ID") ? "uint16_t" : "uint32_t", *value);
  }
  return text;
}

class ProductsCaller final : public matmul::Caller {
 public:
  ProductsCaller(Description about, ProductsDialect dialect)
      : about_(std::move(about)), dialect_(std::move(dialect)) {}

  void set_up(repro::Program& program) const override {
    (cuda_ ? repro::on_cuda : repro::on_hip)(program, about_);
    program.toolchain.link = {"-l" + dialect_.vendor +
                              (!dialect_.lt ? "blas"
                               : cuda_      ? "blasLt"
                                            : "blaslt")};
    // ROCm 6 then has the interface of ROCm 7.
    if (!cuda_ && !dialect_.lt) program.toolchain.flags.emplace_back("-DHIPBLAS_V2");
  }

  [[nodiscard]] bool tiles_scales() const override { return cuda_; }

  [[nodiscard]] matmul::Calls calls(const Case& c, const repro::Fault& fault,
                                    repro::Program& program) const override {
    Values values = values_of(c);
    values["refused"] = when(fault.check == "refused");
    if (!dialect_.lt)
      return {program.text("cublas_common/gemm_ex_plan", values),
              program.text("cublas_common/gemm_ex_launch", values)};
    for (const Part part : matmul::matrices) {
      const matmul::Layout layout = layout_of(c, part);
      const int bits = bits_of(layout.type);
      values[fmt::format("steps_{}", matmul::operand_names[part])] =
          fmt::format("{}{}", layout.ld * bits / 8,
                      c.batch > 1 ? fmt::format(" | {}", layout.stride * bits / 8) : "");
      Values own = values;
      own.insert({{"x", std::string(matmul::operand_names[part])},
                  {"type", type_of(layout.type)},
                  {"shape", shape_of(c, part)}});
      if (part != Part::c || !c.in_place)
        values["layouts"] += program.text("lt_common/layout", own);
    }
    program.define(program.text("lt_common/definitions", values));
    return {program.text("lt_common/plan", values), program.text("lt_common/launch", values)};
  }

 private:
  [[nodiscard]] std::string type_of(Type type) const {
    return (cuda_ ? "CUDA_R_" : "HIP_R_") + ending_of(type);
  }

  static std::string shape_of(const Case& c, Part part) {
    if (part == Part::a) return c.trans_a ? "k, m" : "m, k";
    return part != Part::b ? "m, n" : c.trans_b ? "n, k" : "k, n";
  }

  [[nodiscard]] Values values_of(const Case& c) const {
    const matmul::Types& t = c.types;
    const std::string blas = cuda_ ? "CUBLAS" : "HIPBLAS";
    const std::vector<std::string> words = split(c.algorithms.name, ",");
    const bool named = !c.algorithms.name.empty();
    if (named && !parse_number<int>(words.front()))
      throw Unsupported("the runtime has no algorithm of that name");
    const bool mask = c.auxiliary == matmul::Auxiliary::mask;
    const auto ld = [&c](Part part) { return layout_of(c, part).ld; };
    const bool wide = std::max({ld(Part::a), ld(Part::b), ld(Part::d)}) > INT_MAX;
    return {
        {"blas", dialect_.vendor + "blas"},
        {"BLAS", blas},
        {"over_cuda", when(dialect_.over_cuda)},
        {"type_a", type_of(t.a)},
        {"type_b", type_of(t.b)},
        {"type_c", type_of(t.c)},
        {"type_d", type_of(t.out)},
        {"type_scalars", type_of(t.scalars())},
        {"type_extras", type_of(t.extras())},
        {"computing", blas + "_COMPUTE_" + computing_ending(c)},
        {"op_a", blas + (c.trans_a ? "_OP_T" : "_OP_N")},
        {"op_b", blas + (c.trans_b ? "_OP_T" : "_OP_N")},
        {std::string(name_of(c.mode)), "1"},
        {"batched", when(c.batch > 1)},
        {"row_major", when(c.row_major)},
        {"device_scalars", when(c.device_scalars)},
        {"c_as", c.in_place ? "d" : "c"},
        {"mode_a", scale_mode(c.scaling, Scaling::tile_a)},
        {"mode_b", scale_mode(c.scaling, Scaling::tile_b)},
        {"epilogue", epilogue_of(c)},
        {"in_bits", mask ? "8 * " : ""},
        {"aux_has_type", when(!mask && t.extras() != t.out)},
        {"reductions", t.out == t.sum || c.mode == Mode::narrow_sums ? "MASK" : "COMPUTE_TYPE"},
        {"family", named ? words.front() : ""},
        {"settings", named && cuda_ ? settings_of(words) : ""},
        {"promised", when(!named && dialect_.is_promised != nullptr && dialect_.is_promised(c))},
        {"exact", when(c.workspace == matmul::Workspace::exact)},
        {"ample", std::to_string(ample_workspace(c) >> 20U)},
        {"least", std::to_string(dialect_.least_workspace)},
        {"wide", wide ? "_64" : ""}};
  }

  Description about_;
  ProductsDialect dialect_;
  bool cuda_ = dialect_.vendor == "cu";
};

}  // namespace

std::shared_ptr<const repro::Caller> products_caller(const Description& about,
                                                     ProductsDialect dialect) {
  return std::make_shared<ProductsCaller>(about, std::move(dialect));
}

}  // namespace mathcts::gpu
