#include "complex/functions.hpp"
#include "complex/reference.hpp"

namespace mathcts::complex {

const Declaration& declaration_of(std::string_view function) {
  return declared::functions.at(&function_named(function) - catalogue().data());
}

// A sum that is rounded to twice the digits and two more can be rounded again (Figueroa, 1995).
Exact::Exact(const Function& function, const Format& result)
    : call_(std::make_unique<Call>(function.kind == Kind::exact ? 128 : 64)),
      formula_(declaration_of(function.name).exact),
      single_(result.bytes == 4) {}

Exact::~Exact() = default;

Truth Exact::operator()(const Input& input) const {
  Call& call = *call_;
  for (std::size_t i = 0; mpc_ptr argument : {call.x, call.y, call.z}) {
    mpc_set_d_d(argument, input[i].real(), input[i].imag(), MPC_RNDNN);
    ++i;
  }
  formula_(call);
  const auto rounded = [this](mpfr_srcptr part) -> double {
    return single_ ? mpfr_get_flt(part, MPFR_RNDN) : mpfr_get_d(part, MPFR_RNDN);
  };
  mpfr_srcptr re = mpc_realref(call.result);
  mpfr_srcptr im = mpc_imagref(call.result);
  return {{mpfr_get_ld(re, MPFR_RNDN), mpfr_get_ld(im, MPFR_RNDN)}, {rounded(re), rounded(im)}};
}

}  // namespace mathcts::complex
