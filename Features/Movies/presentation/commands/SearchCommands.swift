import CorePresentation

extension Argument<Int> {
    static var movie: Self { Argument("ID", "The film's id, as `search` shows it.", .number()) }
}

struct SearchCommands {
    let search: SearchMoviesUseCase
    let details: FetchMovieDetailsUseCase
    let recent: FetchRecentMovieQueriesUseCase
    let logIn: LogInUseCase
    let logOut: LogOutUseCase

    private let offline = Flag("offline", "Do not ask TMDB, even if there is a key.")

    var all: [Command] {
        [
            Command(
                "search",
                "Find films by title.",
                examples: ["search seven sam", "search alien --year 1979"],
                Argument(each: "WORDS", "The title, or the beginnings of its words.", .text),
                Option("year", "Y", "Only films of that year.", .number(MovieFacts.years)),
                Option(
                    "page",
                    "N",
                    "Which page of 20. The default is 1.",
                    .number(MovieQuery.pages),
                    default: 1
                ),
                offline
            ) { words, year, page, isOffline in
                let text = words.joined(separator: " ")
                return Report(
                    try await search.execute(
                        .init(text: text, year: year, page: page, isOffline: isOffline)
                    ).get()
                )
            },
            Command(
                "show",
                "Show a film and your history with it.",
                examples: ["show 42"],
                Argument.movie,
                offline
            ) {
                Report(try await details.execute($0, isOffline: $1).get())
            },
            Command("recent", "Show the last ten searches that found something.") {
                let queries = try await recent.execute().get()
                return Report(
                    queries.isEmpty
                        ? "There are no searches yet." : queries.joined(separator: "\n"),
                    json: queries.json
                )
            },
            Command(
                "login",
                "Check and keep a TMDB key or token, read from a prompt or standard input.",
                ConsoleAccess()
            ) {
                try await logIn.execute($0.secret("TMDB API key or read access token: ")).get()
                return Report("\(LoginForm.done)\n\(Movie.tmdbNotice)", json: ["logged_in": true])
            },
            Command("logout", "Forget the TMDB key and TMDB's data. Your own entries stay.") {
                let outcome = try await logOut.execute().get()
                return Report(outcome.text, json: ["logged_in": outcome == .keyInEnvironment])
            },
        ]
    }
}
