import CoreDomain
import CorePresentation

/// The commands that filter the catalogue, pick a film from it and add one to it.
struct BrowseCommands {
    let browseMovies: BrowseMoviesUseCase
    let pickMovie: PickMovieUseCase
    let addMovie: AddMovieUseCase

    private let director = Option("director", "N", "Only films by that director.", .text)
    private let actor = Option("actor", "N", "Only films with that actor.", .text)
    private let genre = Option("genre", "G", "Only that genre.", .text.completing { Genre.common })
    private let firstYear = Option("from-year", "Y", "Only films of that year or later.", .year)
    private let lastYear = Option("to-year", "Y", "Only films of that year or earlier.", .year)
    private let mostMinutes = Option(
        "max-minutes",
        "N",
        "Only films that are known to be no longer.",
        .number(MovieFacts.runtimes)
    )

    var all: [Command] {
        [
            browse,
            pick("pick", "Show a random film that passes a filter."),
            pick("watchlist pick", "Show a random film from the watchlist."),
            add,
        ]
    }

    private var browse: Command {
        Command(
            "browse",
            "List the films that pass a filter.",
            examples: [
                "browse --director kubrick --sort oldest",
                "browse --in watchlist --genre comedy --max-minutes 100",
            ],
            director,
            actor,
            genre,
            firstYear,
            lastYear,
            mostMinutes,
            scope(default: .all),
            Option(
                "sort",
                MovieOrder.allCases.map(\.rawValue).joined(separator: "|"),
                "Which come first. The default is popular.",
                .choice,
                default: MovieOrder.popular
            ),
            Option.limit
        ) { director, actor, genre, firstYear, lastYear, mostMinutes, scope, order, limit in
            let filter = MovieFilter(
                scope: scope,
                director: director,
                actor: actor,
                genre: genre,
                firstYear: firstYear,
                lastYear: lastYear,
                mostMinutes: mostMinutes
            )
            let page = PageRequest(size: limit)
            let films = try await browseMovies.execute(filter, order: order, page: page).get().items
            let advice = "No film passes the filter. `fill` and `catalog sync` add missing facts."
            return Report(films: films, empty: advice)
        }
    }

    private func pick(_ name: String, _ summary: String) -> Command {
        Command(
            name,
            summary,
            examples: [name, "\(name) --genre comedy --max-minutes 100"],
            director,
            actor,
            genre,
            firstYear,
            lastYear,
            mostMinutes,
            scope(default: .watchlist)
        ) { director, actor, genre, firstYear, lastYear, mostMinutes, scope in
            let filter = MovieFilter(
                scope: scope,
                director: director,
                actor: actor,
                genre: genre,
                firstYear: firstYear,
                lastYear: lastYear,
                mostMinutes: mostMinutes
            )
            return Report(MovieDetails(history: try await pickMovie.execute(filter).get()))
        }
    }

    private var add: Command {
        Command(
            "add",
            "Enter a film that no catalogue has.",
            examples: ["add 'Our Wedding' --year 2019 --director 'Uncle Bo'"],
            Argument("TITLE", "What the film is called.", .text),
            Option("year", "Y", "When it came out.", .year),
            Option("director", "N", "Who directed it, with commas between several.", .text)
        ) { title, year, director in
            let outcome = try await addMovie.execute(title: title, year: year, director: director)
                .get()
            return Report(outcome.notice, json: outcome.movie.json)
        }
    }

    private func scope(default scope: MovieFilter.Scope) -> Option<MovieFilter.Scope> {
        Option(
            "in",
            MovieFilter.Scope.allCases.map(\.rawValue).joined(separator: "|"),
            "Which films to look among. The default is \(scope.rawValue).",
            .choice,
            default: scope
        )
    }
}
