// The text of --help.
#pragma once

#include "tools/cli/options.h"

#include <stdio.h>

// `path` is the command's full name, such as "cauldron replay show".
void print_help(FILE *file, const CliCommand *command, const char *path);
