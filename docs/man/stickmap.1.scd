stickmap(1)

# NAME

stickmap - make any gamepad feel right in old games

# SYNOPSIS

*stickmap* _COMMAND_ [_OPTION_...] [_ARGUMENT_...]

# DESCRIPTION

Controls *stickmapd*(8), which turns pads into keys, a mouse or a virtual pad.
Each command has a *--help* with its options and an example.

_PROFILE_ is a file if it has a slash or ends in .toml. Otherwise it is a name,
looked up in ~/.config/stickmap/profiles, /etc/stickmap/profiles, then the
shipped profiles.

# COMMANDS

*status*
	Show the pads, their batteries, the active profile and who holds it.

*use* _PROFILE_, *off*
	Activate a profile until told otherwise; stop remapping.

*run* _PROFILE_ *--* _COMMAND_...
	Hold a profile while a command and what it launches live. With no
	terminal, start the command even if the profile cannot be held.

*watch*
	Pick each game's profile by its _match_, offer a shipped one where you have
	none, and reload profiles on save. It runs in every user's session.

*swap* [_PLAYER_ _PLAYER_]
	Exchange two players' pads; by default, the first two.

*get* [_PATH_], *set* [*--save* | *--file* _FILE_] _PATH_ _VALUE_
	Read or tune the active profile. *--save* also writes its file. *--file* only
	writes that file, and needs no service. Both keep every other line.

*edit* [*--text*] [_PROFILE_]
	Open it in *stickmap-editor*(1), or else in $VISUAL or $EDITOR. A shipped
	profile is first extended in your folder.

*monitor*
	Watch the sticks, buttons and outputs live.

*rumble*, *shake* _AMOUNT_
	Run a pad's motors; send one spike to the profile's shake.

*record* _FILE_, *replay* _PROFILE_ _RECORDING_...
	Save raw input; show what a profile sends for it.

*calibrate*
	Measure a pad's rest and reach, and teach an unknown pad's layout.

*new* _NAME_ [*--from* _PROFILE_]
	Write a profile to your folder: a copy, or guided by the pad.

*profiles*, *check* _PROFILE_...
	List the profiles; report every error and likely mistake in some.

*show* _PROFILE_
	List what each control does.

*plot* _PROFILE_ [_RECORDING_] *-o* _FILE_
	Draw a sheet of the pad as SVG, or a recording over the profile's zones.

*import* [_FILE_]
	Convert a Steam, JoyShockMapper, AntiMicroX or QJoyPad layout, and list what
	is lost. With no file, list the layouts in your Steam folder.

*doctor*
	Name what is wrong with the set-up, and the fix.

*schema*
	Print the JSON Schema of profiles.

*help* [_COMMAND_]
	Explain a command.

# OPTIONS

*--json*
	Print JSON. Every query takes it.

*--player* _N_
	Act on one player, from 1 to 16.

*--force*
	Replace an existing file.

*--socket* _PATH_, *--config-dir* _DIR_, *--state-dir* _DIR_
	For a service that was given these. The variables STICKMAP_SOCKET,
	STICKMAP_CONFIG_DIR and STICKMAP_STATE_DIR do the same.

NO_COLOR switches color off.

# EXIT STATUS

0 for success, 1 for a failure, 2 for wrong usage. *run* passes on its command's.

# SEE ALSO

*stickmap*(5), *stickmap-editor*(1), *stickmap-overlay*(1), *stickmapd*(8),
and the manual in /usr/share/doc/stickmap.
