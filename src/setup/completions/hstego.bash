# shellcheck shell=bash
# Completion for hstego. Commands and flags come from its help, so they are never out of date.

_hstego_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2")
}

_hstego_names() {
    "$1" friends 2>/dev/null | cut -d ' ' -f 1
}

_hstego() {
    local program=${1/#\~\//$HOME/} word=$2 before=$3 help value

    COMPREPLY=()
    if ((COMP_CWORD == 1)) || [[ $COMP_CWORD == 2 && $before == help ]]; then
        help=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\)  .*/\1/p')
        [[ $word == -* ]] && help='--help --version'
        _hstego_offer "$help" "$word"
        return
    fi

    # Bash splits --flag=value into three words.
    [[ $word == = ]] && word=
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}
    help=$("$program" help "${COMP_WORDS[1]}" 2>/dev/null)
    value=$(flag=$before awk '
        /^ +-/ { n = $1 ~ /,$/ ? 2 : 1 }
        /^ +-/ && ($n == ENVIRON["flag"] || $1 == ENVIRON["flag"] ",") && $(n + 1) ~ /^[A-Z]+$/ {
            print $(n + 1)
        }' <<<"$help")

    case $value in
    FORMAT) _hstego_offer 'rods pegs word json art svg png pdf' "$word" ;;
    NAME) _hstego_offer 'digits letters alnum ascii' "$word" ;;
    COVER) _hstego_offer 'cards exercise worksheet' "$word" ;;
    CODE) _hstego_offer 'en de es fr' "$word" ;;
    SIZE) _hstego_offer 'a4 letter' "$word" ;;
    ORDER) _hstego_offer 'ABC ACB BAC BCA CAB CBA' "$word" ;;
    QUESTION) _hstego_offer 'played left' "$word" ;;
    *FILE) compopt -o default 2>/dev/null ;;
    KEY)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -W "$(_hstego_names "$program")" -- "$word")
        ;;
    '')
        if [[ $word == -* ]]; then
            help=$(sed -n 's/^  \(-.,\)\{0,1\} *\(--[a-z-]*\).*/\2/p' <<<"$help")
            _hstego_offer "$help" "$word"
        elif [[ ${COMP_WORDS[1]} == friends && $COMP_CWORD == 2 ]]; then
            _hstego_offer 'add remove' "$word"
        elif [[ ${COMP_WORDS[1]} == friends && ${COMP_WORDS[2]} == remove ]]; then
            _hstego_offer "$(_hstego_names "$program")" "$word"
        elif [[ ${help%%$'\n'*} == *FILE* ]]; then
            compopt -o default 2>/dev/null
        fi
        ;;
    esac
    return 0
}

complete -F _hstego hstego
