extension Rating {
    /// The stars, such as `★★★½`.
    var text: String {
        String(repeating: "★", count: wholeStars) + (hasHalfStar ? "½" : "")
    }
}

extension History {
    /// A summary such as `★★★★ · seen 2 times · on the watchlist`.
    var status: String {
        let timesSeen =
            switch viewings.count {
            case 0: ""
            case 1: "seen once"
            default: "seen \(viewings.count) times"
            }
        return [rating?.text ?? "", timesSeen, isOnWatchlist ? "on the watchlist" : ""].joinedByDots
    }

    var ratingNotice: String {
        guard let rating else { return "\(movie.name) has no rating now." }
        return "Rated \(movie.name) \(rating.text)."
    }

    var mergeNotice: String {
        "The two are now one film: \(movie.name), id \(movie.id)."
    }
}

extension [History] {
    var watchlistNotice: String {
        let side = allSatisfy(\.isOnWatchlist) ? "on" : "off"
        return "\(map(\.movie).name) \(count == 1 ? "is" : "are") \(side) the watchlist."
    }

    var ratingNotice: String {
        guard count == 1 else { return MoviesAction.rated(map(\.movie), first?.rating).notice }
        return self[0].ratingNotice
    }
}

extension Viewing {
    /// What the user noted, such as `rewatch · Still tense. · cinema`.
    var remark: String {
        [rewatchLabel, note, tags].joinedByDots
    }

    /// Everything but the note, such as `2026-03-01 · ★★★★½ · rewatch · cinema`.
    var headline: String {
        [day?.description ?? "No date", rating?.text ?? "", rewatchLabel, tags].joinedByDots
    }

    private var rewatchLabel: String {
        isRewatch ? "rewatch" : ""
    }
}

extension DiaryEntry {
    var name: String {
        guard let day = viewing.day else { return "\(movie.name) without a date" }
        return "\(movie.name) on \(day)"
    }

    var savedNotice: String { "Logged \(name)." }
}

extension [DiaryEntry] {
    var savedNotice: String {
        count == 1 ? self[0].savedNotice : MoviesAction.logged(map(\.movie)).notice
    }
}
