// What a kernel that runs on the CPU knows of its thread. runtime.cpp keeps these up to date.
#pragma once

struct Index {
  unsigned x, y, z;
};

struct Thread {
  Index thread, block, block_size, grid_size;
};

extern "C" {
extern thread_local Thread stand_in_thread;
/// Returns when every thread of the block has called it, or has ended.
void stand_in_barrier();
}
