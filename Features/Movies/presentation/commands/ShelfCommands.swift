import CorePresentation

struct ShelfCommands {
    let list: ListShelfUseCase
    let setWatchlist: SetWatchlistUseCase
    let pick: PickFromWatchlistUseCase
    let rate: RateMovieUseCase
    let merge: MergeMoviesUseCase
    let statistics: GetStatisticsUseCase

    var all: [Command] {
        [
            listing("watchlist list", "Show the watchlist, the last added first.", .watchlist),
            setting("watchlist add", "Put a film on the watchlist.", isListed: true),
            setting("watchlist remove", "Take a film off the watchlist.", isListed: false),
            Command("watchlist pick", "Show a random film from the watchlist.") {
                Report(MovieDetails(history: try await pick.execute().get()))
            },
            listing("watched", "Show each film that you have seen, the last seen first.", .watched),
            listing("ratings", "Show your ratings, the best first.", .ratings),
            Command(
                "rate",
                "Rate a film.",
                examples: ["rate 42 4.5", "rate 42 none"],
                Argument.movie,
                Argument("R", "From 0.5 to 5 in halves, or none.", .parsed { try Rating.read($0) })
            ) { id, rating in
                let history = try await rate.execute(id, rating).get()
                return Report(history.ratingNotice, json: history.json)
            },
            Command(
                "merge",
                "Make one film of two that are the same, with the entries of both.",
                examples: ["merge 302 42"],
                Argument.movie,
                Argument("INTO", "The id of the film to keep.", .number())
            ) { id, other in
                let history = try await merge.execute(id, into: other).get()
                return Report(history.mergeNotice, json: history.json)
            },
            Command("stats", "Count what you have seen by year, decade, genre and rating.") {
                Report(try await statistics.execute().get())
            },
        ]
    }

    private func listing(_ name: String, _ summary: String, _ shelf: Shelf) -> Command {
        Command(name, summary, Option.limit) {
            Report(Array(try await list.execute(shelf).get().prefix($0 ?? .max)), on: shelf)
        }
    }

    private func setting(_ name: String, _ summary: String, isListed: Bool) -> Command {
        Command(name, summary, examples: ["\(name) 42"], Argument.movie) { id in
            let history = try await setWatchlist.execute(id, isListed: isListed).get()
            return Report(history.watchlistNotice, json: history.json)
        }
    }
}
