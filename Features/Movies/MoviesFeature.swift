import CoreDatabase
import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI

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
        MoviesContainer.imageAddressVariable: "Replaces the base address of TMDB's posters.",
        MoviesContainer.imdbAddressVariable: "Replaces the base address of IMDb's data sets.",
        MoviesContainer.noColourVariable: "Leaves posters out, along with all other colour.",
    ]
    /// What the user can configure.
    public static let settings = [PosterLoader.setting.declaration]

    private let container: MoviesContainer

    /// Opens nothing yet.
    public init(platform: Platform) {
        container = MoviesContainer(platform: platform)
    }

    /// The commands that follow `movies`.
    public var commands: [Command] { container.commands }

    /// Every change to the diary and the lists.
    public var undoHistory: (any Undoing)? { container.undoHistory }

    /// The search field.
    public func firstScreen(navigator: Navigator) -> Screen {
        MoviesFlow(container: container, navigator: navigator).firstScreen()
    }

    /// The size of the catalogue.
    public func summary() async throws -> Summary {
        let overview = try await container.getOverview.execute().get()
        return Summary(overview.films.counting("film") + (overview.isOnline ? " and TMDB" : ""))
    }

    /// The next film to watch, and the last one seen.
    public func card() async throws -> Card {
        Card(try await container.getHighlights.execute().get())
    }

    // MARK: The palette

    /// The screens and forms that need no film.
    public var destinations: [Destination] {
        [
            Destination("Watchlist", key: .tab, open: opening(.library(.watchlist))),
            Destination("Diary", open: opening(.library(.diary))),
            Destination("Watched films", open: opening(.library(.watched))),
            Destination("Ratings", open: opening(.library(.ratings))),
            Destination("Browse films", open: opening(.browse(MovieFilter()))),
            Destination("Lists", open: opening(.lists)),
            Destination("New list", open: opening(.createList)),
            Destination("Statistics and year in review", open: opening(.statistics)),
            Destination("Add a film", key: .control("n"), open: opening(.addMovie(title: ""))),
            Destination("Import a diary", open: opening(.importDiary)),
            Destination("Import a catalogue", open: opening(.importCatalog)),
            Destination("Download IMDb's catalogue", open: opening(.syncCatalog)),
            Destination("Fill in from TMDB", open: opening(.fill)),
            Destination("Export the diary", open: opening(.export)),
            Destination("Log in to TMDB", open: opening(.logIn)),
        ]
    }

    /// The user's lists, and the films of the local catalogue.
    public func search(_ text: String, limit: Int) async throws -> [Destination] {
        let found = try await container.findAnything.execute(text).get()
        let lists = found.listNames.map { name in
            Destination(name, detail: "list", open: opening(.list(name: name)))
        }
        let films = found.movies.map { movie in
            let item = MovieItemViewModel(movie)
            let detail = [item.year, item.people].joinedByDots
            return Destination(movie.title, detail: detail, open: opening(.details(movie)))
        }
        return Array((lists + films).prefix(limit))
    }

    private func opening(_ route: MoviesRoute) -> @MainActor @Sendable (Navigator) -> Void {
        { navigator in MoviesFlow(container: container, navigator: navigator).show(route) }
    }
}
