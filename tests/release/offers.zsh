# For each line of $2/lines, prints what the completion in $2/functions offers at its end.
# Zsh completes only in its line editor, so this types into a shell on a pseudo-terminal.
zmodload zsh/zpty
export WORK=$2 TERM=dumb

cat >$2/editor.zsh <<'END'
fpath=($WORK/functions $fpath)
autoload -U compinit && compinit -u -D

compadd() {
  local -a found
  [[ -n ${@[(r)-[OAD]]} ]] || builtin compadd -O found "$@"
  offers+=($found)
  builtin compadd "$@"
}

list-offers() {
  local line
  for line in "${(@f)$(<$WORK/lines)}"; do
    offers=() BUFFER=$line CURSOR=$#line
    zle list-choices
    print -r -- $offers >>$WORK/offers
  done
  exit
}
zle -N zle-line-init list-offers
END

zpty editor zsh -fi
zpty -w editor 'source $WORK/editor.zsh'
zpty -r editor >/dev/null
cat $2/offers
