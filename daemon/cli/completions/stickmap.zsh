#compdef stickmap
# Commands and options come from `stickmap --help`, so that they cannot go out of date.

local -a choices
local dashes=${words[(i)--]}
if (( CURRENT == 2 )); then
  choices=(${(f)"$(stickmap --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\)  */\1:/p')"})
  _describe command choices
elif (( dashes < CURRENT )); then
  shift $dashes words
  (( CURRENT -= dashes ))
  _normal
elif [[ $PREFIX == -* ]]; then
  compadd -- ${(fu)"$(stickmap $words[2] --help 2>/dev/null | grep -o -- '--[a-z][a-z-]*')"}
else
  if [[ $words[2] == check || $words[CURRENT-1] == (use|run|show|edit|replay|plot|--from|--file) ]]; then
    compadd -- ${(f)"$(stickmap profiles --names)"} && [[ $PREFIX != */* ]] && return
  fi
  _files
fi
