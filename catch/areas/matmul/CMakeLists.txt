mathcts_area_sources(CASES arithmetic.cpp case.cpp flaws.cpp id.cpp AREA simpler.cpp)
