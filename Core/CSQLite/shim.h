#if __has_include(<sqlite3.h>)
#include <sqlite3.h>
#else
#error "SQLite's headers are missing. Run Scripts/setup, or install libsqlite3-dev (Fedora: sqlite-devel)."
#endif

// Swift cannot call sqlite3_db_config itself, because it takes a variable number of arguments.
static inline int csqlite_disable_checkpoint_on_close(sqlite3 *connection) {
    return sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)0);
}
