#include <mathcts/test.hpp>

#include "scan.hpp"

using mathcts::Conforms;
using mathcts::Precision;

// Every partial sum is right, at short lengths and on both sides of each power of two.
MATHCTS_TEST_CASE(Unit_Scan_Lengths, "[scan][length]") {
  for (const Precision precision : {Precision::f32, Precision::f64}) {
    for (std::int64_t power = 4; power <= by_level(mathcts::level(), 1 << 8, 1 << 14, 1 << 19);
         power *= 2) {
      for (const std::int64_t n : {power - 1, power, power + 1})
        CHECK_THAT(mathcts::run_id(scan::to_id({precision, n})), Conforms());
    }
  }
}
