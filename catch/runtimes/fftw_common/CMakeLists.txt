add_library(mathcts_fftw_common STATIC backend.cpp planners.cpp)
target_include_directories(mathcts_fftw_common PUBLIC .)
target_include_directories(mathcts_fftw_common SYSTEM PRIVATE "${FFTW3_INCLUDE_DIR}")
target_link_libraries(mathcts_fftw_common PUBLIC mathcts_cases PRIVATE mathcts_glue)
