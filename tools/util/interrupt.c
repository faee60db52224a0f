#include "tools/util/interrupt.h"

#include <signal.h>
#include <stdatomic.h>

static atomic_int received_signal;

static void record_signal(int signal_number) {
    received_signal = signal_number;
}

void interrupt_install_handlers(void) {
    signal(SIGINT, record_signal);
    signal(SIGTERM, record_signal);
}

int interrupt_get_exit_status(void) {
    return received_signal ? 128 + received_signal : 0;
}
