#if __has_include(<zlib.h>)
#include <zlib.h>
#else
#error "zlib's headers are missing. Run Scripts/setup, or install zlib1g-dev (Fedora: zlib-devel)."
#endif
