#include "tools/match/deal_job.h"

#include "tools/match/play_game.h"

#include <string.h>

void set_fault_details(FaultDetails *details, const char *cause, const char *stderr_text) {
    size_t length = strlen(stderr_text);
    if (length > MAX_STORED_STDERR_BYTES) stderr_text += length - MAX_STORED_STDERR_BYTES;
    snprintf(details->cause, sizeof details->cause, "%s", cause);
    snprintf(details->stderr_tail, sizeof details->stderr_tail, "%s", stderr_text);
}

static void summarize_recording(GameOutcome *game, const Recording *recording) {
    game->started_at_ms = recording->recorded_at_ms;
    game->turn_count = recording->turn_count;
    for (int seat = 0; seat < 2; seat++) {
        const FaultInfo *info = &recording->fault_info[seat];
        game->seats[seat] = (SeatOutcome){recording->scores[seat], info->wasted_turn_count, info->fault};
        for (int turn = 0; turn < recording->turn_count; turn++)
            game->microseconds[turn][seat] = recording->responses[turn][seat].microseconds;
        if (info->fault)
            set_fault_details(&game->fault_details[seat], buffer_get_string(&info->error_message),
                              buffer_get_string(&info->stderr_tail));
    }
}

void play_deal(DealOutcome *outcome, const DealJob *job) {
    static Recording recording;
    outcome->seed = job->seed;
    for (int game = 0; game < 2; game++) {
        if (!job->enabled[game]) continue;
        play_game(&recording, (const BotConfig *[]){job->bots[game], job->bots[!game]}, job->seed, job->league, NULL);
        summarize_recording(&outcome->games[game], &recording);
        if (!job->keeps_replays) continue;
        recording_format(&outcome->replays[game], &recording);
        outcome->replay_hashes[game] = recording_hash_game(&recording);
    }
}

GameScore get_game_score(const GameOutcome *game) {
    return (GameScore){(int16_t)game->turn_count, {(int16_t)game->seats[0].score, (int16_t)game->seats[1].score}};
}

DealScore combine_game_scores(const GameScore games[2]) {
    DealScore score = {0};
    for (int game = 0; game < 2; game++) {
        const int16_t *scores = games[game].scores;
        if (!games[game].turn_count) continue;
        score.margins[score.game_count] = scores[game] - scores[!game];
        score.forfeited[score.game_count++] = scores[0] == DISQUALIFIED_SCORE || scores[1] == DISQUALIFIED_SCORE;
    }
    bool is_symmetric = score.game_count == 2 ? !memcmp(&games[0], &games[1], sizeof *games) : !score.margins[0];
    score.mirrored = is_symmetric && !score.forfeited[0];
    return score;
}

DealScore get_deal_score(const DealOutcome *outcome) {
    return combine_game_scores((GameScore[]){get_game_score(&outcome->games[0]), get_game_score(&outcome->games[1])});
}
