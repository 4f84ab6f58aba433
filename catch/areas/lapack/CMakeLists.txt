mathcts_area_sources(CASES case.cpp flaws.cpp id.cpp layout.cpp AREA simpler.cpp)
