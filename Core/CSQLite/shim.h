#if __has_include(<sqlite3.h>)
#include <sqlite3.h>
#else
#error "SQLite's headers are missing. Run Scripts/setup, or install libsqlite3-dev (Fedora: sqlite-devel)."
#endif

// Swift cannot make the calls below itself, because they take a variable number of arguments.

static inline void csqlite_disable_memory_statistics(void) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

static inline void csqlite_enable_triggers(sqlite3 *connection, int is_enabled) {
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, is_enabled, (int *)0);
}

static inline int csqlite_disable_checkpoint_on_close(sqlite3 *connection) {
    return sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)0);
}
