// usage: properties [FILTER]
// Runs the properties whose "FILE: NAME" contains FILTER, and reports each in the Test Anything Protocol.
#include "tests/properties/check.h"

#include "src/eval/distance.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_PROPERTIES = 512, SEED = 2020 };

static struct {
    char title[128];
    Property *run;
} properties[MAX_PROPERTIES];
static int property_count;
static char context[1024];

void register_property(const char *name, const char *file, Property *run) {
    if (property_count == MAX_PROPERTIES) fail("over the limit of %d properties", MAX_PROPERTIES);
    snprintf(properties[property_count].title, sizeof properties->title, "%s: %s", strrchr(file, '/') + 1, name);
    properties[property_count++].run = run;
}

void set_property_context(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
}

void fail_property(const char *file, int line, const char *expression, const char *format, ...) {
    printf("# %s:%d: expected %s\n#   got ", file, line, expression);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    printf("\n%s%s%s", *context ? "#   with " : "", context, *context ? "\n" : "");
    fflush(stdout);
    _exit(EXIT_FAILURE);
}

void check_near(const char *file, int line, const char *expression, double actual, double expected, double tolerance) {
    if (!(fabs(actual - expected) <= tolerance))
        fail_property(file, line, expression, "%.10g, not within %g of %.10g", actual, tolerance, expected);
}

void check_string(const char *file, int line, const char *expression, const char *actual, const char *expected) {
    if (!actual || strcmp(actual, expected) != 0)
        fail_property(file, line, expression, "\"%s\", not \"%s\"", actual ? actual : "(null)", expected);
}

// Returns whether the property passed. The child process keeps a crash from hiding later properties.
static bool run_in_child(Property *run) {
    fflush(stdout);
    pid_t child = fork();
    if (!child) {
        run(&(Random){SEED});
        exit(EXIT_SUCCESS);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) fail("cannot run a property in a child process");
    if (WIFSIGNALED(status)) printf("# killed by signal %d\n", WTERMSIG(status));
    return !status;
}

int main(int argc, char **argv) {
    cards_init();
    distance_init();
    const char *filter = argc > 1 ? argv[1] : "";
    int run_count = 0, failure_count = 0;
    for (int i = 0; i < property_count; i++) {
        if (!strstr(properties[i].title, filter)) continue;
        bool passed = run_in_child(properties[i].run);
        failure_count += !passed;
        printf("%s %d %s\n", passed ? "ok" : "not ok", ++run_count, properties[i].title);
    }
    if (!run_count) fail("no property matches '%s'", filter);
    printf("1..%d\n", run_count);
    return failure_count ? EXIT_FAILURE : EXIT_SUCCESS;
}
