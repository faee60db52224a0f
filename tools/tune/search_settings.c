#include "tools/tune/search_settings.h"

// Compiles only for a float field.
#define SETTING(name, low, high, is_tuned) \
    { #name, _Generic(DEFAULT_SETTINGS.name, float : offsetof(Settings, name)), low, high, is_tuned }

const SettingSpec SETTING_SPECS[] = {
    SETTING(widening, 1.01F, 4, false),
    SETTING(explore, 0.001F, 1, true),
    SETTING(depth_gain, 0.1F, 1, true),
    SETTING(softness, 0.001F, 1, true),
    SETTING(rupee, 0, 1, true),
    SETTING(margin_limit, 0, 1000, false),
    SETTING(progress, 0, 1, false),
    SETTING(discount, 0.9F, 1, false),
    SETTING(prior, 0.0001F, 1, true),
    SETTING(wait, 0, 1, false),
    SETTING(interaction, 0.01F, 100, true),
    SETTING(noise, 0, 100, true),
    SETTING(own, 0, 0.5F, true),
    SETTING(unknown_order, 0, 0.2F, true),
    {0},
};

float get_setting(const Settings *settings, const SettingSpec *spec) {
    return *(const float *)((const char *)settings + spec->offset);
}

void set_setting(Settings *settings, const SettingSpec *spec, float value) {
    *(float *)((char *)settings + spec->offset) = value;
}
