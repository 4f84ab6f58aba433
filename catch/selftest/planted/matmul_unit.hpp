// A product as a GPU computes it, for the planted adapter. It shares no code with the area.
#pragma once

#include "mathcts/matmul/backend.hpp"

namespace planted {

struct Kernel {
  int family = 0;
  int tile = 0;
  int splits = 1;
};

void multiply(const mathcts::matmul::Case& c, const mathcts::matmul::Addresses& at, Kernel kernel);

}  // namespace planted
