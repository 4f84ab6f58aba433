# mathcts_add_runtime(NAME AREAS area... HOW text [MISSING why] [LOAD_KIND kind...] [SOAK]
#                     HEADERS text SOURCES file... [INCLUDE folder...] [VENDOR_INCLUDE folder...]
#                     [LINK library...])
#
# Builds the adapter lib/mathcts/NAME.so as the target mathcts-NAME, unless MISSING says why it
# cannot be. Either way it writes the manifest NAME.json, from which `mathcts list` tells the user
# why a runtime is absent and HOW to get it. LOAD_KIND offers the adapter to --load, for all of its
# areas or, as KIND:AREA:AREA, for those. SOAK has `mathcts soak` use it when no target is named.
# A project that extends mathcts may call this too.
function(mathcts_add_runtime name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "SOAK" "HOW;MISSING;HEADERS" "AREAS;LOAD_KIND;SOURCES;INCLUDE;VENDOR_INCLUDE;LINK")
  mathcts_check_runtime("${name}")
  get_property(tree GLOBAL PROPERTY mathcts_tree)
  string(REPLACE "," ";" compile_only "${MATHCTS_COMPILE_ONLY}")
  set(absence "${arg_MISSING}")
  set(folder "${tree}/lib/mathcts")
  if(NOT absence AND name IN_LIST compile_only)
    set(absence "MATHCTS_COMPILE_ONLY names it")
    set(folder "${tree}/lib/compile-only")
  endif()
  file(CONFIGURE OUTPUT "${tree}/lib/mathcts/${name}.json" ESCAPE_QUOTES @ONLY CONTENT
    [[{"areas": "@arg_AREAS@", "load_kind": "@arg_LOAD_KIND@", "soak": "@arg_SOAK@", "missing": "@absence@", "how": "@arg_HOW@"}
]])
  mathcts_claim_file(lib/mathcts/${name}.json)
  set_property(GLOBAL APPEND PROPERTY mathcts_modules lib/mathcts/${name}.so)
  set_property(GLOBAL APPEND PROPERTY mathcts_runtimes ${name})
  set_property(GLOBAL PROPERTY mathcts_missing_${name} "${arg_MISSING}")
  set_property(GLOBAL PROPERTY mathcts_headers_${name} "${arg_HEADERS}")
  if(arg_MISSING)
    return()
  endif()

  add_library(mathcts-${name} MODULE ${arg_SOURCES})
  set_target_properties(mathcts-${name} PROPERTIES
    PREFIX "" INSTALL_RPATH "$ORIGIN" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${folder}"
    CXX_VISIBILITY_PRESET hidden DEBUG_POSTFIX "")
  if(PROJECT_NAME STREQUAL "mathcts")
    target_link_libraries(mathcts-${name} PRIVATE mathcts_callers mathcts_warnings)
    # A precompiled header serves one level of optimisation, and clang's only the very same options.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      set(like mathcts_cases)
      if("mathcts_glue" IN_LIST arg_LINK)
        set(like mathcts_writers)
      endif()
      target_precompile_headers(mathcts-${name} REUSE_FROM ${like})
    endif()
    # CMake pads a path that it will rewrite with empty entries, which mean the current folder.
    set_target_properties(mathcts-${name} PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
  else()
    target_link_libraries(mathcts-${name} PRIVATE mathcts::adapter)
    # The project may install the library under test in lib/.
    set_property(TARGET mathcts-${name} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/.." ${CMAKE_INSTALL_RPATH})
  endif()
  target_include_directories(mathcts-${name} PRIVATE ${arg_INCLUDE})
  target_include_directories(mathcts-${name} SYSTEM PRIVATE ${arg_VENDOR_INCLUDE})
  target_link_libraries(mathcts-${name} PRIVATE ${arg_LINK})
  target_link_options(mathcts-${name} PRIVATE LINKER:--exclude-libs,ALL)
  mathcts_cxx_flags(flags)
  # A sanitizer's own symbols come from the program.
  if(NOT flags MATCHES "-fsanitize")
    target_link_options(mathcts-${name} PRIVATE LINKER:--no-undefined)
  endif()
  string(REGEX REPLACE "[\"\\\\;]" " " flags "${flags}")
  target_compile_definitions(mathcts-${name} PRIVATE
    "MATHCTS_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\""
    "MATHCTS_FLAGS=\"${flags} -std=c++20 -ffp-contract=off\""
    "MATHCTS_HEADERS=\"${arg_HEADERS}\"")
  if(NOT absence)
    install(TARGETS mathcts-${name} LIBRARY DESTINATION lib/mathcts COMPONENT mathcts)
  endif()
endfunction()

# Reads the arguments that mathcts_add_runtime has parsed.
function(mathcts_check_runtime name)
  get_property(built GLOBAL PROPERTY mathcts_runtimes)
  get_property(shipped GLOBAL PROPERTY mathcts_shipped_runtimes)
  if(NOT name MATCHES "^[A-Za-z0-9][A-Za-z0-9_-]*$")
    set(fault "a name has only letters, digits, '_' and '-'")
  elseif(name IN_LIST built OR name IN_LIST shipped)
    set(fault "there is a runtime of that name already")
  elseif(arg_UNPARSED_ARGUMENTS)
    set(fault "it does not take ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT arg_AREAS OR NOT arg_SOURCES)
    set(fault "it needs AREAS and SOURCES")
  else()
    return()
  endif()
  message(FATAL_ERROR "mathcts_add_runtime(${name}): ${fault}")
endfunction()

# Prints which adapters are on, and holds the build to MATHCTS_REQUIRE.
function(mathcts_report_runtimes)
  get_property(runtimes GLOBAL PROPERTY mathcts_runtimes)
  string(REPLACE "," ";" required "${MATHCTS_REQUIRE}")
  foreach(name IN LISTS runtimes)
    get_property(missing GLOBAL PROPERTY mathcts_missing_${name})
    get_property(headers GLOBAL PROPERTY mathcts_headers_${name})
    if(NOT missing)
      message(STATUS "mathcts adapter ${name}: on, with ${headers}")
    elseif(name IN_LIST required)
      message(FATAL_ERROR "MATHCTS_REQUIRE names ${name}, but ${missing}")
    else()
      message(STATUS "mathcts adapter ${name}: off, as ${missing}")
    endif()
  endforeach()
  list(REMOVE_ITEM required ${runtimes})
  if(required)
    list(JOIN runtimes ", " known)
    message(FATAL_ERROR "MATHCTS_REQUIRE names '${required}', and the adapters are ${known}")
  endif()
endfunction()
