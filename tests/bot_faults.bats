#!/usr/bin/env bats
# Bots that misbehave, and the cleanup of their processes.
load helpers
load bot_helpers

# run_against_wait_bot COMMAND [TIMEOUT_MS]: is not disqualifiede game under a memory limit, and records it in game.json.
run_against_wait_bot() {
    run bash -c 'ulimit -v 100000 2>/dev/null; cauldron referee -p1 "$0" -p2 "$1" -seed 1 --first-ms "$2,60000" --turn-ms "$2,60000" -l game.json' \
        "$1" "$WAIT_BOT" "${2:-60000}"
}

has_linux_extras() {
    [ -z "${CAULDRON_POSIX-}" ] && [ "$(uname)" = Linux ]
}

# A bot that leaves two processes behind, on Linux one of them in a session of its own, and then runs its arguments.
create_forking_bot() {
    cat >forker <<BOT
#!/bin/sh
sleep 600 &
echo \$! >>pids
$(has_linux_extras && echo setsid) sleep 600 &
echo \$! >>pids
echo \$\$ >>pids
exec "\$@"
BOT
    chmod +x forker
}

has_forked() {
    [ -f pids ] && [ "$(wc -l <pids)" -ge 3 ]
}

has_no_survivors() {
    # shellcheck disable=SC2046 # one PID per word
    assert_processes_exited $(cat pids)
}

# A bot that answers at once until turn 40, when it starts a child and pauses. Each then records its CPU affinity.
create_pausing_bot() {
    has_linux_extras || skip "needs Linux's core affinity"
    require_command taskset
    [ "$(nproc)" -gt 1 ] || skip "needs two cores"
    cat >pauser <<'BOT'
#!/bin/sh
yes WAIT | head -n 40
for _ in $(seq 600); do read -r _; done
(sleep 0.1 && grep Cpus_allowed_list /proc/self/status) >>cores
grep Cpus_allowed_list "/proc/$$/status" >>cores
exec yes WAIT
BOT
    chmod +x pauser
}

@test "a bot that never answers times out" {
    run_against_wait_bot "sleep 600" 100
    assert_result 0 $'-1\n0\n' "no answer in 100 ms"
}

@test "a bot that floods answers and never reads is not disqualified" {
    run_against_wait_bot "yes WAIT"
    assert_result 0 $'0\n0\n'
}

@test "an endless line is a timeout" {
    run_against_wait_bot "cat /dev/zero"
    assert_result 0 $'-1\n0\n' "over 10000 bytes"
}

@test "a line may have 10,000 bytes including its newline" {
    run_against_wait_bot "printf 'WAIT %09994d\n' 0; yes WAIT"
    assert_result 0 $'0\n0\n'
    run_against_wait_bot "printf 'WAIT %09995d\n' 0; yes WAIT"
    assert_result 0 $'-1\n0\n'
}

@test "an extra line is the next turn's answer, and CR alone ends a line" {
    run_against_wait_bot "printf 'WAIT\rWAIT\r\nCAST 79\n'; yes WAIT"
    assert_result 0 $'1\n0\n'
    cauldron replay show game.json --no-analysis | grep -A1 '^Turn 3$' | grep -q 'CAST 79'
}

@test "a flood on stderr is truncated and costs only its own time" {
    run_against_wait_bot "head -c 50000000 /dev/zero >&2; exec '$WAIT_BOT'"
    assert_result 0 $'0\n0\n'
    [ "$(wc -c <game.json)" -lt 3000000 ] # 100 turns of 4,096 escaped bytes
    run_against_wait_bot "yes >&2" 200
    assert_result 0 $'-1\n0\n' "no answer"
}

@test "binary output disqualifies, and is shown as text" {
    run_against_wait_bot "printf '\033[2J\377\000\n'"
    assert_result 0 $'-1\n0\n' "not a command"
    assert_output_lacks $'\033'
    cauldron replay verify game.json
}

@test "half a line is no answer" {
    run_against_wait_bot "printf WAIT; sleep 600" 1000
    assert_result 0 $'-1\n0\n' "no end of line"
    run_against_wait_bot "printf WAIT"
    assert_result 0 $'-1\n0\n' "exited with status 0"
}

@test "closing stdout loses at once; closing the other pipes does not" {
    run_against_wait_bot "exec >&-; sleep 600"
    assert_result 0 $'-1\n0\n' "closed its output"
    run_against_wait_bot "exec <&- 2>&-; yes WAIT"
    assert_result 0 $'0\n0\n'
}

@test "a crash is distinguished from a timeout" {
    run_against_wait_bot "read -r _; kill -SEGV \$\$"
    assert_result 0 $'-1\n0\n' "killed by signal 11"
}

@test "no child of a bot outlives the game" {
    create_forking_bot
    run_against_wait_bot "./forker '$WAIT_BOT'"
    assert_result 0 $'0\n0\n'
    wait_until has_no_survivors
    run cauldron arena greedy "./forker '$WAIT_BOT' 2>errors" --games 2 "${LONG_TIMEOUTS[@]}"
    assert_result 0
    wait_until has_no_survivors
}

@test "no process is left when the referee or the arena is killed" {
    create_forking_bot
    set -m # or a job in the background would ignore SIGINT
    for signal in INT TERM KILL; do
        # If the tests themselves run in the background, nothing below them can be interrupted.
        if [ $signal = INT ] && sh -c 'trap "exit 1" INT; kill -INT $$; exit 0'; then continue; fi
        # The last of these is stopped in the preflight check.
        for command in "referee -p2 greedy -p1" "arena greedy"; do
            rm -f pids
            # shellcheck disable=SC2086 # several words
            cauldron $command "./forker sleep 600" "${LONG_TIMEOUTS[@]}" 3>&- &
            wait_until has_forked
            kill -$signal $!
            ! wait $! || false
            wait_until has_no_survivors
        done
    done
}

@test "no process is left when the arena is killed in mid-game" {
    create_forking_bot
    cauldron arena greedy "[ -e tried ] && exec ./forker sleep 600; touch tried; echo WAIT" --jobs 1 "${LONG_TIMEOUTS[@]}" 3>&- &
    wait_until has_forked
    kill -KILL $!
    wait_until has_no_survivors
}

@test "a bot keeps the cores that it was given" {
    create_pausing_bot
    all=$(grep Cpus_allowed_list /proc/self/status)
    run_against_wait_bot ./pauser
    [ "$(uniq cores)" = "$all" ]
    core=${all##*[!0-9]}
    for command in "taskset -c $core ./pauser" "taskset -c $core ./pauser; true"; do
        rm cores
        run_against_wait_bot "$command"
        [ "$(uniq cores | cut -f 2)" = "$core" ]
    done
}

@test "\$\$ is the bot's own shell" {
    # shellcheck disable=SC2016 # for the bots' shells to expand
    run cauldron referee -p1 'scripted x$$' -p2 'scripted x$$' "${LONG_TIMEOUTS[@]}"
    [[ ${lines[3]##* } == \'x[0-9]* ]] || false
    [ "${lines[3]##* }" != "${lines[4]##* }" ]
}

@test "an error has its status when the caller ignores SIGCHLD" {
    run bash -c "trap '' CHLD; exec cauldron referee -p1 greedy -p2 no-such-bot"
    assert_result 2 "was not found"
    run bash -c "trap '' CHLD; exec cauldron referee -p1 greedy -p2 'exit 3' ${LONG_TIMEOUTS[*]}"
    assert_result 0 "exited with status 3"
}

@test "each turn records 4,096 bytes of stderr, and leaves the rest for later turns" {
    run_against_wait_bot "printf '%0300000d' 0 >&2; echo end >&2; exec '$WAIT_BOT'"
    [ "$(tr '"' '\n' <game.json | awk '/^000/ { print length }' | uniq -c | xargs)" = "73 4096 1 997" ]
}

@test "suspending the referee and its bots disqualifies no bot" {
    # The bot stops the referee and itself in its first turn. Once continued, it still needs time to respond.
    # shellcheck disable=SC2016 # for the bot's shell to expand
    create_script mine 'echo $PPID $$ >new && mv new pids' 'kill -STOP $PPID $$' 'sleep 0.05' 'exec yes WAIT'
    cauldron referee -p1 ./mine -p2 "$WAIT_BOT" --first-ms 1500,60000 --turn-ms 60000 >scores 3>&- &
    wait_until test -e pids
    read -r referee bot <pids
    sleep 1.7
    kill -CONT "$referee" "$bot"
    wait $!
    [ "$(head -n 2 scores | xargs)" = "0 0" ]
}

@test "the arena continues after a crash, and reports its cause" {
    run cauldron arena "echo WAIT; echo 'out of newts' >&2; exit 3" greedy --games 6 --results games "${LONG_TIMEOUTS[@]}"
    assert_result 0 "wins 0, draws 0, losses 6" "exited with status 3" "stderr: out of newts"
    grep -Eq '^  1 +0 +6 +0 ' <<<"$output"
    [ "$(grep -c '"fault":"crash".*out of newts' games)" -eq 6 ]
}

@test "a command that cannot run is reported before any game" {
    touch plain
    for command in no-such-bot "./missing --fast" "cd / && no-such-bot" ./plain; do
        run cauldron arena greedy "$command" --results games
        assert_result 2 "cannot run '$command'"
        [ ! -e games ]
    done
}

@test "a shell line's missing program is named, wherever its stderr goes" {
    run cauldron referee -p1 greedy -p2 "no-such-bot --fast 2>errors" "${LONG_TIMEOUTS[@]}"
    assert_result 2 "no-such-bot was not found"
}
