# Adds an area, prefix sums, and a runtime for it. docs/extending.md walks through it.
cmake_minimum_required(VERSION 3.25...4.1)
project(scan VERSION 1.0 LANGUAGES CXX)

# So that the command is bin/mathcts in this project's build folder.
set(MATHCTS_TREE "${PROJECT_BINARY_DIR}")
find_package(mathcts 0.1 REQUIRED)

mathcts_add_area(scan SOURCES area.cpp)
mathcts_add_tests(scan SOURCES tests.cpp)
mathcts_add_runtime(tinyscan AREAS scan HOW "it is always there" SOURCES adapter.cpp)
mathcts_add_profiles(scan.toml)

enable_testing()
mathcts_discover_tests()
