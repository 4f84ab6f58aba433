mathcts_area_sources(CASES case.cpp)
