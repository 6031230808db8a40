import CoreDomain

extension Connection {
    /// The migrations that the file still lacks. Throws for a file that must not be touched.
    func pendingMigrations(among migrations: [Migration]) throws -> [Migration] {
        let applied = try appliedMigrationNames()
        guard applied.isSubset(of: migrations.map(\.name)) else {
            throw Fault.writtenByNewerVersion(path)
        }
        return migrations.filter { !applied.contains($0.name) }
    }

    /// Runs the migrations that the file lacks, all in one transaction.
    func migrate(_ migrations: [Migration]) throws {
        try transaction(.write) { _ in
            // Another process may have been first, so look again under the write lock.
            let pending = try pendingMigrations(among: migrations)
            let isUpgrade = pending.count < migrations.count
            if isUpgrade, let next = pending.first {
                try saveCopy(before: next)
            }

            try execute("CREATE TABLE IF NOT EXISTS migrations (name TEXT NOT NULL)")
            for migration in pending {
                try run(script: migration.script)
                try execute("INSERT INTO migrations VALUES (\(migration.name))")
            }
        }
    }

    private func appliedMigrationNames() throws -> Set<String> {
        let tables: [String] = try values("SELECT name FROM sqlite_master WHERE type = 'table'")
        if tables.contains("migrations") {
            return Set(try values("SELECT name FROM migrations"))
        }

        // Release 1.0.0 created its files in place. Killed at that moment, it left one sound page
        // without tables. Such a file has never held data, so it is safe to carry on with it.
        let pageCount: Int = try value("PRAGMA page_count") ?? 0
        guard tables.isEmpty, pageCount <= 1 else {
            throw refuseAsDamaged("it is not a \(AppName.title) database")
        }
        return []
    }

    private func saveCopy(before migration: Migration) throws {
        // A damaged file must not be upgraded, nor replace a sound copy.
        try checkPages()

        // SQLite cannot copy from a connection that is writing, so a second one reads.
        let reader = try Connection(path: path)
        try reader.copy(to: DatabaseFile(path: path).pathOfCopy(before: migration.name))
    }
}
