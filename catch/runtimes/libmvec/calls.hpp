// Calls functions that take and give whole vector registers.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace mathcts::libmvec {

enum class Form {
  plain,        ///< It takes one to three vectors, and gives one.
  to_arrays,    ///< sincos, with a pointer to each array of results.
  to_pointers,  ///< sincos, with vectors of pointers to each result.
};

struct Call {
  void* function;
  Form form;
  std::size_t vectors;
  const void* x;
  const void* y;
  const void* z;
  void* results;
  void* second_results;
};

/// A kind of vector register, as the vector function ABI has it.
struct InstructionSet {
  std::string_view name;
  char letter;               ///< In its functions' names.
  std::string_view feature;  ///< Of /proc/cpuinfo. Empty if every processor has it.
  std::size_t bytes;
  void (*on_floats)(const Call&);
  void (*on_doubles)(const Call&);
};

/// Those of this architecture, whether the processor has them or not.
std::span<const InstructionSet> instruction_sets();

}  // namespace mathcts::libmvec
