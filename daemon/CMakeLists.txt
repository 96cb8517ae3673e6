# The programs find the shipped profiles relative to themselves, in the build tree as when installed.
file(RELATIVE_PATH profiles_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/stickmap/profiles)
cmake_path(ABSOLUTE_PATH profiles_from_bin BASE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} NORMALIZE
           OUTPUT_VARIABLE profiles_link)
cmake_path(GET profiles_link PARENT_PATH profiles_link_folder)
file(MAKE_DIRECTORY ${profiles_link_folder})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/profiles ${profiles_link} SYMBOLIC)

stickmap_library(system stickmap-config PkgConfig::libudev)
target_compile_definitions(stickmap-system PUBLIC STICKMAP_VERSION="${PROJECT_VERSION}"
                                           PRIVATE STICKMAP_PROFILES_FROM_BIN="${profiles_from_bin}")

stickmap_library(service stickmap-system stickmap-nodes stickmap-protocol PkgConfig::libsystemd Boost::headers Threads::Threads)
target_compile_options(stickmap-system PRIVATE ${cold_options})
target_compile_options(stickmap-service PRIVATE ${cold_options})
# The input loop is linked first, so that its copy of Asio's inline functions wins over those that are built small.
add_executable(stickmapd service/input/input_loop.cpp service/main.cpp)
target_compile_options(stickmapd PRIVATE ${frame_path_options})
target_link_libraries(stickmapd PRIVATE stickmap-service)
set_target_properties(stickmapd PROPERTIES WHOLE_PROGRAM ON)

stickmap_library(client stickmap-system stickmap-protocol PkgConfig::xcb PkgConfig::xcb-res PkgConfig::xkbcommon-x11)

stickmap_library(cli stickmap-client stickmap-replay stickmap-plot stickmap-import PkgConfig::ncursesw
                 PkgConfig::libsystemd)
add_executable(stickmap cli/main.cpp)
target_link_libraries(stickmap PRIVATE stickmap-cli CLI11::CLI11)

add_executable(stickmap-watchdog watchdog/main.cpp)
target_include_directories(stickmap-watchdog PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})

install(TARGETS stickmapd stickmap stickmap-watchdog)
install(FILES cli/completions/stickmap.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME stickmap)
install(FILES cli/completions/stickmap.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _stickmap)
install(FILES cli/completions/stickmap.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)

# The desktop programs, which are a package of their own.
find_package(Qt6 6.2 QUIET COMPONENTS Widgets)
if(NOT Qt6_FOUND)
  message(STATUS "The desktop programs are left out: they need Qt 6 Widgets")
  return()
endif()

stickmap_library(desktop stickmap-client Qt6::Widgets PkgConfig::libsystemd Threads::Threads)
target_compile_definitions(stickmap-desktop PUBLIC QT_NO_KEYWORDS)
stickmap_library(overlay stickmap-desktop)
stickmap_library(editor stickmap-desktop stickmap-replay stickmap-import)
target_compile_options(stickmap-editor PRIVATE ${cold_options})
# Parsing Qt's headers is most of the work, so it is done once for each.
set_target_properties(stickmap-desktop stickmap-overlay stickmap-editor PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

find_program(scdoc scdoc REQUIRED)
foreach(program overlay editor)
  add_executable(${program} ${program}/main.cpp)
  target_link_libraries(${program} PRIVATE stickmap-${program})
  set_target_properties(${program} PROPERTIES OUTPUT_NAME stickmap-${program})
  install(TARGETS ${program} COMPONENT desktop)

  set(page stickmap-${program}.1)
  set(page_source ${PROJECT_SOURCE_DIR}/docs/man/${page}.scd)
  add_custom_command(OUTPUT ${page} DEPENDS ${page_source} COMMAND ${scdoc} < ${page_source} > ${page})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT desktop)
endforeach()
# The editor runs `stickmap doctor`.
add_dependencies(editor stickmap)
add_custom_target(desktop ALL DEPENDS overlay editor stickmap-overlay.1 stickmap-editor.1)
