import CoreDomain
import CoreFiles
import CorePresentation
import Foundation

/// Copies each database. Credentials stay behind, so that a backup can be kept anywhere.
struct Backup {
    let container: AppContainer

    func write(to typed: String) async throws -> Report {
        guard !typed.trimmed.isEmpty else {
            throw Fault("No folder was named.", remedy: "Give the name of a new one.")
        }
        let folder = typed.expandingTilde
        let copies = container.modules.filter(\.hasData).map {
            (module: $0, path: "\(folder)/\($0.type.word).sqlite")
        }
        guard !copies.isEmpty else {
            throw Fault(
                "\(container.folder) holds no data to back up.",
                remedy: "Check SATCHEL_HOME if you expected some."
            )
        }
        if let taken = copies.first(where: { access($0.path, F_OK) == 0 }) {
            throw Fault(
                "\(taken.path) already exists.",
                remedy: "Choose a new folder, such as one named after today."
            )
        }
        do {
            for copy in copies { try await copy.module.platform.database.backUp(to: copy.path) }
        } catch {
            // Half a backup would pass for a whole one.
            for copy in copies { unlink(copy.path) }
            throw error
        }
        let paths = copies.map(\.path)
        return Report(
            "Copied \(paths.count.counting("database")) to \(typed). To use the copy, set SATCHEL_HOME to that folder.",
            json: ["folder": folder, "files": paths]
        )
    }
}

struct BackupForm: Form {
    enum Field { case folder }

    let backup: Backup
    let title = "Backup"
    let introduction = "Copies all data, but no credentials, to a folder that holds no backup yet."

    var fields: [FormField<Field>] {
        [FormField(.folder, "Folder", .path, text: "~/satchel-\(backup.container.time.today)")]
    }

    func submit(_ values: FormValues<Field>) async throws -> Report {
        try await backup.write(to: values[.folder])
    }
    func field(for error: any Error) -> Field? { .folder }
    func notice(for report: Report) -> String { report.text }
}
