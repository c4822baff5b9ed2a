//! The C that translated code stands on. A program gets only the helpers that it names.

use std::collections::BTreeSet;

use wasmparser::{FuncType, ValType};

use crate::math;

/// The first pragma is for a judge that passes no `-O`; jump threading would bring
/// back branches that LLVM took out, and inlining every function that is called once
/// makes some too large to optimise well. The others are for 32-bit x86, whose default
/// floating point keeps extra precision, and where GCC 12 was seen to pass half a
/// `double` to a function that it had split in two.
const PRAGMAS: &str = r#"#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O2","no-thread-jumps","no-inline-functions-called-once")
#ifdef __i386__
#pragma GCC target("sse2,fpmath=sse")
#if __GNUC__>4
#pragma GCC optimize("no-partial-inlining")
#endif
#endif
#endif
"#;
const HEADERS: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";

/// `R` passes arguments in registers, as `-O2` would and the pragma does not, which
/// keeps frames small. These short names come after the headers, which may use them.
const PRELUDE: &str = r#"#ifdef __GNUC__
#define ANY __attribute__((may_alias,aligned(1)))
#define INLINE static __inline__ __attribute__((always_inline))
#define FATAL __attribute__((noreturn))
#else
#define ANY
#define INLINE static
#define FATAL
#endif
#if defined(__GNUC__) && defined(__i386__)
#define R __attribute__((regparm(3)))
#else
#define R
#endif
#define S static R
typedef unsigned U;typedef int I;typedef unsigned long long W;typedef long long J;
static FATAL void Y(I);
#define X() Y(1)
"#;

/// `AT` is the byte at an address and an offset. An address counts from the start of the array
/// `M`, so that of a block from `malloc` lies outside it, and is reached by way of an integer.
const OWN_MEMORY: &str = "static unsigned char M[{bytes}];\n#define AT(a,o) (M+o+(a))\n";
const WITH_HEAP: &str = "static double M[{bytes}/8];\n\
    #define AT(a,o) ((unsigned char*)((size_t)M+o+(size_t)(a)))\n";

/// A helper may use only those above it.
#[rustfmt::skip]
const HELPERS: &[(&str, &str)] = &[
    ("A1", "#define A1(a,o) (*AT(a,o))"),
    ("A2", "typedef unsigned short ANY T2;\n#define A2(a,o) (*(T2*)AT(a,o))"),
    ("A4", "typedef U ANY T4;\n#define A4(a,o) (*(T4*)AT(a,o))"),
    ("A8", "typedef W ANY T8;\n#define A8(a,o) (*(T8*)AT(a,o))"),
    ("AF", "typedef float ANY TF;\n#define AF(a,o) (*(TF*)AT(a,o))"),
    ("AD", "typedef double ANY TD;\n#define AD(a,o) (*(TD*)AT(a,o))"),
    ("DATA", "#define DATA(a,s) memcpy(AT(a,0),s,sizeof s-1)"),
    ("COPY", "#define COPY(a,b,n) memmove(AT(a,0),AT(b,0),n)"),
    ("FILL", "#define FILL(a,b,n) memset(AT(a,0),(b)&255,n)"),
    ("HEAP", "static W HEAP(void*p,W n){if(!p||n>~(size_t)0)Y(3);return(size_t)p-(size_t)M;}"),
    ("GROW", "static W GROW(W n){if(n>MAX_PAGES-PAGES)return~0ULL;PAGES+=(U)n;return PAGES-n;}"),
    ("POPCNT", "INLINE U POPCNT(W x){W k=~0ULL;x-=x>>1&k/3;x=(x&k/5)+(x>>2&k/5);return(U)(((x+(x>>4))&k/17)*(k/255)>>56);}"),
    ("CLZ64", "INLINE W CLZ64(W x){\n#ifdef __GNUC__\nreturn x?__builtin_clzll(x):64;\n#else\nU n=64;for(;x;x>>=1)n--;return n;\n#endif\n}"),
    ("CTZ64", "INLINE W CTZ64(W x){\n#ifdef __GNUC__\nif(sizeof(void*)>4)return x?__builtin_ctzll(x):64;\nreturn(U)x?__builtin_ctz((U)x):x?32+__builtin_ctz((U)(x>>32)):64;\n#else\nU n=0;while(n<64&&!(x>>n&1))n++;return n;\n#endif\n}"),
    ("CLZ32", "INLINE U CLZ32(U x){return(U)CLZ64(x)-32;}"),
    ("CTZ32", "INLINE U CTZ32(U x){return(U)CTZ64(x|1ULL<<32);}"),
    ("ROTL32", "INLINE U ROTL32(U x,U n){return x<<(n&31)|x>>((0-n)&31);}"),
    ("ROTL64", "INLINE W ROTL64(W x,W n){return x<<(n&63)|x>>((0-n)&63);}"),
    ("ROTR32", "INLINE U ROTR32(U x,U n){return ROTL32(x,0-n);}"),
    ("ROTR64", "INLINE W ROTR64(W x,W n){return ROTL64(x,0-n);}"),
    ("REM32", "INLINE U REM32(U a,U b){return b==~0u?0:(U)((I)a%(I)b);}"),
    ("REM64", "INLINE W REM64(W a,W b){return b==~0ULL?0:(W)((J)a%(J)b);}"),
    ("AS_F", "INLINE float AS_F(U x){union{U a;float b;}u;u.a=x;return u.b;}"),
    ("AS_D", "INLINE double AS_D(W x){union{W a;double b;}u;u.a=x;return u.b;}"),
    ("BITS32", "INLINE U BITS32(float x){union{float a;U b;}u;u.a=x;return u.b;}"),
    ("BITS64", "INLINE W BITS64(double x){union{double a;W b;}u;u.a=x;return u.b;}"),
    // Where the processor can, a compiler fuses a product into a sum, and rounds once and not twice.
    ("UNFUSED", "#if (defined(__i386__)||defined(__x86_64__))&&!defined(__FMA__)&&!defined(__FP_FAST_FMA)\n#define UNFUSED\n#else\n#define UNFUSED volatile\n#endif"),
    ("MUL32", "INLINE float MUL32(float a,float b){UNFUSED float x=a*b;return x;}"),
    ("MUL64", "INLINE double MUL64(double a,double b){UNFUSED double x=a*b;return x;}"),
    ("SAT_S32", "static U SAT_S32(double x){return x!=x?0:x<=-2147483648.?1u<<31:x>=2147483647.?~0u>>1:(U)(I)x;}"),
    ("SAT_U32", "static U SAT_U32(double x){return x>=4294967295.?~0u:x>0?(U)x:0;}"),
    ("SAT_S64", "static W SAT_S64(double x){return x!=x?0:x<=-9223372036854775808.?1ULL<<63:x>=9223372036854775808.?~0ULL>>1:(W)(J)x;}"),
    ("SAT_U64", "static W SAT_U64(double x){return x>=18446744073709551616.?~0ULL:x>0?(W)x:0;}"),
    ("LESSER", "static double LESSER(double a,double b){return a==b?AS_D(BITS64(a)|BITS64(b)):a<b?a:b<a?b:a+b;}"),
    ("GREATER", "static double GREATER(double a,double b){return a==b?AS_D(BITS64(a)&BITS64(b)):a>b?a:b>a?b:a+b;}"),
    ("TRUNC", "static double TRUNC(double x){return x<0?ceil(x):floor(x);}"),
    ("NEAREST", "static double NEAREST(double x){double f=floor(x),d=x-f;if(d>.5||(d==.5&&fmod(f,2.)!=0))f+=1;return AS_D(BITS64(f)|(BITS64(x)&1ULL<<63));}"),
];

/// The type of a function that a module may import from `hdu`, and its statements.
pub fn import(name: &str, address: ValType) -> Option<(FuncType, String)> {
    // A narrow address could not reach a block from `malloc`.
    let is_wide = address == ValType::I64;
    let (parameters, has_result, statements) = match name {
        "read" => (vec![address; 2], true, "return fread(AT(a,0),1,b,stdin);"),
        "write" => (vec![address; 2], false, "fwrite(AT(a,0),1,b,stdout);"),
        "exit" => (vec![ValType::I32], false, "exit((I)a);"),
        "out_of_memory" => (vec![], false, "Y(3);"),
        "allocate" if is_wide => (vec![address], true, "return HEAP(malloc(a),a);"),
        "allocate_zeroed" if is_wide => (vec![address], true, "return HEAP(calloc(a,1),a);"),
        "reallocate" if is_wide => (vec![address; 2], true, "return HEAP(realloc(AT(a,0),b),b);"),
        "release" if is_wide => (vec![address], false, "free(AT(a,0));"),
        _ => return None,
    };
    Some((
        FuncType::new(parameters, has_result.then_some(address)),
        statements.into(),
    ))
}

/// The routine that every abort ends in. `handlers` are statements, which find
/// the cause in `c`. If one of them aborts too, the first cause is reported.
pub fn abort(handlers: &str) -> String {
    let line = r#"n<3?"panic\n":n<4?"out of memory\n":"out of Rust stack\n""#;
    format!(
        "static void Y(I c){{static I n;if(!n){{n=c;{handlers}}}\nfflush(stdout);fputs({line},stderr);exit(n);}}\n"
    )
}

/// All that must come before `code`.
pub fn support(code: &str, pages: u64, max_pages: u64, uses_pragmas: bool) -> String {
    let mut named: BTreeSet<&str> = words(code).collect();
    let mut helpers = String::new();
    for (name, helper) in HELPERS.iter().rev() {
        if named.contains(name) {
            named.extend(words(helper));
            helpers = format!("{helper}\n{helpers}");
        }
    }
    let mut text = if uses_pragmas { PRAGMAS } else { "" }.to_owned() + HEADERS;
    if (named.iter()).any(|it| ["sqrt", "floor", "ceil"].contains(it) || math::is_in_c(it)) {
        text += "#include <math.h>\n";
    }
    text += PRELUDE;
    let memory = if named.contains("HEAP") {
        WITH_HEAP
    } else {
        OWN_MEMORY
    };
    text += &memory.replace("{bytes}", &(max_pages << 16).max(8).to_string());
    if named.contains("PAGES") {
        text += &format!("#define MAX_PAGES {max_pages}\nstatic U PAGES={pages};\n");
    }
    text + &helpers
}

pub fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it| !is_in_word(it))
}
