import CoreDatabase
import CoreFeature
import CorePresentation

/// Film search that works online and off, and a diary of what the user has seen.
public struct MoviesFeature: Feature {
    /// As the menu shows it.
    public static let name = "Movies"
    /// For the menu and for help.
    public static let purpose = "Find films and keep a film diary."
    /// The schema of its database.
    public static let migrations = MoviesMigrations.all
    /// The environment variables that it reads.
    public static let variables = [
        MoviesContainer.keyVariable: "A TMDB key or token, used in place of the one from `login`.",
        MoviesContainer.addressVariable: "Replaces TMDB's base address.",
    ]

    private let container: MoviesContainer

    /// Opens nothing yet.
    public init(platform: Platform) {
        container = MoviesContainer(platform: platform)
    }

    /// The commands that follow `movies`.
    public var commands: [Command] { container.commands }

    /// The search field.
    public func firstScreen(navigator: Navigator) -> Screen {
        MoviesFlow(container: container, navigator: navigator).firstScreen()
    }

    /// The size of the catalogue.
    public func summary() async throws -> Summary {
        let overview = try await container.getOverview.execute().get()
        return Summary(overview.films.counting("film") + (overview.isOnline ? " and TMDB" : ""))
    }
}
