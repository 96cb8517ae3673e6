stickmapd(8)

# NAME

stickmapd - the stickmap service

# SYNOPSIS

*stickmapd* [*--socket* _PATH_] [*--config-dir* _DIR_] [*--state-dir* _DIR_] [*--profile* _NAME_|_FILE_]

# DESCRIPTION

While a profile is active, grabs and hides the pads, and sends what the profile
says through uinput. Otherwise it leaves them alone. It runs in the foreground,
normally as stickmap.service.

Access to its socket is as good as access to the keyboard. It is given to root,
the user who started the service, the group stickmap, and the active user of the
seat.

# OPTIONS

*--socket* _PATH_
	Default /run/stickmap/control.sock.

*--config-dir* _DIR_
	Holds stickmap.toml, profiles/ and gamecontrollerdb.txt. Default
	/etc/stickmap.

*--state-dir* _DIR_
	Holds calibrations and each gyro's bias. Default /var/lib/stickmap.

*--profile* _NAME_|_FILE_
	Takes the place of default_profile.

*--supervised*
	For stickmap.service. Keep the state and the virtual pads in systemd's
	descriptor store, leave the real pads hidden at exit, and start
	stickmap-watchdog, which ends the service if it hangs.

*--give-back*
	Only unhide the pads, and undo the other changes, that an ended service left.

# SIGNALS

SIGHUP reads the config folder again. SIGTERM and SIGINT release every key, stop
the motors and exit. They give the pads back too, unless it is supervised.

# SEE ALSO

*stickmap*(1), *stickmap*(5)
