# Shared by arena.bats and report.bats.
# shellcheck disable=SC2154 # helpers.bash sets LONG_TIMEOUTS

# A league 1 game takes only a few turns.
FAST_MATCH_FLAGS=(--league 1 "${LONG_TIMEOUTS[@]}")

run_arena() {
    cauldron arena "${FAST_MATCH_FLAGS[@]}" "$@"
}

count_lines() {
    echo $(($(wc -l <"$1")))
}

# Keeps the first paragraph of a report, which holds no times.
select_score_lines() {
    sed '/^$/,$d'
}

# Prints a results file without the members that differ between runs.
strip_times() {
    sed 's/"times_us":[^]]*]//g; s/"started_at_ms":[0-9]*,//' "$1"
}

# convert_to_version VERSION FILE...: prints the games as that earlier format version stored them.
convert_to_version() {
    local script='s/"version":3/"version":'$1'/; s/"games_per_deal":2,//; s/"started_at_ms":[0-9]*,//'
    [ "$1" -gt 1 ] || script=$script'; s/"copy":1,//; s/"shard".*"league"/"league"/'
    sed "$script" "${@:2}"
}
