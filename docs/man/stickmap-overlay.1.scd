stickmap-overlay(1)

# NAME

stickmap-overlay - stickmap's notes, menus, keyboard and help above the game

# SYNOPSIS

*stickmap-overlay* [*--help*|*--version*]

# DESCRIPTION

Draws what *stickmapd*(8) tells it to, above all other windows, and takes neither
the focus nor a click. It needs X11 or Xwayland. It waits for a service that is
not running, and exits at once where there is no display, or the display has an
overlay already.

Desktops start it from /etc/xdg/autostart. Sway reads no such folder; add
*exec stickmap-overlay* to its config.

# ENVIRONMENT

STICKMAP_SOCKET and STICKMAP_CONFIG_DIR are as for *stickmap*(1).

# SEE ALSO

*stickmap*(1), *stickmap*(5), and overlay.md in /usr/share/doc/stickmap/docs.
