#include "threads.hpp"

#include "mathcts/repro.hpp"

namespace mathcts::cblas {

ThreadCount::ThreadCount(const Symbols& symbols, std::int64_t count)
    : set_dynamic_(symbols.helper("MKL_Set_Dynamic")), count_(count) {
  for (const auto& [set, get] : {std::pair{"openblas_set_num_threads", "openblas_get_num_threads"},
                                 {"bli_thread_set_num_threads", "bli_thread_get_num_threads"},
                                 {"MKL_Set_Num_Threads", "MKL_Get_Max_Threads"},
                                 {"nvpl_blas_set_num_threads", "nvpl_blas_get_max_threads"},
                                 {"omp_set_num_threads", "omp_get_max_threads"}}) {
    set_ = symbols.helper(set);
    const Symbol getter = symbols.helper(get);
    if (!set_ || !getter) continue;
    before_ = getter.call<int>();
    // Otherwise oneMKL would use no more threads than there are cores.
    if (set_dynamic_) set_dynamic_.call<void>(0);
    set_.call<void>(count);
    return;
  }
  throw Unsupported("the library has no known call that sets its count of threads");
}

std::string ThreadCount::source() const {
  const auto call = [](const Entry& function, std::int64_t value) {
    return "call(" + repro::string_literal(function.name) + ", " + std::to_string(value) + "L);\n";
  };
  return (set_dynamic_ ? call(set_dynamic_, 0) : "") + call(set_, count_);
}

ThreadCount::~ThreadCount() {
  if (set_dynamic_) set_dynamic_.call<void>(1);
  set_.call<void>(std::int64_t{before_});
}

}  // namespace mathcts::cblas
