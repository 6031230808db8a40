extension Rating {
    var text: String { String(repeating: "★", count: halves / 2) + (halves % 2 == 0 ? "" : "½") }
}

extension History {
    /// Such as `★★★★ · seen 2 times · on the watchlist`.
    var status: String {
        let seen = viewings.count == 1 ? "seen once" : "seen \(viewings.count) times"
        return [
            rating?.text ?? "", viewings.isEmpty ? "" : seen,
            isOnWatchlist ? "on the watchlist" : "",
        ].joinedByDots
    }

    var watchlistNotice: String {
        "\(movie.name) is \(isOnWatchlist ? "on" : "off") the watchlist."
    }
    var ratingNotice: String {
        rating.map { "Rated \(movie.name) \($0.text)." } ?? "\(movie.name) has no rating now."
    }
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
        [day?.description ?? "No date", rating?.text ?? "", isRewatch ? "rewatch" : "", tags]
            .joinedByDots
    }
}

extension DiaryEntry {
    var name: String { "\(movie.name) \(viewing.day.map { "on \($0)" } ?? "without a date")" }
    var removalQuestion: String { "Remove the viewing of \(name)?" }
}
