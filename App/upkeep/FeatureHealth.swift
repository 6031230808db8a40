import CorePresentation

/// What `doctor` found out about one feature.
struct FeatureHealth: JSONConvertible {
    let module: Module
    var lastMigration: String?
    var problem: String?

    /// The feature's part of the doctor's two-column table.
    var rows: [[String]] {
        var rows = [[module.type.name, path], ["", condition]]
        let settings = (hasCredential ? ["a stored credential"] : []) + variables
        if !settings.isEmpty {
            rows.append(["", "has " + settings.joined(separator: ", ")])
        }
        return rows
    }

    var json: JSON {
        [
            "name": module.type.word,
            "path": path,
            "ok": problem == nil,
            "problem": problem,
            "migration": lastMigration,
            "has_credential": hasCredential,
            "variables": variables,
        ]
    }

    private var path: String { module.platform.database.path }

    /// The names of the feature's environment variables that are set.
    private var variables: [String] { module.platform.environment.keys.sorted() }

    private var hasCredential: Bool { FileSystem.exists(module.platform.secrets.path) }

    private var condition: String {
        if let problem {
            return problem
        }
        guard let lastMigration else { return "not used yet" }
        return "intact, at migration \(lastMigration)"
    }
}
