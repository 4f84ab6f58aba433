#include "blas/declarations.hpp"

namespace mathcts::blas::declared {

// axpy on lists of pointers.
Declaration axpy_batched() { return batched(axpy(), "axpy-batched", Batching::listed); }

}  // namespace mathcts::blas::declared
