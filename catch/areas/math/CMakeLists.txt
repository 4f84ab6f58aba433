mathcts_area_sources(CASES catalogue.cpp id.cpp published.cpp)

# Nothing reads the exception flags, and the compiler cannot vectorise comparisons that must raise them.
set_source_files_properties(block_estimate.cpp breeding.cpp cutoff.cpp sieve.cpp stretches.cpp sweep.cpp TARGET_DIRECTORY mathcts_executors
  PROPERTIES COMPILE_OPTIONS "-fno-trapping-math;-fno-math-errno" SKIP_PRECOMPILE_HEADERS ON)
