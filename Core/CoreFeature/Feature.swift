import CoreDatabase
import CorePresentation

/// What App knows of a feature. A feature's target has one public type, which conforms to this.
///
///     public struct NotesFeature: Feature {
///         public static let name = "Notes"
///         public static let purpose = "Keep short notes."
///         public static var migrations: [Migration] { NotesMigrations.all }
///
///         private let container: NotesContainer
///
///         public init(platform: Platform) {
///             container = NotesContainer(platform: platform)
///         }
///
///         public var commands: [Command] { container.noteCommands.all }
///
///         public func firstScreen(navigator: Navigator) -> Screen {
///             NotesFlow(container: container, navigator: navigator).listScreen()
///         }
///
///         public func summary() async throws -> Summary {
///             Summary(try await container.countNotes.execute().get().counting("note"))
///         }
///     }
public protocol Feature: Sendable {
    /// As the menu shows it. On the command line, `Reading List` is typed as `reading-list`.
    static var name: String { get }

    /// One short sentence for the menu and for help.
    static var purpose: String { get }

    /// The schema of the feature's own database, oldest step first.
    static var migrations: [Migration] { get }

    /// The environment variables that it reads, each with what it is for. Help and `doctor` list
    /// them.
    static var variables: [String: String] { get }

    /// This runs at every start, so it must open nothing until that is needed.
    init(platform: Platform)

    /// What can follow the feature's name on the command line.
    var commands: [Command] { get }

    /// The screen that the menu opens.
    @MainActor func firstScreen(navigator: Navigator) -> Screen

    /// A few words for the menu. It is asked again whenever the menu shows or the data changes.
    func summary() async throws -> Summary

    /// News that rings the bell and shows on whatever screen is open.
    func alerts() -> AsyncStream<Notice>
}

extension Feature {
    /// None.
    public static var variables: [String: String] {
        [:]
    }

    /// None.
    public func alerts() -> AsyncStream<Notice> {
        AsyncStream { $0.finish() }
    }

    /// The word on the command line, which also names the feature's files.
    package static var word: String {
        name.lowercased().split(separator: " ").joined(separator: "-")
    }
}
