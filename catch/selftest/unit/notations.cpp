// rocFFT's tokens and FFTW's problems mean what they mean to those projects.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/areas.hpp"
#include "run/case_list.hpp"

namespace selftest {
namespace {

using Catch::Matchers::ContainsSubstring;
using mathcts::canonical_id;

TEST_CASE("A token or a bench problem gives the id of the same case") {
  const auto [text, id] = GENERATE(table<std::string, std::string>({
      {"complex_forward_len_4_4_4_single_op_batch_2_istride_16_4_1_CI_ostride_4_16_1_CI_idist_64_"
       "odist_64_ioffset_0_0_ooffset_0_0",
       "fft/c2c/f32/4x4x4/batch=2/ostride=4,16,1"},
      {"real_forward_len_6_8_single_ip_batch_2_istride_10_1_R_ostride_5_1_HI_idist_60_odist_30",
       "fft/r2c/f32/6x8/inplace/batch=2"},
      {"real_inverse_len_8_half_op_batch_1_istride_2_HP_ostride_1_R_ioffset_3_3",
       "fft/c2r/f16/8/istride=2/idist=10/ioffset=3/iplanar"},
      {"complex_inverse_len_3_5_double_op_istride_2_CI_CB_scale",
       "fft/c2c/f64/3x5/inverse/istride=10,2/idist=30/callbacks=both/scale=0.1239"},
      {"complex_forward_len_8_double_ip_autoallocation_off",
       "fft/c2c/f64/8/inplace/life=work-area"},
      {"ib256", "fft/c2c/f64/256/inverse/inplace"},
      {"r4*2:5:3", "fft/r2c/f64/4/batch=2/idist=5/odist=3"},
      {"ir4*2", "fft/r2c/f64/4/inplace/batch=2"},
      {"r4v2", "fft/r2c/f64/4/batch=2/istride=2/idist=1/ostride=2/odist=1"},
      {"8:2*3", "fft/c2c/f64/8/batch=3/istride=2/idist=16/ostride=2/odist=16"},
      {"OBR6x1K", "fft/c2r/f64/6x1024"},
      {"/c8*2x3", "fft/c2c/f64/8/batch=2x3/iplanar/oplanar"},
      {"k8e10x6o01", "fft/r2r/f64/8x6/kind=dct2,dst3"},
      {"k5", "fft/r2r/f64/5/kind=r2hc"},
      {"t4x6", "fft/c2c/f64/4x6/ostride=1,4"},
      {"8:-1:1*2:8", "fft/c2c/f64/8/batch=2/istride=-1"},
  }));
  CHECK(canonical_id(text) == canonical_id(id));
  CHECK(canonical_id(canonical_id(id)) == canonical_id(id));
}

TEST_CASE("A malformed token, problem or option of an id is refused with its cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"complex_sideways_len_8_single_op", "expected forward or inverse, and found 'sideways'"},
      {"complex_forward_len_8_single", "found the end"},
      {"complex_forward_len_2_2_2_2_single_op", "at most 3 numbers"},
      {"real_forward_len_8_single_op_istride_1_CI", "expected R or UN"},
      {"complex_forward_len_8_single_op_multigpu_2", "several devices"},
      {"complex_forward_len_8_single_op_batch_2_batch_3", "given twice"},
      {"complex_forward_len_99999999999999999999_single_op", "would overflow"},
      {"ib256z", "'z' is left over"},
      {"8x", "ends where a number should be"},
      {"k8e02", "00, 01, 10 or 11"},
      {"8*2:1", "two elements in one place"},
      {"9999999999999km", "would overflow"},
      {"fft/r2r/f32/8", "needs a kind"},
      {"fft/r2r/f32/1/kind=dct1", "at least 2"},
      {"fft/c2c/f32/8/iplanar/callbacks=load", "neither planar"},
      {"fft/r2c/f32/8/iplanar", "is real"},
      {"fft/c2c/f32/8/batch=2x3/idist=8", "one distance for each axis"},
      {"fft/c2c/f32/8/scale=nan", "magnitude"},
      {"fft/c2c/f32/8/iplanar/life=vast", "interleaved"},
      {"fft/c2c/f32/8/threads=0", "must be 1 to 1024"},
  }));
  CHECK_THROWS_WITH(canonical_id(text), ContainsSubstring(cause));
}

TEST_CASE("A list may mix the notations, however it was saved") {
  const auto plain =
      mathcts::parse_case_list("ib256\ncomplex_forward_len_8_single_op\nfft/r2c/f32/6\n", "f");
  CHECK(plain.size() == 3);
  CHECK(mathcts::parse_case_list("# mine\r\n  ib256\t\r\n\r\ncomplex_forward_len_8_single_op # "
                                 "two\r\nfft/r2c/f32/6",
                                 "f") == plain);
  CHECK_THROWS_WITH(mathcts::parse_case_list("ib256\n\nr4*\n", "f"),
                    ContainsSubstring("f:3: malformed FFTW problem 'r4*'"));
}

}  // namespace
}  // namespace selftest
