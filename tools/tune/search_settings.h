// The fields of the search's Settings, by name, with their valid ranges.
#pragma once

#include "src/search/settings.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    size_t offset;
    float low, high;
    bool is_tuned; // by --search; false if its main effect is on time or game length, which these games do not score
} SettingSpec;

// Ends with an entry whose name is NULL.
extern const SettingSpec SETTING_SPECS[];

// Read and write the field of `settings` that `spec` describes.
float get_setting(const Settings *settings, const SettingSpec *spec);
void set_setting(Settings *settings, const SettingSpec *spec, float value);
