#!/usr/bin/env bash
# The half of utils/test-rocm.sh that runs inside the system that it fetched.
set -euo pipefail
here=$(dirname "${BASH_SOURCE[0]}")
runtimes=/source/catch/runtimes

compiled=hipblas
if grep -q 'define HIP_VERSION_MAJOR 7' /usr/include/hip/hip_version.h; then compiled+=,hipblaslt,hipsolver; fi
cmake -G Ninja -S /source -B build --log-level=WARNING -DMATHCTS_WERROR=ON -DCMAKE_CXX_COMPILER_LAUNCHER=ccache \
  "-DMATHCTS_REQUIRE=hip,hiprtc,rocfft,hipfft,$compiled" "-DMATHCTS_COMPILE_ONLY=$compiled"
cmake --build build -j "$(nproc)" >build.log || { cat build.log && exit 1; }

mkdir -p stand-in kernels
ln -sf "$(hipcc -print-resource-dir 2>/dev/null)/../../../bin/clang++" stand-in/stand-in-clang
export PATH=$PATH:$PWD/stand-in:$here LD_LIBRARY_PATH=$PWD/stand-in
if [ -n "$(find "$here" "$runtimes"/{gpu_common,routines,hip} -newer stand-in/built 2>&1)" ]; then
  # The kernels as hipcc compiles them for the GPU, with AMD's math library linked in and optimised.
  # For gfx942 the conversions of fp8 are single instructions, so of that only a model would be tested.
  for kernels in real:gfx942 half:gfx90a complex:gfx942; do
    name=${kernels%:*}
    hipcc -x hip -std=c++17 -O2 -w --offload-arch="${kernels#*:}" --offload-device-only -emit-llvm -S -I"$runtimes/hip" -I"$runtimes/routines" -I/source/catch/include \
      "$runtimes/gpu_common/kernels/$name.cu" -o - | sed -E -f "$here/retarget.sed" >"stand-in/$name.ll"
  done
  c++ -std=c++20 -O2 -fPIC -c "$here/hardware.cpp" -o stand-in/hardware.o
  stand-in-clang -O2 -w -march=x86-64-v3 -fPIC -shared -rtlib=compiler-rt stand-in/*.ll stand-in/hardware.o -lmpfr -o stand-in/libstand_in_kernels.so
  c++ -std=c++20 -O2 -fPIC -shared -D__HIP_PLATFORM_AMD__ "$here"/{runtime,compiler}.cpp -o stand-in/libstand_in_runtime.so
  touch stand-in/built
fi

# rocFFT must compile each kernel, and do so in the process that has the stand-in.
export LD_PRELOAD=libstand_in_runtime.so ROCFFT_RTC_PROCESS=0 ROCFFT_RTC_CACHE_READ_DISABLE=1 ROCFFT_RTC_CACHE_WRITE_DISABLE=1
[ $# = 0 ] || exec "$@"

# The stand-in has no callbacks and no graphs, and would take hours over gigabytes.
fft=(--level smoke --tags '~[callback]~[graph]~[exclusive]')
status=0
mathcts run --target hip@host --target hip@0 --profile "$here/stand-in.toml" --out results/hip || status=$?
mathcts check --target hip@0 math/{exp/f64,pow/f32}/screen=22 || status=$?
# Each of its kernels takes seconds to compile twice. How a GPU flushes and divides is not modelled.
mathcts check --target hiprtc --out results/hiprtc math/{sin/f32,erfcx/f64,add/f16}/{edges,domain=10} math/pow/f32/domain=4/form=folded \
  math/muladd/f32/domain=10/form=unfused math/div/f32/domain=10/form=precise convert/f32/e4m3/ties/saturate convert/f16/i32/all \
  convert/f32/{e2m1,e4m3fnuz}/ties/saturate intrinsic/byte_perm/u32/bits=10 || status=$?
mathcts run --target rocfft "${fft[@]}" --out results/rocfft || status=$?
mathcts run --target hipfft "${fft[@]}" --out results/hipfft || status=$?
# The examples of rocFFT's known failures, some of which are not in `smoke`.
mapfile -t ids <<<"$(sed -n 's/^example = "\(.*\)"/\1/p' /source/catch/hipTestMain/config/rocfft.toml)"
mathcts check --target rocfft --fail-on unexpected-pass "${ids[@]}" || status=$?
# A reproducer shows the first of them. Where the stand-in can run one of a sound case, that passes.
rm -rf repro
mathcts repro --target rocfft --out repro/rocfft "${ids[0]}" | grep '^  FAIL: ' || status=1
for draft in hipfft:l2:fft/r2c/f32/12/batch=2 rocfft:l2:fft/c2c/f64/8x6 hip@host:accuracy:math/add/f16/at=1,2; do
  IFS=: read -r target check id <<<"$draft"
  mathcts repro --internal-draft "$check" --target "$target" --out "repro/sound-$target" "$id" &&
    "repro/sound-$target/run.sh" || status=1
done
# Without its kernels the stand-in is a GPU for which no code was built. That judges nothing, and names the option.
said=$(LD_PRELOAD=$PWD/stand-in/libstand_in_runtime.so LD_LIBRARY_PATH='' mathcts check --target hip@0 math/sin/f32/at=1 2>&1 || echo "status $?")
[[ $said == *CMAKE_HIP_ARCHITECTURES*"status 2" ]] || { echo "$said" && status=1; }
exit "$status"
