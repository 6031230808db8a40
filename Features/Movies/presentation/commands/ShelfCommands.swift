import CorePresentation

/// The commands for the watchlist, the watched films, the ratings and the statistics.
struct ShelfCommands {
    let findMovie: MovieFinder
    let listShelf: ListShelfUseCase
    let setWatchlist: SetWatchlistUseCase
    let rateMovie: RateMovieUseCase
    let mergeMovies: MergeMoviesUseCase
    let getStatistics: GetStatisticsUseCase

    var all: [Command] {
        [
            list(.watchlist, "watchlist list", "Show the watchlist, the last added first."),
            changeWatchlist("watchlist add", "Put films on the watchlist.", adds: true),
            changeWatchlist("watchlist remove", "Take films off the watchlist.", adds: false),
            list(.watched, "watched", "Show each film that you have seen, the last seen first."),
            list(.ratings, "ratings", "Show your ratings, the best first."),
            rate,
            merge,
            stats,
        ]
    }

    private var rate: Command {
        Command(
            "rate",
            "Give films a rating.",
            examples: ["rate casablanca 4.5", "rate 42 43 4", "rate 42 none"],
            findMovie.arguments,
            Argument("R", "From 0.5 to 5 in halves, or none.", .rating)
        ) { films, rating in
            let ids = try await findMovie(films).map(\.id)
            let histories = try await rateMovie.execute(ids, rating).get()
            return Report(histories.ratingNotice, json: histories.oneOrMany)
        }
    }

    private var merge: Command {
        Command(
            "merge",
            "Make one film of two that are the same, with the entries of both.",
            examples: ["merge 302 42"],
            findMovie.argument,
            Argument("INTO", "The id or title of the film to keep.", findMovie.format)
        ) { film, keptFilm in
            let leaving = try await findMovie(film)
            let kept = try await findMovie(keptFilm)
            let history = try await mergeMovies.execute(leaving.id, into: kept.id).get()
            return Report(history.mergeNotice, json: history.json)
        }
    }

    private var stats: Command {
        Command(
            "stats",
            "Count what you have seen by year, director, decade, genre and rating.",
            examples: ["stats", "stats --year 2025"],
            Option("year", "Y", "Review that year, month by month.", .year)
        ) { year in
            Report(try await getStatistics.execute(year: year).get())
        }
    }

    private func list(_ shelf: Shelf, _ name: String, _ summary: String) -> Command {
        Command(name, summary, Option.limit) { limit in
            let histories = try await listShelf.execute(shelf).get()
            return Report(Array(histories.prefix(limit ?? .max)), on: shelf)
        }
    }

    private func changeWatchlist(_ name: String, _ summary: String, adds: Bool) -> Command {
        Command(name, summary, examples: ["\(name) 42"], findMovie.arguments) { films in
            let ids = try await findMovie(films).map(\.id)
            let histories = try await setWatchlist.execute(ids, isOnWatchlist: adds).get()
            return Report(histories.watchlistNotice, json: histories.oneOrMany)
        }
    }
}
