# The tree is the folder with bin/, lib/mathcts/ and share/mathcts/. The programs find everything
# from their own place in it, so it has the same shape when built and when installed. This file
# serves mathcts's own build, and any project that extends it.

# mathcts_begin_tree(DEFAULT_FOLDER). MATHCTS_TREE, if it is set, names another folder.
function(mathcts_begin_tree tree)
  get_property(several GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(several)
    message(FATAL_ERROR "mathcts needs a generator with one configuration, such as Ninja")
  endif()
  if(MATHCTS_TREE)
    cmake_path(ABSOLUTE_PATH MATHCTS_TREE BASE_DIRECTORY "${CMAKE_BINARY_DIR}" NORMALIZE OUTPUT_VARIABLE tree)
  endif()
  # Stale files are deleted from the tree, so it must never be somebody's installation.
  cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${tree}" NORMALIZE inside)
  if(MATHCTS_TREE AND NOT inside)
    message(FATAL_ERROR "MATHCTS_TREE is ${tree}, which is outside the build folder ${CMAKE_BINARY_DIR}")
  endif()
  set_property(GLOBAL PROPERTY mathcts_tree "${tree}")
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL mathcts_end_tree)
endfunction()

# Copies a file to `place` in the tree, and installs it there too.
function(mathcts_place_file file place)
  get_property(tree GLOBAL PROPERTY mathcts_tree)
  configure_file("${file}" "${tree}/${place}" COPYONLY)
  mathcts_claim_file("${place}")
endfunction()

# The same for a file that is in the tree already.
function(mathcts_claim_file place)
  get_property(tree GLOBAL PROPERTY mathcts_tree)
  set_property(GLOBAL APPEND PROPERTY mathcts_files "${place}")
  cmake_path(GET place PARENT_PATH folder)
  set(kind FILES)
  if(place MATCHES "^(bin|lib/mathcts)/[^.]*$")
    set(kind PROGRAMS)
  endif()
  install(${kind} "${tree}/${place}" DESTINATION "${folder}" COMPONENT mathcts)
endfunction()

# mathcts_add_program(TARGET FOLDER): puts a program in that folder of the tree, and installs it.
function(mathcts_add_program target folder)
  get_property(tree GLOBAL PROPERTY mathcts_tree)
  file(RELATIVE_PATH libraries "/${folder}" /lib/mathcts)
  # Otherwise CMake pads the run path with empty entries, which stand for the current folder. The
  # program might then load a libm.so.6 that it was only asked to test.
  set_target_properties(${target} PROPERTIES BUILD_WITH_INSTALL_RPATH ON
    INSTALL_RPATH "$ORIGIN/${libraries}" RUNTIME_OUTPUT_DIRECTORY "${tree}/${folder}" DEBUG_POSTFIX "")
  install(TARGETS ${target} RUNTIME DESTINATION "${folder}" COMPONENT mathcts)
endfunction()

# mathcts_add_profiles(file...): these apply to every run, as the shipped ones do.
function(mathcts_add_profiles)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    get_property(taken GLOBAL PROPERTY mathcts_profiles)
    if(NOT name MATCHES "\\.toml$")
      message(FATAL_ERROR "mathcts_add_profiles: the name of ${file} must end in .toml")
    elseif(name IN_LIST taken)
      message(FATAL_ERROR "mathcts_add_profiles: there is a profile called ${name} already")
    endif()
    set_property(GLOBAL APPEND PROPERTY mathcts_profiles "${name}")
    mathcts_place_file("${file}" "share/mathcts/profiles/${name}")
  endforeach()
endfunction()

# mathcts_add_templates(NAME FOLDER): each FOLDER/PART.in becomes the reproducers' template NAME/PART.
function(mathcts_add_templates name folder)
  cmake_path(ABSOLUTE_PATH folder)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.in")
  foreach(file IN LISTS files)
    mathcts_place_file("${folder}/${file}" "share/mathcts/repro/${name}/${file}")
  endforeach()
endfunction()

# mathcts_add_tests(NAME SOURCES file...): links these tests into mathcts-tests. They are compiled
# as the object library mathcts-tests-NAME.
function(mathcts_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES")
  if(NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "mathcts_add_tests takes a name, SOURCES and the files")
  endif()
  mathcts_cxx_flags(unused)
  add_library(mathcts-tests-${name} OBJECT ${arg_SOURCES})
  set_target_properties(mathcts-tests-${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_link_libraries(mathcts-tests-${name} PRIVATE mathcts::test)
  target_link_libraries(mathcts-tests PRIVATE mathcts-tests-${name})
endfunction()

# mathcts_add_area(NAME SOURCES file... [LINK library...]): builds the module
# lib/mathcts/areas/NAME.so as the target mathcts-area-NAME. Its sources call register_area and
# register_executor, and every program of the tree loads it.
function(mathcts_add_area name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  if(NOT name MATCHES "^[a-z0-9][a-z0-9_-]*$" OR NOT arg_SOURCES OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "mathcts_add_area takes a name in lower case, SOURCES and the files")
  endif()
  mathcts_cxx_flags(flags)
  get_property(tree GLOBAL PROPERTY mathcts_tree)
  add_library(mathcts-area-${name} MODULE ${arg_SOURCES})
  set_target_properties(mathcts-area-${name} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} DEBUG_POSTFIX "" LIBRARY_OUTPUT_DIRECTORY "${tree}/lib/mathcts/areas"
    CXX_VISIBILITY_PRESET hidden INSTALL_RPATH "$ORIGIN/..;$ORIGIN/../..")
  target_link_libraries(mathcts-area-${name} PRIVATE mathcts::adapter ${arg_LINK})
  if(NOT flags MATCHES "-fsanitize")
    target_link_options(mathcts-area-${name} PRIVATE LINKER:--no-undefined)
  endif()
  set_property(GLOBAL APPEND PROPERTY mathcts_modules lib/mathcts/areas/${name}.so)
  install(TARGETS mathcts-area-${name} LIBRARY DESTINATION lib/mathcts/areas COMPONENT mathcts)
endfunction()

# Has ctest find the conformance tests each time it starts in the caller's folder: the machine that
# builds may have no GPU.
function(mathcts_discover_tests)
  get_property(tree GLOBAL PROPERTY mathcts_tree)
  cmake_path(RELATIVE_PATH tree BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  set(script "${CMAKE_CURRENT_BINARY_DIR}/mathcts-discover.cmake")
  file(CONFIGURE OUTPUT "${script}" @ONLY CONTENT [[set(mathcts_folder "${CMAKE_CURRENT_LIST_DIR}")
include("${CMAKE_CURRENT_LIST_DIR}/@tree@/share/mathcts/discover.cmake")
]])
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${script}")
endfunction()

# Sets `variable` to the compiler's flags in the caller's folder, if mathcts can work with them.
function(mathcts_cxx_flags variable)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
  string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
  get_directory_property(options COMPILE_OPTIONS)
  if("${flags} ${options}" MATCHES "-Ofast|-ffast-math|-ffinite-math-only|-funsafe-math")
    message(FATAL_ERROR "mathcts cannot judge floating point when it is built with ${CMAKE_MATCH_0}")
  endif()
  set(${variable} "${flags}" PARENT_SCOPE)
endfunction()

# Fills the tree from an installed one, but for what this build makes itself.
function(mathcts_copy_installation origin)
  get_property(own GLOBAL PROPERTY mathcts_files)
  get_property(modules GLOBAL PROPERTY mathcts_modules)
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${origin}")
  file(GLOB places LIST_DIRECTORIES false RELATIVE "${origin}" "${pattern}/bin/mathcts*" "${pattern}/lib/mathcts/*"
    "${pattern}/lib/mathcts/areas/*")
  file(GLOB_RECURSE data RELATIVE "${origin}" "${pattern}/share/mathcts/*")
  list(APPEND places ${data})
  list(REMOVE_ITEM places bin/mathcts-tests ${own} ${modules})
  foreach(place IN LISTS places)
    mathcts_place_file("${origin}/${place}" "${place}")
  endforeach()
endfunction()

# Runs when the whole project has been read.
function(mathcts_end_tree)
  get_property(origin GLOBAL PROPERTY mathcts_origin)
  if(origin)
    mathcts_copy_installation("${origin}")
  endif()
  # The programs read every manifest, area and profile that they find, even one that a build has dropped.
  get_property(tree GLOBAL PROPERTY mathcts_tree)
  get_property(wanted GLOBAL PROPERTY mathcts_files)
  file(GLOB stale RELATIVE "${tree}" "${tree}/lib/mathcts/*.json" "${tree}/lib/mathcts/areas/*.so"
    "${tree}/share/mathcts/profiles/*.toml")
  get_property(modules GLOBAL PROPERTY mathcts_modules)
  list(REMOVE_ITEM stale ${wanted} ${modules})
  foreach(place IN LISTS stale)
    file(REMOVE "${tree}/${place}")
  endforeach()
  mathcts_report_runtimes()
endfunction()
