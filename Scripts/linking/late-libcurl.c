// Stands in for libcurl in the executable that Scripts/install makes.
//
// Loading libcurl and the thirty libraries that it needs takes longer than a short command does.
// So the executable is linked to this file instead. Each function here loads the real library when
// it is first called, and passes the call on.

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

// Each argument and result of libcurl is a pointer or an integer, and no function takes more than
// six. Linux passes those in the same registers whatever their types, so one shape fits them all.
typedef void *Word;
typedef Word (*Function)(Word, ...);

// URLSessionTransport makes no request where libcurl is missing, so this fails only for code that
// uses URLSession without it.
static Function find(const char *name) {
    void *library = dlopen("libcurl.so.4", RTLD_NOW);
    void *address = library ? dlsym(library, name) : NULL;
    if (!address) {
        fprintf(stderr, "libcurl cannot be used: %s\n", dlerror());
        exit(EXIT_FAILURE);
    }
    return (Function)address;
}

#define FORWARD(name)                                           \
    Word name(Word a, Word b, Word c, Word d, Word e, Word f) { \
        static _Atomic(Function) real;                          \
        if (!real) {                                            \
            real = find(#name);                                 \
        }                                                       \
        return real(a, b, c, d, e, f);                          \
    }

// The script writes a line such as FORWARD(curl_easy_init) for each function that Foundation calls.
#include "libcurl-functions.h"
