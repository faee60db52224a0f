// Each prints to stdout one file that covers every command. `bots` lists the bundled bots, separated by spaces.
#pragma once

void print_man_page(const char *bots);
void print_bash_completion(const char *bots);
void print_zsh_completion(const char *bots);
