# shellcheck shell=bash disable=SC2034 # the scripts that source this use `picked`
# Seeded choices for the benches. Bash's own generator changes between versions.

seed_dice() {
    state=$(($1 * 7919 % 2147483646 + 1))
    roll 0 0 && roll 0 0
}

# Sets n to a number from $1 to $2.
roll() {
    state=$((state * 48271 % 2147483647))
    n=$(($1 + state / 128 % ($2 - $1 + 1)))
}
chance() { roll 1 100 && ((n <= $1)); }
pick() { roll 1 $# && picked=${!n}; }
