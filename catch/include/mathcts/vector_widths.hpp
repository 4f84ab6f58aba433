// Compiles a function for each width of vector, so that one build suits any processor.
#pragma once

#if defined(__x86_64__)
#define MATHCTS_FOR_EACH_VECTOR_WIDTH \
  __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define MATHCTS_FOR_EACH_VECTOR_WIDTH
#endif
