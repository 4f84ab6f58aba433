# routines/NAME.cpp defines the function NAME, which declares that routine.
file(GLOB routines CONFIGURE_DEPENDS routines/*.cpp)
foreach(file IN LISTS routines)
  cmake_path(GET file STEM name)
  string(APPEND prototypes "Declaration ${name}();\n")
  string(APPEND calls "${name}(), ")
endforeach()
configure_file(declarations.hpp.in declarations.hpp @ONLY)

mathcts_area_sources(CASES backend.cpp case.cpp catalogue.cpp id.cpp placement.cpp ${routines} AREA simpler.cpp)
