// Graceful shutdown on SIGINT and SIGTERM.
#pragma once

// After this call, those signals only set the status that interrupt_get_exit_status returns.
void interrupt_install_handlers(void);

// Returns 128 plus the number of the signal received, or 0 if there has been none. Thread-safe.
int interrupt_get_exit_status(void);
