# routines/NAME.hpp defines the function NAME, which declares that routine.
file(GLOB routines CONFIGURE_DEPENDS routines/*.hpp)
list(FILTER routines EXCLUDE REGEX "/words\\.hpp$")
foreach(file IN LISTS routines)
  cmake_path(GET file STEM name)
  string(APPEND includes "#include \"blas/routines/${name}.hpp\"\n")
  string(APPEND calls "${name}, ")
endforeach()
configure_file(declarations.hpp.in declarations.hpp @ONLY)

mathcts_area_sources(CASES backend.cpp case.cpp catalogue.cpp flaws.cpp id.cpp placement.cpp AREA simpler.cpp)
