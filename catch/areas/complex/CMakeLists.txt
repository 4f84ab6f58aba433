mathcts_area_sources(CASES catalogue.cpp id.cpp)
