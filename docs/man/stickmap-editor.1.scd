stickmap-editor(1)

# NAME

stickmap-editor - edit stickmap's profiles by pressing buttons and keys

# SYNOPSIS

*stickmap-editor* [_PROFILE_|*--help*|*--version*]

# DESCRIPTION

Press a button on the pad, then the key that it should be. The editor changes
only that line of the profile's text, and keeps every comment. While the profile
is on, each change acts at once.

_PROFILE_ is a name or a file. Without one, it opens the profile that is on, or
else your newest. It also works with no service and no pad.

# ENVIRONMENT

STICKMAP_SOCKET, STICKMAP_CONFIG_DIR and XDG_CONFIG_HOME are as for
*stickmap*(1).

# SEE ALSO

*stickmap*(1), *stickmap*(5), and editor.md in /usr/share/doc/stickmap/docs.
