import CoreDatabase
import CoreDomain
import CoreFiles
import CorePresentation

/// Copies each database and the settings. Credentials stay behind, so that a backup can be kept
/// anywhere.
struct Backup {
    /// A database, and the path that its copy gets.
    private struct Copy {
        let database: Database
        let path: String
    }

    let container: AppContainer

    func write(to typedFolder: String) async throws -> Report {
        guard !typedFolder.trimmed.isEmpty else {
            throw Fault("No folder was named.", remedy: "Give the name of a new one.")
        }
        let folder = typedFolder.expandingTilde
        let copies = try plannedCopies(in: folder)

        // SQLite copies damaged pages without a word, and the copy would pass for a sound backup.
        for copy in copies {
            _ = try await copy.database.check()
        }
        try await makeAllOrNone(of: copies, in: folder)

        let message =
            "Copied \(copies.count.counting("database")) to \(typedFolder). "
            + "To use the copy, set \(AppName.variable("HOME")) to that folder."
        return Report(message, json: ["folder": folder, "files": copies.map(\.path)])
    }

    private func plannedCopies(in folder: String) throws(Fault) -> [Copy] {
        let copies = container.modules.filter(\.hasData).map { module in
            Copy(database: module.platform.database, path: "\(folder)/\(module.type.word).sqlite")
        }

        guard !copies.isEmpty else {
            throw Fault(
                "\(container.folder) holds no data to back up.",
                remedy: "Check \(AppName.variable("HOME")) if you expected some."
            )
        }
        if let existing = copies.first(where: { FileSystem.exists($0.path) }) {
            throw Fault(
                "\(existing.path) already exists.",
                remedy: "Choose a new folder, such as one named after today."
            )
        }
        return copies
    }

    private func makeAllOrNone(of copies: [Copy], in folder: String) async throws {
        do {
            for copy in copies {
                try await copy.database.backUp(to: copy.path)
            }
            try copySettings(to: folder)
        } catch {
            // Half a backup would pass for a whole one.
            for copy in copies {
                FileSystem.removeIfPresent(copy.path)
            }
            throw error
        }
    }

    private func copySettings(to folder: String) throws(Fault) {
        let copy = SettingsFile(folder: folder)
        for entry in try AppSettings(container: container).list() {
            if let text = entry.storedText {
                try copy.set(entry.declaration, to: text)
            }
        }
    }
}
