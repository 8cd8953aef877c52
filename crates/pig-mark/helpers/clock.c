/* Linked into a C or C++ program, to give it the clock that it would have with a person at the keys.
 * A person takes seconds over each answer, so a seed from the clock is sound. pig-mark writes those
 * seconds to a file. A pause for effect passes at once, but the clock counts it too. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

#ifdef __cplusplus
#define REPLACES extern "C" __attribute__((weak))
#else
#define REPLACES __attribute__((weak))
#endif

static double slept;

REPLACES time_t time(time_t *out) {
    const char *path = getenv("PIG_MARK_CLOCK");
    FILE *file = path ? fopen(path, "r") : NULL;
    long ahead = 0;
    struct timeval now;
    if (file) {
        fscanf(file, "%ld", &ahead);
        fclose(file);
    }
    gettimeofday(&now, NULL);
    now.tv_sec += ahead + (long) slept;
    if (out) *out = now.tv_sec;
    return now.tv_sec;
}

REPLACES unsigned sleep(unsigned seconds) {
    slept += seconds;
    return 0;
}

REPLACES int usleep(unsigned microseconds) {
    slept += microseconds / 1e6;
    return 0;
}

REPLACES int nanosleep(const struct timespec *length, struct timespec *left) {
    slept += length->tv_sec + length->tv_nsec / 1e9;
    return 0;
}
