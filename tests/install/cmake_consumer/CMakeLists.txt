cmake_minimum_required(VERSION 3.16)
project(consumer C)

find_package(kcf 1.0 REQUIRED)

foreach(kind kcf shared static)
  add_executable(${kind} ../../../examples/minimal.c)
  target_link_libraries(${kind} kcf::${kind})
endforeach()
