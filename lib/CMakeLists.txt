add_executable(export-sdl-mappings devices/export_sdl_mappings.cpp)
target_link_libraries(export-sdl-mappings PRIVATE PkgConfig::sdl2)
set_target_properties(export-sdl-mappings PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
                                                     COMPILE_OPTIONS "" LINK_OPTIONS "" UNITY_BUILD OFF)
add_custom_command(OUTPUT sdl_mappings.inc COMMAND export-sdl-mappings sdl_mappings.inc DEPENDS export-sdl-mappings)
add_custom_target(sdl-mappings DEPENDS sdl_mappings.inc)

stickmap_library(core PkgConfig::libevdev fmt::fmt)
stickmap_library(shaping stickmap-core)
stickmap_library(profile stickmap-shaping)
stickmap_library(engine stickmap-profile)
stickmap_library(devices stickmap-core)
stickmap_library(config stickmap-profile stickmap-devices PkgConfig::tomlplusplus PkgConfig::xkbcommon
                 nlohmann_json::nlohmann_json)
target_compile_definitions(stickmap-config PRIVATE STICKMAP_XKB_BASE="${xkb_base}")

stickmap_library(nodes stickmap-devices stickmap-engine)
stickmap_library(protocol stickmap-config stickmap-engine)

stickmap_library(replay stickmap-nodes stickmap-protocol)
stickmap_library(plot stickmap-config stickmap-engine)
stickmap_library(import stickmap-config PkgConfig::pugixml)

foreach(folder core shaping engine devices nodes)
  target_compile_options(stickmap-${folder} PRIVATE ${frame_path_options})
endforeach()
foreach(folder config protocol import)
  target_compile_options(stickmap-${folder} PRIVATE ${cold_options})
endforeach()

add_dependencies(stickmap-devices sdl-mappings)
target_include_directories(stickmap-devices PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
