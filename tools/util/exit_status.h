// The exit status of an error. Status 1 is reserved for negative results such as "the replay does not verify".
#pragma once

enum { EXIT_ERROR = 2 };
