#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// gemm on lists of pointers.
Declaration gemm_batched() { return batched(gemm(), "gemm-batched", Batching::listed); }

}  // namespace mathcts::blas::declared
