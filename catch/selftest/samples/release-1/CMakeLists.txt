# A project as it could be written against release 1, which uses each header of that release. It
# must go on building and running, so never change it to suit a later one.
cmake_minimum_required(VERSION 3.25...4.1)
project(released LANGUAGES CXX)
set(MATHCTS_TREE "${PROJECT_BINARY_DIR}")
find_package(mathcts 0.1 REQUIRED)

mathcts_add_runtime(released AREAS blas math complex opencl HOW "it is always there" SOURCES adapter.cpp)
mathcts_add_tests(released SOURCES tests.cpp)
add_executable(program program.cpp)
target_link_libraries(program PRIVATE mathcts::adapter)
