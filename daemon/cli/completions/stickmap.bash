# shellcheck shell=bash
# Commands and options come from `stickmap --help`, so that they cannot go out of date.

_stickmap() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]} words word
  if ((COMP_CWORD == 1)); then
    words=$(stickmap --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
  elif [[ " ${COMP_WORDS[*]:0:COMP_CWORD} " == *" -- "* ]]; then
    [[ $previous == -- ]] && words=$(compgen -c -- "$current")
  elif [[ $current == -* ]]; then
    words=$(stickmap "$command" --help 2>/dev/null | grep -o -- '--[a-z][a-z-]*' | sort -u)
  elif [[ $command == check || $previous =~ ^(use|run|show|edit|replay|plot|--from|--file)$ ]]; then
    words=$(stickmap profiles --names)
  fi
  COMPREPLY=()
  while IFS= read -r word; do
    [[ -n $word && $word == "$current"* ]] && COMPREPLY+=("$(printf %q "$word")")
  done <<<"${words-}"
}

complete -o default -F _stickmap stickmap
