import CorePresentation

extension Movie {
    /// The wording is TMDB's own, and prescribed.
    static let tmdbNotice =
        "This product uses TMDB and the TMDB APIs but is not endorsed, certified, or otherwise approved by TMDB."

    var name: String { facts.year.map { "\(facts.title) (\($0))" } ?? facts.title }

    /// The year, the runtime and the genres on one line.
    var headline: String {
        let year = facts.year.map { String($0) } ?? "To be announced"
        return [year, facts.runtime.map { "\($0) min" } ?? "", facts.genres.joined(separator: ", ")].joinedByDots
    }

    /// The facts that are known, each with its label.
    var credits: [(label: String, text: String)] {
        let score = facts.score.map { "\($0.rounded(places: 1))/10" } ?? ""
        return [
            ("Also called", facts.otherTitle ?? ""), ("Directed by", facts.directors.joined(separator: ", ")),
            ("Cast", facts.cast.prefix(12).joined(separator: ", ")),
            ("Rating", [score, facts.votes?.counting("vote") ?? ""].joinedByDots), ("Poster", facts.poster ?? ""),
            ("IMDb", facts.ids.imdb.map { "https://www.imdb.com/title/\($0)" } ?? ""),
            ("Letterboxd", facts.ids.letterboxd ?? ""), ("Id", String(id)),
        ]
        .filter { !$0.text.isEmpty }
    }
}

extension Rating {
    var text: String { String(repeating: "★", count: halves / 2) + (halves % 2 == 0 ? "" : "½") }
}

extension History {
    /// Such as `★★★★ · seen 2 times · on the watchlist`.
    var status: String {
        let seen = viewings.count == 1 ? "seen once" : "seen \(viewings.count) times"
        return [rating?.text ?? "", viewings.isEmpty ? "" : seen, isOnWatchlist ? "on the watchlist" : ""].joinedByDots
    }

    var watchlistNotice: String { "\(movie.name) is \(isOnWatchlist ? "on" : "off") the watchlist." }
    var ratingNotice: String { rating.map { "Rated \(movie.name) \($0.text)." } ?? "\(movie.name) has no rating now." }
    var removalNotice: String { "Removed a viewing of \(movie.name)." }
    var mergeNotice: String { "The two are now one film: \(movie.name), id \(movie.id)." }
}

extension Viewing {
    /// Short, so that it leaves the title its room in a table.
    var remark: String {
        let text = [isRewatch ? "rewatch" : "", String(note.prefix(30)), tags].joinedByDots
        return text.count > 20 ? text.prefix(19) + "…" : text
    }
    var headline: String {
        [day?.description ?? "No date", rating?.text ?? "", isRewatch ? "rewatch" : "", tags].joinedByDots
    }
}

extension DiaryEntry {
    var name: String { "\(movie.name) \(viewing.day.map { "on \($0)" } ?? "without a date")" }
    var removalQuestion: String { "Remove the viewing of \(name)?" }
}

extension SearchPage.Source {
    var text: String {
        switch self {
        case .catalog: "Results from the local catalogue."
        case .tmdb: "Results from TMDB."
        case .cache: "Cached results from TMDB."
        }
    }
}

extension Double {
    func rounded(places: Int) -> Double {
        let scale = (0..<places).reduce(1.0) { scale, _ in scale * 10 }
        return (self * scale).rounded() / scale
    }
}

extension [String] {
    var joinedByDots: String { filter { !$0.isEmpty }.joined(separator: " · ") }
}
