# Commands and options come from `stickmap --help`, so that they cannot go out of date.

function __stickmap_takes_profile
    set -l words (commandline -opc)
    test "$words[2]" = check; or contains -- $words[-1] use run show edit replay plot --from --file
end

function __stickmap_options
    stickmap (commandline -opc)[2] --help 2>/dev/null | string match -ar -- '--[a-z][a-z-]*'
end

complete -c stickmap -n __fish_use_subcommand -f -a "(stickmap --help | string replace -rf '^  ([a-z]+)  +' '\$1\t')"
complete -c stickmap -n __stickmap_takes_profile -a '(stickmap profiles --names)' -d profile
complete -c stickmap -n 'not __fish_use_subcommand; and string match -q -- "-*" (commandline -ct)' -a '(__stickmap_options)'
