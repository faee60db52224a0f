#!/usr/bin/env bats
load helpers

get_answers() {
    cauldron duel "$@" | grep -v '^ ' | xargs
}

@test "the known duels have their known answers" {
    [ "$(printf 'Hit Points: 71\nDamage: 10\n' | get_answers)" = "normal: 1824 mana hard: 1937 mana" ]
    [ "$(get_answers --boss-hp 55 --boss-damage 8)" = "normal: 953 mana" ]
    [ "$(get_answers --boss-hp 55 --boss-damage 8 --hard)" = "hard: 1289 mana" ]
    [ "$(printf 'Hit Points: 200\nDamage: 15' | get_answers)" = "normal: no win is possible hard: no win is possible" ]
    [ "$(get_answers --boss-hp 14 --boss-damage 8 --hp 10 --mana 250)" = "normal: 641 mana" ]
}

@test "it shows each round and the counts" {
    run cauldron duel --boss-hp 13 --boss-damage 8 --hp 10 --mana 250
    assert_result 0 "226 mana" "games won " " lost " " pruned "
    [ "$(xargs <<<"${lines[2]} ${lines[3]}")" = "1 Poison 2 7 77 2 Missile 2 0 24" ]
}

@test "poison cannot win for a wizard who is already dead" {
    [ "$(get_answers --boss-hp 6 --boss-damage 1 --hp 4 --mana 173 --hard)" = "hard: 106 mana" ]
    [ "$(get_answers --boss-hp 6 --boss-damage 1 --hp 3 --mana 173 --hard)" = "hard: 126 mana" ]
    [ "$(get_answers --boss-hp 6 --boss-damage 3 --hp 5 --mana 173 --hard)" = "hard: 126 mana" ]
    [ "$(get_answers --boss-hp 7 --boss-damage 1 --hp 3 --mana 173 --hard)" = "hard: no win is possible" ]
}

@test "the puzzle input may have CRLF, a BOM, blank lines and any case" {
    printf '\n  damage : 10 \n\n\tHit Points:71\n' >puzzle
    convert_to_windows_text puzzle >"my input.txt"
    [ "$(get_answers "my input.txt")" = "normal: 1824 mana hard: 1937 mana" ]
}

@test "errors name the invalid flag or input line" {
    run cauldron duel --boss-hp 1001 --boss-damage 8
    assert_result 2 "--boss-hp takes an integer from 1 to 1000"
    run cauldron duel --boss-hp 50
    assert_result 2 "--boss-damage"
    run cauldron duel <<<$'Hit Points: 7.5\nDamage: 1'
    assert_result 2 "not '7.5'"
    run cauldron duel <<<'Hit Points: 71'
    assert_result 2 "no 'Damage: N' line"
    run cauldron duel < <(yes '')
    assert_result 2 "limit of 1 MB"
}
