/* Reports a bad index of an array as a sanitizer would, for a GCC that has the checks but not
   their library, as MinGW has not. */
#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
void __ubsan_handle_out_of_bounds(void *data, void *value) {
    struct place { const char *file; unsigned line, column; } *at = (struct place *)data;
    (void)value;
    fprintf(stderr, "%s:%u: runtime error: index out of bounds\n", at->file, at->line);
    __builtin_exit(1);
}
