mathcts_add_runtime(libm
  AREAS math complex
  SOAK
  LOAD_KIND libm
  HOW "it is glibc's libm.so.6; give any other C library with --load NAME=libm:LIBRARY"
  HEADERS "no vendor header"
  SOURCES adapter.cpp complex_caller.cpp complex_routines.cpp
  LINK mathcts_host_common mathcts_routines)
