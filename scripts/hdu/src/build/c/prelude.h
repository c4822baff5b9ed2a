/* Comes before every C or C++ solution. */

#if defined(HDU_LONG_32)
typedef int hdu_long;
#elif defined(HDU_LONG_64)
typedef long long hdu_long;
#endif

/* Replaces a wait for a key. The mark stays in the program only if the call is compiled. */
static __inline__ int hdu_skip(const char *mark) {
    const char *volatile kept = mark;
    return !kept;
}
#ifdef __cplusplus
namespace std { using ::hdu_skip; }
#endif

/* What a judge on Windows has, and other systems lack. */
#ifdef HDU_WINDOWS
#include <stdio.h>

/* Old headers brought these in unasked. They are a last resort, since they take more names. */
#ifdef HDU_MORE_HEADERS
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#ifdef __cplusplus
#include <algorithm>
#include <string>
#endif
#endif

typedef long long hdu_int64;
typedef unsigned long long hdu_uint64;
#ifndef __int64
#define __int64 long long
#endif
#ifndef _int64
#define _int64 long long
#endif

#ifndef _WIN32
#define __int32 int
#define __int16 short
#define __int8 char
#define __cdecl
#define __forceinline __inline__
#define _abs64 __builtin_llabs
#define _atoi64 atoll
#define stricmp __builtin_strcasecmp
#define _stricmp __builtin_strcasecmp
#endif

static __inline__ char *hdu_gets(char *line) {
    char *end = line;
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n') *end++ = (char)byte;
    if (byte == EOF && end == line) return NULL;
    if (end != line && end[-1] == '\r') end--;
    *end = 0;
    return line;
}

#ifdef __cplusplus
#include <cstdio>
namespace std { using ::hdu_gets; using ::hdu_int64; using ::hdu_uint64; }
#endif
#define gets hdu_gets
#define gets_s(line, ...) hdu_gets(line)
#endif
