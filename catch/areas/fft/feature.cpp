#include "mathcts/fft/feature.hpp"

#include "fft/footprint.hpp"

namespace mathcts::fft {

Features features_of(const Case& c) {
  const Problem& p = c.problem;
  using enum Feature;
  Features features;
  for (const auto& [feature, needed] : std::initializer_list<std::pair<Feature, bool>>{
           {f64, p.precision == Precision::f64},
           {f16, p.precision == Precision::f16},
           {bf16, p.precision == Precision::bf16},
           {r2r, p.operation == Operation::r2r},
           {half_spectrum, is_half_real(p) && !p.full_spectrum},
           {full_spectrum, p.full_spectrum},
           {planar, p.in.planar || p.out.planar},
           {negative_strides, Footprint(p, Side::input).runs_backwards() ||
                                  Footprint(p, Side::output).runs_backwards()},
           {batch_shapes, !p.batch_shape.empty()},
           {scale, p.scale != 1},
           {normalisation, p.normalised},
           {callbacks, p.callbacks != Callbacks::none},
           {work_area, c.life == Lifecycle::work_area},
           {streams, c.life == Lifecycle::streams},
           {threads, c.threads > 0},
           {graphs, c.life == Lifecycle::graph},
           {shared_plans, c.life == Lifecycle::shared},
           {measuring, c.life == Lifecycle::measure || c.life == Lifecycle::patient}}) {
    if (needed) features.insert(feature);
  }
  return features;
}

}  // namespace mathcts::fft
