#include "tools/sparring/sparring.h"

int main(void) {
    static Reader reader;
    cards_init();
    for (double arrival_ms; protocol_read_turn(&reader, false, &arrival_ms);) {
        char move[MOVE_TEXT];
        protocol_format_move(move, &reader.view, 0, choose_sparring_move(&reader.view));
        puts(move);
        fflush(stdout);
    }
    return 0;
}
