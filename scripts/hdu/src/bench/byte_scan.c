/* The least that any solution does: look at every byte. */
#include <stdio.h>

static unsigned char buffer[1 << 16];

int main(void) {
    unsigned long total = 0;
    size_t length, at;
    while ((length = fread(buffer, 1, sizeof buffer, stdin)) > 0)
        for (at = 0; at < length; at++) total += buffer[at];
    printf("%lu\n", total);
    return 0;
}
