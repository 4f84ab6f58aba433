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
