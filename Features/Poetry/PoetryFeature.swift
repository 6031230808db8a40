import CoreDatabase
import CoreFeature
import CorePresentation

/// A library of poems to read, search and fill.
public struct PoetryFeature: Feature {
    /// As the menu shows it.
    public static let name = "Poetry"
    /// For the menu and for help.
    public static let purpose = "Read, search and collect poems."
    /// The schema of its database.
    public static let migrations = PoetryMigrations.all
    /// What it reads from the environment.
    public static let variables = [
        PoetryContainer.addressVariable: "Replaces the address of PoetryDB."
    ]

    private let container: PoetryContainer

    /// Opens nothing yet.
    public init(platform: Platform) { container = PoetryContainer(platform: platform) }

    /// What follows `satchel poetry`.
    public var commands: [Command] { container.commands }

    /// Today's poem.
    public func firstScreen(navigator: Navigator) -> Screen {
        PoetryFlow(container: container, navigator: navigator).firstScreen()
    }

    /// The size of the library.
    public func summary() async throws -> Summary {
        Summary(try await container.listPoets.execute().get())
    }
}
