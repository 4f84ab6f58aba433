#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// gemm on matrices that lie a stride apart.
Declaration gemm_strided() { return batched(gemm(), "gemm-strided", Batching::strided); }

}  // namespace mathcts::blas::declared
