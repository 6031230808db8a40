import CoreDatabase
import CoreDomain
import CoreFeature
import CorePresentation

/// A library of poems to read, search and fill.
public struct PoetryFeature: Feature {
    /// The name that the menu shows.
    public static let name = "Poetry"
    /// The sentence that the menu and the help show.
    public static let purpose = "Read, search and collect poems."
    /// The schema of the feature's database.
    public static let migrations = PoetryMigrations.all
    /// The environment variables that the feature reads.
    public static let variables = [
        PoetryContainer.addressVariable: "Replaces the address of PoetryDB."
    ]

    private let container: PoetryContainer

    /// Creates the feature without opening its database.
    public init(platform: Platform) {
        container = PoetryContainer(platform: platform)
    }

    /// The commands that follow the feature's name.
    public var commands: [Command] { container.commands }

    /// Opens the reader on today's poem.
    public func firstScreen(navigator: Navigator) -> Screen {
        PoetryFlow(container: container, navigator: navigator).firstScreen()
    }

    /// Tells the menu how large the library is.
    public func summary() async throws -> Summary {
        let poets = try await container.listPoets.execute().get()
        return Summary(LibraryViewState(poets))
    }

    /// Shows today's poem on the home screen.
    public func card() async throws -> Card {
        Card(todaysPoem: try await container.foreseeTodaysPoem.execute().get())
    }

    /// The screens that the palette offers.
    public var destinations: [Destination] { PoetryDestinations(container: container).pages }

    /// Finds poets, books and poems for the palette.
    public func search(_ text: String, limit: Int) async throws -> [Destination] {
        try await PoetryDestinations(container: container).matching(text, limit: limit)
    }

    /// The imports, corrections, removals, favourites and passages that can be undone.
    public var undoHistory: (any Undoing)? { container.undoLog }
}
