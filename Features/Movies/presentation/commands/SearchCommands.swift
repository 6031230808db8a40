import CorePresentation

/// The commands that find and show films, and that log in to TMDB.
struct SearchCommands {
    let findMovie: MovieFinder
    let searchMovies: SearchMoviesUseCase
    let fetchDetails: FetchMovieDetailsUseCase
    let fetchRecentQueries: FetchRecentMovieQueriesUseCase
    let logIn: LogInUseCase
    let logOut: LogOutUseCase

    private let offline = Flag("offline", "Do not ask TMDB, even if there is a key.")

    var all: [Command] { [search, show, recent, login, logout] }

    private var search: Command {
        Command(
            "search",
            "Find films by title, director or actor.",
            examples: ["search seven sam", "search kubrick", "search alien --year 1979"],
            Argument(each: "WORDS", "A title or a name, or the beginnings of its words.", .text),
            Option("year", "Y", "Only films of that year.", .year),
            Option(
                "page",
                "N",
                "Which page of \(SearchPage.size). The default is 1.",
                .number(MovieQuery.pages),
                default: 1
            ),
            offline
        ) { words, year, page, isOffline in
            let request = SearchMoviesUseCase.Request(
                text: words.joined(separator: " "),
                year: year,
                page: page,
                isOffline: isOffline,
                remembersQuery: true
            )
            return Report(try await searchMovies.execute(request).get())
        }
    }

    private var show: Command {
        Command(
            "show",
            "Show a film and your history with it.",
            examples: ["show 42", "show casablanca"],
            findMovie.argument,
            offline
        ) { film, isOffline in
            let movie = try await findMovie(film)
            return Report(try await fetchDetails.execute(movie.id, isOffline: isOffline).get())
        }
    }

    private var recent: Command {
        Command("recent", "Show the last ten searches that found something.") {
            let queries = try await fetchRecentQueries.execute().get()
            let lines = queries.isEmpty ? ["There are no searches yet."] : queries
            return Report(lines.joined(separator: "\n"), json: queries.json)
        }
    }

    private var login: Command {
        Command(
            "login",
            "Check and keep a TMDB key or token, read from a prompt or standard input.",
            ConsoleAccess()
        ) { console in
            try await logIn.execute(console.secret("TMDB API key or read access token: ")).get()
            let text = "\(LoginForm.successNotice)\n\(Movie.tmdbNotice)"
            return Report(text, json: ["logged_in": true])
        }
    }

    private var logout: Command {
        Command("logout", "Forget the TMDB key and TMDB's data. Your own entries stay.") {
            let outcome = try await logOut.execute().get()
            return Report(outcome.text, json: ["logged_in": outcome == .keyInEnvironment])
        }
    }
}
