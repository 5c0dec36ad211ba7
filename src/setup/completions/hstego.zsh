#compdef hstego
# Completion for hstego. Commands and flags come from its help, so they are never out of date.

local program=${~words[1]} line letter name value about argument
local -a help specs match mbegin mend
local -A actions=(
  FORMAT '(rods pegs word json art svg png pdf)'
  NAME '(digits letters alnum ascii)'
  COVER '(cards exercise worksheet)'
  CODE '(en de es fr)'
  SIZE '(a4 letter)'
  ORDER '(ABC ACB BAC BCA CAB CBA)'
  QUESTION '(played left)'
  FILE _files KEYFILE _files KEY '{_hstego_names; _files}'
)

_hstego_names() {
  compadd -- ${${(f)"$($program friends 2>/dev/null)"}%% *}
}

if (( CURRENT == 2 )) || [[ $CURRENT == 3 && $words[2] == help ]]; then
  for line in ${(f)"$($program --help 2>/dev/null)"}; do
    [[ $line == (#b)'  '([a-z]##)'  '##' '#([^ ]*) ]] && specs+=("$match[1]:$match[2]")
  done
  [[ $PREFIX == -* ]] && specs=('--help:list the commands' '--version:print the version')
  _describe command specs
  return
fi

help=(${(f)"$($program help ${(Q)words[2]} 2>/dev/null)"})
for line in $help; do
  [[ $line == (#b)'  '(-?|)[,\ ]##(--[a-z-]##)(' '[A-Z]##|'[='[A-Z]##']'|)' '##([a-z]*) ]] || continue
  letter=$match[1] name=$match[2] value=${match[3]//[^A-Z]} about="[$match[4]]"
  argument=${value:+":${(L)value}:${actions[$value]:- }"}
  if [[ $match[3] == '['* ]]; then
    specs+=("$name=-$about:$argument")
  else
    specs+=("($letter)$name${value:+=}$about$argument")
    [[ -n $letter ]] && specs+=("($name)$letter${value:++}$about$argument")
  fi
done
[[ $words[2] == friends ]] && specs+=('1:action:(add remove)')
if [[ "$words[2,3]" == 'friends remove' ]]; then
  specs+=('2:name:{_hstego_names}')
elif [[ $help[1] == *FILE* ]]; then
  specs+=('*:file:_files')
fi

shift words
(( CURRENT-- ))
_arguments -S : $specs
