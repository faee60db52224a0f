// The search's settings. A win is worth 1 and a loss -1. `cauldron tune` measures a change to them.
#pragma once

typedef struct {
    float rupee, margin_limit, progress, discount, prior, wait, softness, explore, depth_gain, widening;
    float interaction, noise, own, unknown_order;
} Settings;

static const Settings DEFAULT_SETTINGS = {
    .rupee = 0.009F, // the value of one rupee of final margin
    .margin_limit = 19, // the expected margin past which a game counts as decided
    .progress = 0.003F, // in a decided game, the value of each quarter turn nearer to the leader's last brew
    .discount = 0.998F, // what a value is multiplied by for each turn of delay
    .prior = 0.014F, // the value of one unit of a move's logit, until it is searched
    .wait = 0.1F, // a further penalty on WAIT until then, so that the bot does not stall
    .softness = 0.011F, // the softmax temperature of each node's matrix game
    .explore = 0.04F, // the softmax temperature at which the beam shares out its width
    .depth_gain = 0.68F, // what a line's weight is multiplied by at each turn
    .widening = 1.25F, // how much wider each pass is than the last
    .interaction = 1.4F, // the variance of what a pair of moves adds to its two moves, whose variance is 1
    .noise = 0.1F, // the variance of the error in a child's value
    .own = 0.12F, // the share of a node's own evaluation in its value
    .unknown_order = 0.12F, // a further share for each undrawn order, which nobody can brew in the search
};
