#!/usr/bin/env bats
# The argument parser, and the help, man page and completions that derive from the command descriptors.
# shellcheck disable=SC2016 # other shells expand these
load helpers

# Prints the path of each command below $1, such as " replay show".
list_commands() {
    local name
    # shellcheck disable=SC2086 # a list of words
    for name in $(cauldron $1 --help | sed -n '/^commands/,/^$/s/^  \([a-z][^ ]*\) .*/\1/p'); do
        echo "$1 $name"
        list_commands "$1 $name"
    done
}

list_flags() {
    # shellcheck disable=SC2086 # a list of words
    cauldron $1 --help | sed -n '/^options/,/^$/s/^  \(-., \)\{0,1\}\(-[^ ]*\) .*/\2/p'
}

# Prints bash's completions of the last argument.
get_bash_completions() {
    bash -c '. "$0"; COMP_WORDS=(cauldron "$@") COMP_CWORD=$#
        _cauldron_complete cauldron "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"; echo "${COMPREPLY[*]}"' \
        "$BUILD/manual/bash" "$@"
}

# assert_completes KEYS EXPECTED: in the terminal, Tab after KEYS gives EXPECTED. "%" marks the cursor.
assert_completes() {
    send_keys C-u C-l "cauldron $1" Tab %
    wait_until screen_contains "$2" || { capture_screen && return 1; }
}

assert_completes_every_kind() {
    mkdir formats arena show
    touch "my game.json" foreign.json
    wait_until screen_contains ready:
    assert_completes "--v" "cauldron --version %"
    assert_completes "are" "cauldron arena %"
    assert_completes "help rat" "help rate %"
    assert_completes "replay sho" "cauldron replay show %"
    assert_completes "replay show my" 'show my\\ game.json %'
    assert_completes "replay analyse x --jso" "x --json %"
    assert_completes "arena ./new podiu" "new podium %"
    assert_completes "arena --replays fo" "replays formats/%"
    assert_completes "arena --results=fore" "results=foreign.json"
}

@test "a misspelled command or flag gets the nearest name" {
    run cauldron arean
    assert_result 2 "unknown command 'arean'; did you mean 'arena'?"
    run cauldron replay verfy
    assert_result 2 "did you mean 'verify'?"
    run cauldron analyse game.json
    assert_result 2 "did you mean 'replay analyze'?"
    run cauldron version
    assert_result 2 "did you mean '--version'?"
    run cauldron arena a b --game=3
    assert_result 2 "unknown option '--game=3'; did you mean '--games'?"
}

@test "an unknown name with no near match points to help, as the program was invoked" {
    ln -s "$BUILD" "my build"
    run "my build/cauldron" duel --xyzzy
    assert_result 2 "unknown option '--xyzzy'; see 'my build/cauldron' duel --help"
    run cauldron $'\033[2J'
    assert_result 2 "; see cauldron --help"
    assert_output_lacks $'\033'
}

@test "help COMMAND, COMMAND --help and COMMAND -h print the same text" {
    cauldron replay show --help >expected
    grep -q '^usage: cauldron replay show' expected
    cauldron help replay show | diff expected -
    cauldron replay help show | diff expected -
    cauldron replay show file -h | diff expected -
    run cauldron help nonsense
    assert_result 2 "unknown command 'nonsense'"
}

@test "no command is an error that prints help on stderr" {
    run sh -c 'cauldron >/dev/null'
    assert_result 2 "usage: cauldron COMMAND"
}

@test "analyse is an alias of analyze" {
    run cauldron replay analyse --help
    assert_result 0 "usage: cauldron replay analyze"
}

@test "-j takes its value in each form" {
    for form in "-j 0" -j0 -j=0 --jobs=0 "-jobs 0"; do
        # shellcheck disable=SC2086 # one or two words
        run cauldron arena a b $form
        assert_result 2 "--jobs takes an integer from 1 to 256, not '0'"
    done
}

@test "usage errors name the flag or the limit" {
    run cauldron duel --hp
    assert_result 2 "--hp needs N after it"
    run cauldron duel --hard=yes
    assert_result 2 "--hard takes no value"
    run cauldron duel one two
    assert_result 2 "unexpected 'two': over the limit of 1 argument;"
    run cauldron replay verify
    assert_result 2 "too few arguments; usage: cauldron replay verify"
    run cauldron duel -- --hard
    assert_result 2 "--hard: No such file"
}

@test "help lists the engine's own flags after a player's" {
    cauldron tune --help | sed "/^options for Cauldron's own bot:/q" >player_flags
    grep -q '^  --against ' player_flags
    assert_fails grep '^  --weights ' player_flags
    list_flags tune | grep -qx -- --weights
}

@test "--version matches the man page and the changelog's first section" {
    run cauldron --version
    assert_result 0
    grep -Eq '^cauldron [0-9]+\.[0-9]+\.[0-9]+$' <<<"$output"
    grep -qF "\"${output#* }\"" "$BUILD/manual/man"
    [ "$(grep -m 1 '^## ' "$ROOT/docs/changelog.md")" = "## ${output#* }" ]
}

@test "the man page and both completions have every command and flag" {
    list_commands "" >commands
    grep -qx ' replay show' commands
    grep -qx ' train' commands
    list_flags arena | grep -qx -- --jobs
    sed 's/\\-/-/g' "$BUILD/manual/man" >page
    while read -r command; do
        read -ra words <<<"$command"
        man_section=$(sed -n "/^\.SS cauldron $command\$/,/^\.SS/p" page)
        zsh_function=$(sed -n "/^_cauldron_${command// /_}()/,/^}/p" "$BUILD/manual/zsh")
        bash_flags=" $(get_bash_completions "${words[@]}" -) "
        [[ $man_section && $zsh_function ]] || false
        for flag in $(list_flags "$command"); do
            [[ $man_section == *"fB$flag"* && $zsh_function == *"'$flag"* && $bash_flags == *" $flag "* ]] || false
        done
    done <commands
}

@test "every flag in an example exists" {
    list_commands "" >commands
    while read -r command; do
        # shellcheck disable=SC2086 # a list of words
        cauldron $command --help | sed -n "/^examples:/,\$s/^  cauldron $command / /p" | sed 's/"[^"]*"//g;s/|.*//' |
            tr ' ' '\n' | sed -n 's/^--*\([a-z]\)/\1/p' >used
        { list_flags "$command" && echo j; } | sed 's/^-*//' >known
        assert_fails grep -vxFf known used
        cat used >>all_used
    done <commands
    grep -qx boss-hp all_used
}

@test "the man page is well formed, and has examples" {
    require_command mandoc
    mandoc -T lint -W error "$BUILD/manual/man"
    mandoc -T ascii "$BUILD/manual/man" | sed $'s/.\b//g' >page
    grep -q "CodinGame's Fall Challenge" page
    sed -n '/^EXAMPLES/,$p' page | grep -q "cauldron duel --boss-hp"
}

@test "bash completes commands, flags, bots and paths" {
    echo "PS1=ready:; . '$BUILD/manual/bash'" >rc
    open_terminal "HISTFILE=/dev/null bash --rcfile rc"
    assert_completes_every_kind
}

@test "zsh completes commands, flags, bots and paths" {
    require_command zsh
    mkdir .functions
    cp "$BUILD/manual/zsh" .functions/_cauldron
    echo "fpath=(\$ZDOTDIR/.functions \$fpath); autoload compinit; compinit -uD; bindkey -e; PS1=ready:" >.zshrc
    open_terminal "ZDOTDIR='$TEST_DIRECTORY' zsh -d"
    assert_completes_every_kind
}
