#include "mathcts/fft/case.hpp"

#include "fft/chain.hpp"
#include "mathcts/errors.hpp"

namespace mathcts::fft {

void validate(const Case& c) {
  const Problem& p = c.problem;
  validate(p);
  const bool narrow = bytes_of(p.precision) == 2;
  const bool noise = c.signal == Signal::random;
  const bool plain = p.scale == 1 && !p.normalised && p.callbacks == Callbacks::none;
  const bool chain = is_chain(c.life);
  for (const auto& [wrong, why] : std::initializer_list<std::pair<bool, const char*>>{
           {c.signal == Signal::poison && p.batch < 2, "poison needs several batches"},
           {c.signal == Signal::subnormal && c.life == Lifecycle::ftz,
            "flush-to-zero leaves nothing of a subnormal signal"},
           {c.signal == Signal::subnormal && narrow,
            "a 16-bit subnormal has too few bits to judge"},
           {c.signal == Signal::tiny && p.precision == Precision::f16,
            "f16 has too little range for a tiny signal"},
           {!noise && !plain, "a scale or a callback takes only the random signal"},
           {c.misuse != Misuse::none && (c.life != Lifecycle::once || !noise),
            "a misuse takes neither a signal nor a life"},
           {(chain || c.life == Lifecycle::chirp) &&
                (narrow || !noise || p.operation == Operation::r2r ||
                 p.callbacks != Callbacks::none),
            "this life takes no 16-bit type, signal, R2R or callback"},
           {c.life == Lifecycle::convolve && p.operation == Operation::c2r,
            "a convolution starts with C2C or R2C"},
           {c.life == Lifecycle::convolve && product(p.lengths) * p.batch > 16384,
            "a direct convolution takes at most 16384 elements"},
           {c.life == Lifecycle::chirp &&
                (!plain || p.in.planar || p.out.planar || p.full_spectrum),
            "a vast case is interleaved, with half a spectrum and no scale"}}) {
    if (wrong) throw Error(why);
  }
}

}  // namespace mathcts::fft
