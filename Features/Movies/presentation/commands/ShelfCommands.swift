import CorePresentation

/// The commands for the watchlist, the watched films, the ratings and the statistics.
struct ShelfCommands {
    let listShelf: ListShelfUseCase
    let setWatchlist: SetWatchlistUseCase
    let pickMovie: PickFromWatchlistUseCase
    let rateMovie: RateMovieUseCase
    let mergeMovies: MergeMoviesUseCase
    let getStatistics: GetStatisticsUseCase

    var all: [Command] {
        [
            list(.watchlist, "watchlist list", "Show the watchlist, the last added first."),
            changeWatchlist("watchlist add", "Put a film on the watchlist.", adds: true),
            changeWatchlist("watchlist remove", "Take a film off the watchlist.", adds: false),
            pick,
            list(.watched, "watched", "Show each film that you have seen, the last seen first."),
            list(.ratings, "ratings", "Show your ratings, the best first."),
            rate,
            merge,
            stats,
        ]
    }

    private var pick: Command {
        Command("watchlist pick", "Show a random film from the watchlist.") {
            Report(MovieDetails(history: try await pickMovie.execute().get()))
        }
    }

    private var rate: Command {
        Command(
            "rate",
            "Rate a film.",
            examples: ["rate 42 4.5", "rate 42 none"],
            Argument.movieID,
            Argument("R", "From 0.5 to 5 in halves, or none.", .rating)
        ) { movieID, rating in
            let history = try await rateMovie.execute(movieID, rating).get()
            return Report(history.ratingNotice, json: history.json)
        }
    }

    private var merge: Command {
        Command(
            "merge",
            "Make one film of two that are the same, with the entries of both.",
            examples: ["merge 302 42"],
            Argument.movieID,
            Argument("INTO", "The id of the film to keep.", .number())
        ) { movieID, keptID in
            let history = try await mergeMovies.execute(movieID, into: keptID).get()
            return Report(history.mergeNotice, json: history.json)
        }
    }

    private var stats: Command {
        Command("stats", "Count what you have seen by year, decade, genre and rating.") {
            Report(try await getStatistics.execute().get())
        }
    }

    private func list(_ shelf: Shelf, _ name: String, _ summary: String) -> Command {
        Command(name, summary, Option.limit) { limit in
            let histories = try await listShelf.execute(shelf).get()
            return Report(Array(histories.prefix(limit ?? .max)), on: shelf)
        }
    }

    private func changeWatchlist(_ name: String, _ summary: String, adds: Bool) -> Command {
        Command(name, summary, examples: ["\(name) 42"], Argument.movieID) { movieID in
            let history = try await setWatchlist.execute(movieID, isOnWatchlist: adds).get()
            return Report(history.watchlistNotice, json: history.json)
        }
    }
}
