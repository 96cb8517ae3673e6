stickmap(5)

# NAME

stickmap - profiles and settings of the stickmap service

# PROFILES

A profile is a TOML file in ~/.config/stickmap/profiles or
/etc/stickmap/profiles. Each line reads _control_ = _what it does_:

```
match = ["th06.exe"]
left_stick = { to = "arrows", deadzone = 0.3 }
south = "z"
west = { tap = "r", hold = "e" }
"select+north" = "f5"
```

The buttons go by position: south, east, west, north, left_bumper, left_trigger,
left_stick_click (and right\_), dpad_up, dpad_down, dpad_left, dpad_right, select,
start, guide and paddle1 to paddle4. The two-axis controls are left_stick,
right_stick, dpad, gyro, touchpad, left_trackpad and right_trackpad.
The sections are [layer.NAME], [player.N], [motor.NAME] and [shake].
With _extends_, a profile inherits the lines of others.

*stickmap schema --markdown* prints every setting and key name, and
*stickmap check* reports every error.

# /etc/stickmap/stickmap.toml

*default_profile*
	The profile to use while no other is asked for.

*pause_chord*
	The buttons that pause remapping when held for 3 s (default
	"select+start"), or "none".

*reserve_pads*
	How many virtual pads to keep from boot.

*[[pad]]*
	Picks a pad by _port_, _serial_ or _id_, and gives it a _player_ or
	_ignore = true_.

# SEE ALSO

*stickmap*(1), *stickmapd*(8), and the manual in /usr/share/doc/stickmap.
