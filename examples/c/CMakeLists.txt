cmake_minimum_required(VERSION 3.18)
project(two-games C)

find_package(katagami 0.1 REQUIRED)
find_package(SDL2 REQUIRED)
find_library(GLES GLESv2 REQUIRED)

add_executable(two-games main.c)
set_target_properties(two-games PROPERTIES C_STANDARD 99)
target_link_libraries(two-games katagami::katagami SDL2::SDL2 ${GLES})
