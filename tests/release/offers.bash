# For each line of $2/lines, prints what the completion in $1 offers at its end.
source "$1/hstego.bash"

compopt() {
    mapfile -t COMPREPLY < <(compgen -f -- "${COMP_WORDS[-1]}")
}

while IFS= read -r line; do
    read -ra COMP_WORDS <<<"$line"
    [[ $line == *' ' ]] && COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _hstego hstego "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    echo "${COMPREPLY[*]}"
done <"$2/lines"
