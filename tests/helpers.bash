# Shared by every test file. Timeouts are long, so that a busy machine cannot fail a test.
# shellcheck disable=SC2034,SC2154 # the test files use these; bats sets status and output

ROOT=$(cd "$BATS_TEST_DIRNAME/.." && pwd)
BUILD=${BUILD:-$ROOT/build}
REPLAYS=$ROOT/replays
DATA=$ROOT/tests/data
SHARED=$ROOT/../shared
PATH=$BUILD:$BUILD/benchmarks:$ROOT/tests/bots:$PATH
WAIT_BOT=$BUILD/benchmarks/wait
LONG_TIMEOUTS=(--first-ms 60000 --turn-ms 60000)

setup() {
    TEST_DIRECTORY=$(mktemp -d)
    export TMPDIR=$TEST_DIRECTORY
    cd "$TEST_DIRECTORY" || return
}

teardown() {
    [ ! -S "$TEST_DIRECTORY/tmux" ] || tmux -S "$TEST_DIRECTORY/tmux" kill-server 2>/dev/null || true
    cd / && rm -rf "$TEST_DIRECTORY"
}

# assert_result STATUS [TEXT...]: the last `run` exited with STATUS, and printed each TEXT.
assert_result() {
    local text
    [ "$status" -eq "$1" ] || { printf 'got status %s, expected %s:\n%s\n' "$status" "$1" "$output" && return 1; }
    for text in "${@:2}"; do
        [[ $output == *"$text"* ]] || { printf 'no "%s" in:\n%s\n' "$text" "$output" && return 1; }
    done
}

# assert_output_lacks TEXT...: the last `run` printed none of the texts.
assert_output_lacks() {
    local text
    for text in "$@"; do
        [[ $output != *"$text"* ]] || { printf 'unexpected "%s" in:\n%s\n' "$text" "$output" && return 1; }
    done
}

# assert_fails COMMAND...: the command exits with status 1, as grep and cmp do for "no". Any other status means that it
# succeeded or is broken. Do not feed it <(COMMAND), whose failure goes unnoticed.
assert_fails() {
    local exit_status=0
    "$@" || exit_status=$?
    [ $exit_status -eq 1 ] || { echo "expected status 1, got $exit_status: $*" && return 1; }
}

# assert_processes_exited PID...: none of the processes is running. A zombie counts as exited.
assert_processes_exited() {
    local states
    # Listing this shell too makes ps succeed unless it is missing or broken.
    states=$(IFS=, && ps -o pid= -o stat= -p "$$,${*:?no process IDs}") || return
    awk -v shell=$$ '$1 != shell && $2 !~ /^Z/ { exit 1 }' <<<"$states"
}

require_command() {
    command -v "$1" >/dev/null || skip "needs $1"
}

# Modifies a script by rename, because a file that is open for writing cannot be run.
append_comment_atomically() {
    cp -p "$1" edited && echo '# rebuilt' >>edited && mv edited "$1"
}

# Waits up to 20 seconds for a command to succeed.
wait_until() {
    for _ in $(seq 400); do
        "$@" && return
        sleep 0.05
    done
    echo "timed out waiting for: $*" && return 1
}

# The last `run` of arena reports, for the first bot, no timeout, crash, illegal move or wasted turn.
assert_no_faults() {
    assert_result 0
    grep -Eq '^  1 +0 +0 +0 +0 ' <<<"$output" || { echo "$output" && return 1; }
}

get_win_count() {
    sed -n 's/^  wins \([0-9]*\),.*/\1/p' <<<"$output"
}

get_turn_input() {
    cauldron replay input "$REPLAYS/$1.json" --player 0 "${@:2}"
}

# Prints a file with a byte order mark and CRLF line ends.
convert_to_windows_text() {
    printf '\357\273\277'
    sed $'s/$/\r/' "$1"
}

# Runs a command in a private tmux session, for capture_screen, screen_contains and send_keys.
open_terminal() {
    require_command tmux
    LANG=C.UTF-8 tmux -u -S "$TEST_DIRECTORY/tmux" -f /dev/null new-session -d -x 100 -y 40 "$1" 3>&-
}

capture_screen() {
    tmux -u -S "$TEST_DIRECTORY/tmux" capture-pane -p "$@"
}

screen_contains() {
    capture_screen -J | grep -q -- "$1"
}

send_keys() {
    tmux -S "$TEST_DIRECTORY/tmux" send-keys "$@"
}
