import CoreDatabase
import CoreDomain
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

    /// What the user can configure. The `config` commands and the settings screen list these.
    static var settings: [SettingDeclaration] { get }

    /// This runs at every start, so it must open nothing until that is needed.
    init(platform: Platform)

    /// What can follow the feature's name on the command line.
    var commands: [Command] { get }

    /// The screen that the menu opens.
    @MainActor func firstScreen(navigator: Navigator) -> Screen

    /// A few words for the menu. It is asked again whenever the menu shows or the data changes.
    func summary() async throws -> Summary

    /// What the home screen shows in a large window. It is asked whenever `summary` is.
    func card() async throws -> Card

    /// The feature's other screens and its forms, for the palette.
    var destinations: [Destination] { get }

    /// The user's own things that fit the text, best first, for the palette. It is called for each
    /// keystroke, so it must be quick and must not use the network.
    func search(_ text: String, limit: Int) async throws -> [Destination]

    /// The history that undo and redo go through, on every screen and as commands.
    var undoHistory: (any Undoing)? { get }

    /// News that rings the bell and shows on whatever screen is open.
    func alerts() -> AsyncStream<Notice>
}

extension Feature {
    /// None.
    public static var variables: [String: String] {
        [:]
    }

    /// None.
    public static var settings: [SettingDeclaration] {
        []
    }

    /// None.
    public func alerts() -> AsyncStream<Notice> {
        AsyncStream { $0.finish() }
    }

    /// An empty card, which leaves the summary and the purpose.
    public func card() async throws -> Card {
        Card()
    }

    /// None, so the palette offers only the first screen.
    public var destinations: [Destination] {
        []
    }

    /// Nothing.
    public func search(_ text: String, limit: Int) async throws -> [Destination] {
        []
    }

    /// None, so there is no undo.
    public var undoHistory: (any Undoing)? {
        nil
    }

    /// The feature's own commands, and those that Core adds for it.
    package var allCommands: [Command] {
        guard let undoHistory else { return commands }
        return commands + Command.undoAndRedo(for: undoHistory)
    }

    /// The word on the command line, which also names the feature's files.
    package static var word: String {
        name.lowercased().split(separator: " ").joined(separator: "-")
    }
}
