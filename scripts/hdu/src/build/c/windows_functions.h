/* Stand-ins for Windows' own library. Each also serves for its name with leading underscores. */

static __inline__ char *hdu_win_strrev(char *text) {
    size_t low = 0, high = __builtin_strlen(text);
    while (low + 1 < high) {
        char kept = text[low];
        text[low++] = text[--high];
        text[high] = kept;
    }
    return text;
}

static __inline__ char *hdu_recase(char *text, char from, char to) {
    char *at;
    for (at = text; *at; at++)
        if (*at >= from && *at < from + 26) *at = (char)(*at - from + to);
    return text;
}
#define hdu_win_strlwr(text) hdu_recase(text, 'A', 'a')
#define hdu_win_strupr(text) hdu_recase(text, 'a', 'A')

static __inline__ char *hdu_win_ui64toa(unsigned long long value, char *text, int base) {
    char *end = text;
    do *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[value % base];
    while (value /= base);
    *end = 0;
    return hdu_win_strrev(text);
}

/* Only base 10 has a sign; other bases show the two's complement. */
static __inline__ char *hdu_win_i64toa(long long value, char *text, int base) {
    if (value >= 0 || base != 10) return hdu_win_ui64toa(value, text, base);
    *text = '-';
    return hdu_win_ui64toa(0 - (unsigned long long)value, text + 1, base) - 1;
}

static __inline__ char *hdu_win_itoa(int value, char *text, int base) {
    return base == 10 ? hdu_win_i64toa(value, text, base) : hdu_win_ui64toa((unsigned)value, text, base);
}
#define hdu_win_ltoa hdu_win_itoa
#define hdu_win_lltoa hdu_win_i64toa
#define hdu_win_ulltoa hdu_win_ui64toa
#define hdu_win_ultoa(value, text, base) hdu_win_ui64toa((unsigned)(value), text, base)

static __inline__ char *hdu_win_strset(char *text, int byte) {
    return (char *)__builtin_memset(text, byte, __builtin_strlen(text));
}

#define hdu_win___max(a, b) ((a) > (b) ? (a) : (b))
#define hdu_win___min(a, b) ((a) < (b) ? (a) : (b))
#define hdu_win_strcmpi __builtin_strcasecmp
#define hdu_win_strnicmp __builtin_strncasecmp
#define hdu_win_strdup __builtin_strdup
#define hdu_win_snprintf snprintf
#define hdu_win_isnan __builtin_isnan
#define hdu_win_finite __builtin_isfinite
#define hdu_win_hypot __builtin_hypot
#define hdu_win_getchar_nolock getchar
#define hdu_win_putchar_nolock putchar
#define hdu_win_printf_s printf
#define hdu_win_fprintf_s fprintf

/* `scanf_s` takes a size after the address for each %s, %c and %[, which `scanf` does not. */
static __inline__ int hdu_scan(FILE *file, const char *text, const char *format, ...) {
    void *to[20] = {0};
    int count = 0;
    const char *at = format;
    __builtin_va_list rest;
    __builtin_va_start(rest, format);
    while ((at = __builtin_strchr(at, '%')) != NULL) {
        int is_stored = at[1] != '*' && at[1] != '%';
        at += 1 + __builtin_strspn(at + 1, "*0123456789hlLjzt");
        if (is_stored && count == 20) __builtin_abort();
        if (is_stored) to[count++] = __builtin_va_arg(rest, void *);
        if (is_stored && (*at == 's' || *at == 'c' || *at == '[')) (void)__builtin_va_arg(rest, unsigned);
        if (*at) at++;
    }
    __builtin_va_end(rest);
#define HDU_FIVE(from) to[from], to[from + 1], to[from + 2], to[from + 3], to[from + 4]
#define HDU_ALL HDU_FIVE(0), HDU_FIVE(5), HDU_FIVE(10), HDU_FIVE(15)
    return file ? fscanf(file, format, HDU_ALL) : sscanf(text, format, HDU_ALL);
}
#define hdu_win_scanf_s(...) hdu_scan(stdin, NULL, __VA_ARGS__)
#define hdu_win_sscanf_s(...) hdu_scan(NULL, __VA_ARGS__)
#define hdu_win_fscanf_s(file, ...) hdu_scan(file, NULL, __VA_ARGS__)

static __inline__ int hdu_win_strcpy_s(char *to, size_t size, const char *from) {
    if (__builtin_strlen(from) >= size) __builtin_abort();
    __builtin_strcpy(to, from);
    return 0;
}

static __inline__ int hdu_win_strcat_s(char *to, size_t size, const char *from) {
    size_t used = __builtin_strlen(to);
    return hdu_win_strcpy_s(to + used, size - used, from);
}

static __inline__ int hdu_win_itoa_s(int value, char *to, size_t size, int base) {
    char text[34];
    return hdu_win_strcpy_s(to, size, hdu_win_itoa(value, text, base));
}

#ifndef __cplusplus
#define hdu_win_sprintf_s snprintf
#else
/* In C++ an array's size may be left out. */
template <size_t N> int hdu_win_strcpy_s(char (&to)[N], const char *from) { return hdu_win_strcpy_s(to, N, from); }
template <size_t N> int hdu_win_strcat_s(char (&to)[N], const char *from) { return hdu_win_strcat_s(to, N, from); }
template <size_t N> int hdu_win_itoa_s(int value, char (&to)[N], int base) { return hdu_win_itoa_s(value, to, N, base); }
#if __cplusplus >= 201103L
template <class... Values> int hdu_win_sprintf_s(char *to, size_t size, const char *format, Values... values) {
    return snprintf(to, size, format, values...);
}
template <size_t N, class... Values> int hdu_win_sprintf_s(char (&to)[N], const char *format, Values... values) {
    return snprintf(to, N, format, values...);
}
#endif
#endif
