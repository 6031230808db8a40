#if __has_include(<sqlite3.h>)
#include <sqlite3.h>
#else
#error "SQLite's headers are missing. Run Scripts/setup, or install libsqlite3-dev (Fedora: sqlite-devel)."
#endif
