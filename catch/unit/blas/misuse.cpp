#include "family.hpp"

namespace mathcts::blas {

// A bad argument gets the documented error, and nothing is written.
BLAS_CASES(Unit_Blas_Misuse, "[errors]", misuses) {
  for (const bool row_major : {false, true}) {
    Case c = family.plain({5, 4, 3});
    c.row_major = row_major && family.about.takes(Option::order);
    for (const Misuse misuse : {Misuse::negative_size, Misuse::zero_size, Misuse::bad_op,
                                Misuse::small_ld, Misuse::zero_inc, Misuse::short_buffer}) {
      c.misuse = misuse;
      for (c.culprit = 0; c.culprit < (misuse < Misuse::small_ld ? 1 : c.storage.size());
           ++c.culprit)
        family.add(c);
    }
  }
}

}  // namespace mathcts::blas
