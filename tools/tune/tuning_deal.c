#include "tools/tune/tuning_deal.h"

#include "tools/game/game.h"
#include "tools/util/random.h"

static const TuningPlayer MATCHUPS[MAX_MATCHUPS][2] = {{PLAYER_FIRST_POINT, PLAYER_SECOND_POINT},
                                                       {PLAYER_FIRST_POINT, PLAYER_OPPONENT},
                                                       {PLAYER_SECOND_POINT, PLAYER_OPPONENT}};

static int count_skipped_matchups(const TuningDeal *deal) {
    return deal->has_opponent && deal->stage == STAGE_TUNING;
}

int tuning_deal_count_matchups(const TuningDeal *deal) {
    return deal->has_opponent ? MAX_MATCHUPS - count_skipped_matchups(deal) : 1;
}

int tuning_deal_count_games(const TuningDeal *deal) {
    return tuning_deal_count_matchups(deal) * deal->games_per_matchup;
}

TuningPlayer tuning_deal_get_player(const TuningDeal *deal, int matchup, int side) {
    return MATCHUPS[count_skipped_matchups(deal) + matchup][side];
}

int64_t tuning_deal_get_seed(const TuningDeal *deal, int64_t run_seed) {
    Random random = random_create_stream(run_seed, (int64_t)deal->number * STAGE_COUNT + deal->stage);
    return (int64_t)random_next(&random);
}

DealScore tuning_deal_get_score(const TuningDeal *deal, int matchup) {
    DealScore score = {.game_count = deal->games_per_matchup};
    for (int game = 0; game < score.game_count; game++) {
        const int *scores = deal->scores[matchup][game];
        score.margins[game] = scores[0] - scores[1];
        score.forfeited[game] = scores[0] == DISQUALIFIED_SCORE || scores[1] == DISQUALIFIED_SCORE;
    }
    return score;
}

int tuning_deal_count_faults(const TuningDeal *deal, TuningPlayer player) {
    int count = 0;
    for (int matchup = 0; matchup < tuning_deal_count_matchups(deal); matchup++)
        for (int game = 0; game < deal->games_per_matchup; game++)
            for (int side = 0; side < 2; side++)
                count += tuning_deal_get_player(deal, matchup, side) == player &&
                         deal->scores[matchup][game][side] == DISQUALIFIED_SCORE;
    return count;
}

Trial tuning_deal_to_trial(const TuningDeal *deal) {
    Trial trial = {.points = {deal->points[0], deal->points[1]},
                   .faulted = {tuning_deal_count_faults(deal, PLAYER_FIRST_POINT),
                               tuning_deal_count_faults(deal, PLAYER_SECOND_POINT)},
                   .has_opponent = deal->has_opponent};
    for (int matchup = 0; matchup < tuning_deal_count_matchups(deal); matchup++) {
        DealScore score = tuning_deal_get_score(deal, matchup);
        trial.rewards[matchup] = optimiser_compute_reward(score.margins[0]);
        trial.forfeited |= score.forfeited[0];
    }
    return trial;
}
