# Turns LLVM IR for an AMD GPU into IR for this CPU. hardware.cpp has the GPU's own instructions.
/^target /d
/^@llvm\.compiler\.used /d
/^@__hip_cuid_/d
s/^(attributes #[0-9]+ =) .*/\1 { nounwind }/
s/,? addrspace\([0-9]+\)//g
s/addrspacecast/bitcast/g
s/ amdgpu_kernel / /
s/ byref\(%("[^"]*"|[^)]*)\)//
s/(@llvm\.lifetime\.[a-z]+)\.p5/\1.p0/
s/@llvm\.amdgcn\./@amdgcn./g
s/@llvm\.fma\.f16\(/@amdgcn.fma.f16(/
# For the CPU, a packed fma of f16 may go through f32, and so be rounded twice.
s/@llvm\.fma\.v2f16\(/@fma.v2f16(/
s/^declare <2 x half> @fma\.v2f16.*/define internal <2 x half> @fma.v2f16(<2 x half> %x, <2 x half> %y, <2 x half> %z) {\
  %x0 = extractelement <2 x half> %x, i32 0\
  %x1 = extractelement <2 x half> %x, i32 1\
  %y0 = extractelement <2 x half> %y, i32 0\
  %y1 = extractelement <2 x half> %y, i32 1\
  %z0 = extractelement <2 x half> %z, i32 0\
  %z1 = extractelement <2 x half> %z, i32 1\
  %r0 = call half @amdgcn.fma.f16(half %x0, half %y0, half %z0)\
  %r1 = call half @amdgcn.fma.f16(half %x1, half %y1, half %z1)\
  %low = insertelement <2 x half> poison, half %r0, i32 0\
  %both = insertelement <2 x half> %low, half %r1, i32 1\
  ret <2 x half> %both\
}/
