mathcts_add_runtime(libmvec
  AREAS math
  LOAD_KIND libmvec
  HOW "it is glibc's libmvec.so.1; give any other vector library with --load NAME=libmvec:LIBRARY"
  HEADERS "no vendor header"
  SOURCES adapter.cpp calls.cpp
  LINK mathcts_glue)
