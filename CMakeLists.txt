cmake_minimum_required(VERSION 3.22)
project(stickmap VERSION 0.2.0 DESCRIPTION "Makes any gamepad feel right in old games" LANGUAGES CXX)

option(STICKMAP_WERROR "Treat warnings as errors" OFF)
set(STICKMAP_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Aggregates here have defaults for every member, so leaving some out is on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Wno-overlength-strings
                    -fno-math-errno -ffunction-sections -fdata-sections)
add_link_options(LINKER:--gc-sections LINKER:--as-needed)
# GCC 12 sees uninitialized values in std::optional that are not there.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
if(STICKMAP_WERROR)
  add_compile_options(-Werror)
endif()
if(STICKMAP_SANITIZE)
  add_compile_options(-fsanitize=${STICKMAP_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${STICKMAP_SANITIZE})
endif()

# The frame path crosses many small files, so the programs that run it are optimized as a whole. The objects also hold
# plain code, which keeps the tests quick to link.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE MATCHES "^Rel" AND NOT CMAKE_UNITY_BUILD)
  set(frame_path_options -flto=auto -ffat-lto-objects)
  set(whole_program_options -flto=auto)
endif()
add_link_options($<IF:$<BOOL:$<TARGET_PROPERTY:WHOLE_PROGRAM>>,${whole_program_options},-fno-lto>)
# What no frame passes through is built small, since the service's own code is a fifth of its memory.
set(cold_options $<$<CONFIG:Release>:-Os>)

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
# toml++ comes through pkg-config, which picks the shared build: the header-only one aborts on some bad input.
foreach(package libevdev libudev libsystemd tomlplusplus pugixml ncursesw sdl2 xkbcommon xkbcommon-x11 xcb xcb-res)
  pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()
pkg_get_variable(xkb_base xkeyboard-config xkb_base)
if(NOT xkb_base)
  set(xkb_base /usr/share/X11/xkb)
endif()

# One library for each folder, which includes only the folders that it links. Programs name their own sources.
function(stickmap_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(main|input_loop|export_sdl_mappings).cpp$")
  add_library(stickmap-${folder} STATIC ${sources})
  target_include_directories(stickmap-${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(stickmap-${folder} PUBLIC ${ARGN})
endfunction()

add_subdirectory(lib)
add_subdirectory(daemon)
add_subdirectory(docs)
add_subdirectory(systemd)
enable_testing()
add_subdirectory(tests)

add_custom_target(product DEPENDS stickmapd stickmap stickmap-watchdog man-pages)

install(DIRECTORY profiles DESTINATION ${CMAKE_INSTALL_DATADIR}/stickmap)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
