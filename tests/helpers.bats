#!/usr/bin/env bats
# The assertions must fail when the command that they run is broken.
load helpers

@test "assert_fails accepts only status 1" {
    assert_fails false
    for command in true no-such-command "grep pattern missing-file"; do
        # shellcheck disable=SC2086 # a list of words
        run assert_fails $command
        assert_result 1 "expected status 1"
    done
}

@test "assert_processes_exited fails for a running process, and without ps" {
    sleep 60 3>&- &
    pid=$!
    assert_fails assert_processes_exited $pid
    kill $pid
    wait_until assert_processes_exited $pid
    # shellcheck disable=SC2317 # assert_processes_exited calls it
    ps() { return 127; }
    ! assert_processes_exited $pid || false
}
