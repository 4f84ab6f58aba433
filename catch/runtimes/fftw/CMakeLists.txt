# The module links no FFTW. Its run path lets it open the shared one beside the headers.
mathcts_add_runtime(fftw
  AREAS fft
  SOAK
  LOAD_KIND fftw3
  HOW "install FFTW 3's shared libraries (libfftw3-double3 and libfftw3-single3)"
  HEADERS "FFTW ${FFTW3_VERSION} (${FFTW3_INCLUDE_DIR}/fftw3.h)"
  SOURCES adapter.cpp
  LINK mathcts_fftw_common mathcts_host_common)
target_compile_definitions(mathcts-fftw PRIVATE "MATHCTS_FFTW_VERSION=\"${FFTW3_VERSION}\"")
if(NOT FFTW3_LIBRARY_DIR IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
  set_target_properties(mathcts-fftw PROPERTIES
    BUILD_RPATH "${FFTW3_LIBRARY_DIR}" INSTALL_RPATH "${FFTW3_LIBRARY_DIR}")
endif()
