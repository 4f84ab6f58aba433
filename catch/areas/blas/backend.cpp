#include "mathcts/blas/backend.hpp"

#include "mathcts/format.hpp"

namespace mathcts::blas {

std::vector<void*> Operand::addresses() const {
  std::vector<void*> all;
  all.reserve(starts.size());
  for (const std::int64_t offset : starts) all.push_back(pointer(offset).as());
  return all;
}

Bits bits_of(Scalar value, Type type) {
  const Format format(precision_of(type));
  const std::size_t size = format.bytes;
  Bits bits;
  for (std::size_t at = 0; const double part : {value.real(), value.imag()}) {
    const std::uint64_t stored = format.bits_of(part);
    std::memcpy(&bits.bytes.at(at), &stored, size);
    at += size;
  }
  return bits;
}

}  // namespace mathcts::blas
