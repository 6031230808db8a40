import CoreDomain
import CorePresentation

/// The screen that asks where a backup should go.
struct BackupForm: Form {
    enum Field {
        case folder
    }

    let backup: Backup
    let title = "Backup"
    let introduction = "Copies all data, but no credentials, to a folder that holds no backup yet."

    var fields: [FormField<Field>] {
        let suggestedFolder = "~/\(AppName.command)-\(backup.container.time.today)"
        return [FormField(.folder, "Folder", .path, text: suggestedFolder)]
    }

    func submit(_ values: FormValues<Field>) async throws -> Report {
        try await backup.write(to: values[.folder])
    }

    func field(for error: any Error) -> Field? {
        .folder
    }

    func notice(for report: Report) -> String {
        report.text
    }
}
