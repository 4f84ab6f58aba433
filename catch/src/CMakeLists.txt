# The kit, and what the harness shares with it. It has no vendor header, no Catch2 and no area in it.
file(GLOB sources CONFIGURE_DEPENDS core/*.cpp repro/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(json|text_file)\\.cpp$")
add_library(mathcts_core STATIC ${sources})
target_include_directories(mathcts_core PUBLIC ../include)
target_include_directories(mathcts_core PRIVATE .)
target_include_directories(mathcts_core SYSTEM PRIVATE "${ICU_INCLUDE_DIR}")
target_link_libraries(mathcts_core PUBLIC fmt::fmt Threads::Threads ${CMAKE_DL_LIBS} PRIVATE mathcts_warnings)
set_source_files_properties(core/installation.cpp PROPERTIES
  COMPILE_DEFINITIONS "MATHCTS_VERSION=\"${MATHCTS_VERSION}\"" SKIP_PRECOMPILE_HEADERS ON)
mathcts_precompile(mathcts_core)
mathcts_add_templates(kit repro)

# Profiles, judging, the journal and the reports.
file(GLOB sources CONFIGURE_DEPENDS judge/*.cpp run/*.cpp)
add_library(mathcts_results STATIC core/json.cpp core/text_file.cpp ${sources})
target_include_directories(mathcts_results PUBLIC .)
target_include_directories(mathcts_results SYSTEM PRIVATE "${TOMLPLUSPLUS_INCLUDE_DIR}" "${ICU_INCLUDE_DIR}")
target_link_libraries(mathcts_results PUBLIC mathcts_core nlohmann_json::nlohmann_json PRIVATE mathcts::icu mathcts_glue)
set_source_files_properties(core/text_file.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
mathcts_precompile(mathcts_results <nlohmann/json.hpp>)

add_subdirectory(report)
