#include "transform.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <string>

namespace planted {
namespace {

/// Found by handle, because the library that calls this exports the same names.
template <class Result, class... Arguments>
Result call(bool single, const std::string& name, Arguments... arguments) {
  static void* const singles = dlopen("libfftw3f.so.3", RTLD_NOW | RTLD_LOCAL);
  static void* const doubles = dlopen("libfftw3.so.3", RTLD_NOW | RTLD_LOCAL);
  void* address = dlsym(single ? singles : doubles, ((single ? "fftwf_" : "fftw_") + name).c_str());
  return reinterpret_cast<Result (*)(Arguments...)>(address)(arguments...);
}

std::vector<std::ptrdiff_t> places(const Transform& t, std::ptrdiff_t fftw_iodim64::* stride,
                                   std::ptrdiff_t width) {
  std::vector<fftw_iodim64> axes = t.dims;
  if (t.operation != Operation::c2c && width == 2) axes.back().n = axes.back().n / 2 + 1;
  axes.insert(axes.begin(), t.batch);
  for (fftw_iodim64& axis : axes) axis.*stride *= width;
  axes.push_back({width, 1, 1});

  std::vector<std::ptrdiff_t> result{0};
  for (const fftw_iodim64& axis : axes) {
    std::vector<std::ptrdiff_t> next;
    for (const std::ptrdiff_t start : result) {
      for (std::ptrdiff_t i = 0; i < axis.n; ++i) next.push_back(start + (i * axis.*stride));
    }
    result = std::move(next);
  }
  return result;
}

}  // namespace

std::ptrdiff_t Transform::size() const {
  std::ptrdiff_t size = 1;
  for (const fftw_iodim64& dim : dims) size *= dim.n;
  return size;
}

std::vector<std::ptrdiff_t> Transform::in_places() const {
  return places(*this, &fftw_iodim64::is, in_width());
}

std::vector<std::ptrdiff_t> Transform::out_places() const {
  return places(*this, &fftw_iodim64::os, out_width());
}

void Transform::run(void* in, void* out) const {
  static std::mutex planner;
  const auto rank = static_cast<int>(dims.size());
  const unsigned flags = FFTW_ESTIMATE;
  std::unique_lock lock(planner);
  void* plan =
      operation == Operation::c2c
          ? call<void*>(single, "plan_guru64_dft", rank, dims.data(), 1, &batch, in, out, sign,
                        flags)
          : call<void*>(single,
                        operation == Operation::r2c ? "plan_guru64_dft_r2c" : "plan_guru64_dft_c2r",
                        rank, dims.data(), 1, &batch, in, out, flags);
  if (plan == nullptr) return;
  lock.unlock();
  call<void>(single, "execute", plan);
  lock.lock();
  call<void>(single, "destroy_plan", plan);
}

void join_census() {
  if (const char* census = std::getenv("PLANTED_CENSUS"))
    std::filesystem::create_directories(std::filesystem::path(census) / std::to_string(getpid()));
}

bool is_planted(std::string_view fault) {
  static const std::string list = [] {
    const char* value = std::getenv("PLANTED");
    return std::string(",").append(value == nullptr ? "" : value).append(",");
  }();
  return list.find(std::string(",").append(fault).append(",")) != std::string::npos;
}

}  // namespace planted
