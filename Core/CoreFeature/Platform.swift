import CoreDatabase
import CoreDomain
import CoreFiles
import CoreNetwork

/// The outside world, as App hands it to one feature's container.
///
///     struct NotesContainer {
///         let platform: Platform
///
///         var addNote: AddNoteUseCase {
///             AddNoteUseCase(notes: SQLiteNotes(database: platform.database), time: platform.time)
///         }
///     }
public struct Platform: Sendable {
    /// The clock.
    public let time: any TimeSource
    /// The feature's own database.
    public let database: Database
    /// The way to the network.
    public let http: any HTTPTransport
    /// The feature's own secret.
    public let secrets: SecretsFile
    /// Those of the feature's `variables` that are set and not empty.
    public let environment: [String: String]
    /// What the user has configured.
    public let settings: any Settings
    /// The way to start other programs.
    public let processes: any Processes

    /// Touches no file, because the data folder is made on first use.
    package init(
        for feature: any Feature.Type,
        folder: String,
        time: any TimeSource,
        http: any HTTPTransport,
        environment: [String: String],
        processes: any Processes
    ) {
        self.processes = processes
        settings = SettingsFile(folder: folder)
        self.time = time
        self.http = http

        let stem = "\(folder)/\(feature.word)"
        database = Database(path: "\(stem).sqlite", migrations: feature.migrations)
        secrets = SecretsFile(path: "\(stem).secret")

        let declared = feature.variables
        self.environment = environment.filter { name, value in
            declared[name] != nil && !value.isEmpty
        }
    }
}
