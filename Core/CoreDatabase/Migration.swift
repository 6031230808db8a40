import CoreDomain
import Foundation

/// One named step of a schema. Once released it is never edited: a change is a new migration at the end of the list.
public struct Migration: Sendable {
    let name: String
    let script: String

    /// `script` may hold several statements.
    public init(_ name: String, _ script: String) {
        self.name = name
        self.script = script
    }
}

extension Connection {
    /// The migrations that the file still lacks. Throws for a file that this version must not touch.
    func pending(_ migrations: [Migration]) throws -> [Migration] {
        let tables: [String] = try values("SELECT name FROM sqlite_master WHERE type = 'table'")
        if tables.isEmpty { return migrations }
        guard tables.contains("migrations") else {
            throw Fault.damaged(path, "it is not a Satchel database")
        }
        let applied: [String] = try values("SELECT name FROM migrations")
        guard Set(applied).isSubset(of: migrations.map(\.name)) else {
            throw Fault(
                "\(path) was written by a newer version of Satchel and was left as it is.",
                remedy: "Upgrade Satchel to open it."
            )
        }
        return migrations.filter { !applied.contains($0.name) }
    }

    /// Looks again under the write lock, because another process may have been first.
    func migrate(_ migrations: [Migration]) throws {
        try transaction(writing: true) { _ in
            let pending = try pending(migrations)
            if let next = pending.first, pending.count < migrations.count {
                try Connection(path: path).copy(to: "\(path).before-\(next.name)")
            }
            try execute("CREATE TABLE IF NOT EXISTS migrations (name TEXT NOT NULL)")
            for migration in pending {
                try run(script: migration.script)
                try execute("INSERT INTO migrations VALUES (\(migration.name))")
            }
        }
    }
}
