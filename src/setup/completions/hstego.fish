# Completion for hstego. Commands and flags come from its help, so they are never out of date.

complete -c hstego -f
complete -c hstego -n __fish_use_subcommand -l help -d 'list the commands'
complete -c hstego -n __fish_use_subcommand -l version -d 'print the version'

command -q hstego; or exit

function __hstego_is
    set -l words (commandline -opc)
    test "$words[2]" = $argv[1]
end

# Whether these are all the words between the program and the cursor.
function __hstego_after
    set -l words (commandline -opc)
    test "$words[2..-1]" = "$argv"
end

function __hstego_names
    command hstego friends 2>/dev/null | string replace -r ' .*' ''
end

complete -c hstego -n '__hstego_after friends' -a 'add remove'
complete -c hstego -n '__hstego_after friends remove' -a '(__hstego_names)'

for entry in (command hstego --help | string replace -rf -- '^  ([a-z]+)  +' '$1:')
    set -l name (string split -m1 -- : $entry)
    set -l when -c hstego -n "__hstego_is $name[1]"
    set -l help (command hstego help $name[1])

    complete -c hstego -n '__fish_use_subcommand; or __hstego_is help' -a $name[1] -d $name[2]
    if string match -q -- '*FILE*' $help[1]
        complete $when -n 'not __hstego_after friends; and not __hstego_after friends remove' -F
    end

    set -l pattern '^  (?:-(.),)? +--([a-z-]+)(?: ([A-Z]+)|\[=[A-Z]+\])? +'
    for row in (string replace -rf -- $pattern '$1:$2:$3:' $help)
        set -l part (string split -m3 -- : $row)
        set -l flag $when -l $part[2] -d $part[4]

        test -n $part[1]; and set -a flag -s $part[1]
        switch $part[3]
            case ''
                complete $flag
            case FORMAT
                complete $flag -xa 'rods pegs word json art svg png pdf'
            case NAME
                complete $flag -xa 'digits letters alnum ascii'
            case COVER
                complete $flag -xa 'cards exercise worksheet'
            case CODE
                complete $flag -xa 'en de es fr'
            case SIZE
                complete $flag -xa 'a4 letter'
            case ORDER
                complete $flag -xa 'ABC ACB BAC BCA CAB CBA'
            case QUESTION
                complete $flag -xa 'played left'
            case '*FILE'
                complete $flag -rF
            case KEY
                complete $flag -rFa '(__hstego_names)'
            case '*'
                complete $flag -x
        end
    end
end
