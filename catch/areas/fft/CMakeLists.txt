mathcts_area_sources(CASES case.cpp feature.cpp footprint.cpp id.cpp problem.cpp
  AREA fftw_problem.cpp rocfft_token.cpp simpler.cpp)
