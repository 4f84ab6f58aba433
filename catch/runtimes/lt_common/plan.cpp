#include "plan.hpp"

#include <utility>

namespace mathcts::lt {
namespace {

using matmul::Case;
using matmul::Part;

constexpr int most_suggestions = 16;

Owned<LT(MatrixLayout_t)> make_layout(const Case& c, Part part) {
  const matmul::Layout layout = layout_of(c, part);
  LT(MatrixLayout_t) made = nullptr;
  check(LT(MatrixLayoutCreate)(&made, gpu::type_of(layout.type), layout.rows, layout.columns,
                               layout.ld),
        LT_PREFIX "MatrixLayoutCreate");
  Owned<LT(MatrixLayout_t)> owned(made, LT(MatrixLayoutDestroy));
  const auto set = [made](LT(MatrixLayoutAttribute_t) attribute, auto value) {
    check(LT(MatrixLayoutSetAttribute)(made, attribute, &value, sizeof value),
          LT_PREFIX "MatrixLayoutSetAttribute");
  };
  if (c.row_major) set(LT_CONSTANT(MATRIX_LAYOUT_ORDER), std::int32_t{LT_CONSTANT(ORDER_ROW)});
  if (c.batch > 1) {
    set(LT_CONSTANT(MATRIX_LAYOUT_BATCH_COUNT), static_cast<std::int32_t>(c.batch));
    set(LT_CONSTANT(MATRIX_LAYOUT_STRIDED_BATCH_OFFSET), layout.stride);
  }
  return owned;
}

#if LT_HAS_SCALE_MODES
/// Of A and of B.
std::pair<std::int32_t, std::int32_t> scale_modes(matmul::Scaling scaling) {
  using enum matmul::Scaling;
  const auto of = [scaling](matmul::Scaling tiled) {
    if (scaling == tiled) return LT_CONSTANT(MATMUL_MATRIX_SCALE_BLK128x128_32F);
    if (scaling == row) return LT_CONSTANT(MATMUL_MATRIX_SCALE_OUTER_VEC_32F);
    if (scaling == run32) return LT_CONSTANT(MATMUL_MATRIX_SCALE_VEC32_UE8M0);
    return scaling == run16 ? LT_CONSTANT(MATMUL_MATRIX_SCALE_VEC16_UE4M3)
                            : LT_CONSTANT(MATMUL_MATRIX_SCALE_VEC128_32F);
  };
  return {of(tile_a), of(tile_b)};
}
#endif

}  // namespace

void check(Status status, std::string_view call) {
  if (status != BLAS_CONSTANT(STATUS_SUCCESS))
    throw BadStatus(std::string(call), status_name(status));
}

Handle shared_handle() {
  static const Handle handle = [] {
    Handle made = nullptr;
    check(LT(Create)(&made), LT_PREFIX "Create");
    return made;
  }();
  return handle;
}

Plan::Plan(const gpu::Gpu& gpu, gpu::AmpleWorkspace& ample, const Case& c,
           const matmul::Addresses& at)
    : c_(c), gpu_(gpu), ample_(ample) {
  LT(MatmulDesc_t) made = nullptr;
  check(LT(MatmulDescCreate)(&made, gpu::computing_of(c), gpu::type_of(c.types.scalars())),
        LT_PREFIX "MatmulDescCreate");
  description_ = {made, LT(MatmulDescDestroy)};
  for (const Part part : {Part::a, Part::b, Part::d}) layouts_[part] = make_layout(c, part);
  layouts_[Part::c] = c.in_place ? layouts_[Part::d] : make_layout(c, Part::c);

  const auto op = [](bool transposed) -> std::int32_t {
    return transposed ? BLAS_CONSTANT(OP_T) : BLAS_CONSTANT(OP_N);
  };
  set(LT_CONSTANT(MATMUL_DESC_TRANSA), op(c.trans_a));
  set(LT_CONSTANT(MATMUL_DESC_TRANSB), op(c.trans_b));
  if (c.device_scalars)
    set(LT_CONSTANT(MATMUL_DESC_POINTER_MODE), std::int32_t{LT_CONSTANT(POINTER_MODE_DEVICE)});
#if LT_HAS_SCALE_MODES
  if (c.scaling > matmul::Scaling::tensor) {
    const auto [of_a, of_b] = scale_modes(c.scaling);
    set(LT_CONSTANT(MATMUL_DESC_A_SCALE_MODE), of_a);
    set(LT_CONSTANT(MATMUL_DESC_B_SCALE_MODE), of_b);
  }
#endif
  if (c.has_epilogue()) set_epilogue();
  point_at(at);
}

void Plan::set_epilogue() const {
  // Both vendors make an epilogue's number of one bit for each of these.
  std::uint32_t epilogue = c_.bias ? std::uint32_t{LT_CONSTANT(EPILOGUE_BIAS)} : 0;
  if (c_.activation == matmul::Activation::relu) epilogue |= LT_CONSTANT(EPILOGUE_RELU);
  if (c_.activation == matmul::Activation::gelu) epilogue |= LT_CONSTANT(EPILOGUE_GELU);
  const std::int32_t extras = gpu::type_of(c_.types.extras());
  if (c_.bias) set(LT_CONSTANT(MATMUL_DESC_BIAS_DATA_TYPE), extras);
  if (c_.auxiliary != matmul::Auxiliary::none) {
    epilogue |= LT_CONSTANT(EPILOGUE_GELU_AUX) - LT_CONSTANT(EPILOGUE_GELU);
    const matmul::Layout aux = layout_of(c_, Part::aux);
    const std::int64_t per_element = c_.auxiliary == matmul::Auxiliary::mask ? 8 : 1;
    set(LT_CONSTANT(MATMUL_DESC_EPILOGUE_AUX_LD), aux.ld * per_element);
    if (c_.batch > 1)
      set(LT_CONSTANT(MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE), aux.stride * per_element);
    if (per_element == 1 && aux.type != c_.types.out)
      set(LT_CONSTANT(MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE), extras);
  }
  set(LT_CONSTANT(MATMUL_DESC_EPILOGUE), epilogue);
}

void Plan::point_at(const matmul::Addresses& at) {
  for (const auto& [part, attribute] :
       {std::pair{Part::bias, LT_CONSTANT(MATMUL_DESC_BIAS_POINTER)},
        {Part::aux, LT_CONSTANT(MATMUL_DESC_EPILOGUE_AUX_POINTER)},
        {Part::amax, LT_CONSTANT(MATMUL_DESC_AMAX_D_POINTER)},
        {Part::scale_a, LT_CONSTANT(MATMUL_DESC_A_SCALE_POINTER)},
        {Part::scale_b, LT_CONSTANT(MATMUL_DESC_B_SCALE_POINTER)},
        {Part::scale_c, LT_CONSTANT(MATMUL_DESC_C_SCALE_POINTER)},
        {Part::scale_d, LT_CONSTANT(MATMUL_DESC_D_SCALE_POINTER)}}) {
    if (at[part] != at_[part]) set(attribute, at[part].as());
  }
  at_ = at;
}

std::vector<matmul::Algorithm> Plan::suggested() {
  LT(MatmulPreference_t) preference = nullptr;
  check(LT(MatmulPreferenceCreate)(&preference), LT_PREFIX "MatmulPreferenceCreate");
  const Owned<LT(MatmulPreference_t)> owned(preference, LT(MatmulPreferenceDestroy));
  const std::uint64_t most = most_workspace_;
  check(LT(MatmulPreferenceSetAttribute)(preference, LT_CONSTANT(MATMUL_PREF_MAX_WORKSPACE_BYTES),
                                         &most, sizeof most),
        LT_PREFIX "MatmulPreferenceSetAttribute");
  prefer(preference);

  std::vector<Suggestion> found(c_.algorithms.count == 0 ? 1 : most_suggestions);
  int count = 0;
  const Status status = LT(MatmulAlgoGetHeuristic)(
      shared_handle(), description_.get(), layout(Part::a), layout(Part::b), layout(Part::c),
      layout(Part::d), preference, static_cast<int>(found.size()), found.data(), &count);
  const bool declined = status == BLAS_CONSTANT(STATUS_NOT_SUPPORTED) ||
                        status == BLAS_CONSTANT(STATUS_INVALID_VALUE) ||
                        (status == BLAS_CONSTANT(STATUS_SUCCESS) && count == 0);
  if (declined && !is_promised())
    throw Unsupported("the runtime offers no algorithm for it, and its documents promise none");
  check(status, LT_PREFIX "MatmulAlgoGetHeuristic");
  std::vector<matmul::Algorithm> all;
  for (const Suggestion& one : std::span(found).first(count)) {
    if (one.state == BLAS_CONSTANT(STATUS_SUCCESS)) all.push_back(describe(one));
  }
  if (all.empty()) throw VendorError(LT_PREFIX "MatmulAlgoGetHeuristic gave no algorithm");
  return all;
}

void Plan::launch(const matmul::Algorithm& algorithm, const matmul::Addresses& at,
                  Pointer workspace) {
  gpu_.bind();
  point_at(at);
  if (std::exchange(spoilt_for_, algorithm.name) != algorithm.name &&
      c_.workspace == matmul::Workspace::ample)
    workspace_ = algorithm.workspace == 0 ? nullptr : ample_.spoilt(gpu_, most_workspace_);
  const bool exact = workspace.base != nullptr;
  check(LT(Matmul)(shared_handle(), description_.get(), scalars_.of(Part::alpha, at),
                   at[Part::a].as(), layout(Part::a), at[Part::b].as(), layout(Part::b),
                   scalars_.of(Part::beta, at), at[Part::c].as(), layout(Part::c), at[Part::d].as(),
                   layout(Part::d), std::any_cast<LT(MatmulAlgo_t)>(&algorithm.native),
                   exact ? workspace.as() : workspace_,
                   exact                   ? algorithm.workspace
                   : workspace_ == nullptr ? 0
                                           : most_workspace_,
                   nullptr),
        LT_PREFIX "Matmul");
}

}  // namespace mathcts::lt
