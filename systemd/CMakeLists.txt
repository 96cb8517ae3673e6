# The units name the programs by full path, and the prefix is only known when installing.
foreach(unit system/stickmap.service system/stickmap-give-back.service user/stickmap-watch.service)
  cmake_path(GET unit FILENAME name)
  cmake_path(GET unit PARENT_PATH scope)
  install(CODE "
    set(bindir \"${CMAKE_INSTALL_BINDIR}\")
    cmake_path(ABSOLUTE_PATH bindir BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}/\" NORMALIZE)
    configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/${name}.in\" \"${CMAKE_CURRENT_BINARY_DIR}/${name}\" @ONLY)")
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION lib/systemd/${scope})
endforeach()
# Every user's session starts it, unless they mask it.
file(CREATE_LINK ../stickmap-watch.service ${CMAKE_CURRENT_BINARY_DIR}/watch-link SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/watch-link DESTINATION lib/systemd/user/default.target.wants
        RENAME stickmap-watch.service)
install(FILES 73-hide-stickmap.rules zz-hide-stickmap.rules DESTINATION lib/udev/rules.d)
install(FILES sysusers.conf DESTINATION lib/sysusers.d RENAME stickmap.conf)
install(FILES modules-load.conf DESTINATION lib/modules-load.d RENAME stickmap.conf)

# What keeps each desktop from bending the virtual mouse. KDE takes no such file, and GNOME has no such setting.
install(FILES libinput.quirks DESTINATION ${CMAKE_INSTALL_DATADIR}/libinput RENAME 60-stickmap.quirks)
install(FILES xorg.conf DESTINATION ${CMAKE_INSTALL_DATADIR}/X11/xorg.conf.d RENAME 60-stickmap.conf)
install(FILES sway.conf DESTINATION ${CMAKE_INSTALL_DATADIR}/stickmap)

if(TARGET overlay)
  # Desktops look only in /etc/xdg. An install that is not the system's stays under its prefix all the same.
  install(CODE "
    set(autostart \"\${CMAKE_INSTALL_PREFIX}/etc/xdg/autostart\")
    string(REGEX REPLACE \"^/usr(/local)?/etc\" /etc autostart \"\${autostart}\")
    file(INSTALL \"${CMAKE_CURRENT_SOURCE_DIR}/stickmap-overlay.desktop\" DESTINATION \"\${autostart}\")"
          COMPONENT desktop)
  install(FILES stickmap-editor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT desktop)
  install(FILES stickmap-editor.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT desktop)
endif()
