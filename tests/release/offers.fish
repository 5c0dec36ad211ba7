# For each line of $argv[2]/lines, prints what the completion in $argv[1] offers at its end.
set fish_complete_path $argv[1]

while read -l line
    echo -- (complete -C "$line" | string replace -r '\t.*' '')
end <$argv[2]/lines
