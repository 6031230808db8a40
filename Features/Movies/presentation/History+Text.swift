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

    var watchlistNotice: String {
        "\(movie.name) is \(isOnWatchlist ? "on" : "off") the watchlist."
    }

    var ratingNotice: String {
        guard let rating else { return "\(movie.name) has no rating now." }
        return "Rated \(movie.name) \(rating.text)."
    }

    var removalNotice: String {
        "Removed a viewing of \(movie.name)."
    }

    var mergeNotice: String {
        "The two are now one film: \(movie.name), id \(movie.id)."
    }
}

extension Viewing {
    /// A list shows only this many characters of a remark. The film's details have the whole.
    private static let longestRemark = 20

    /// The start of what the user noted, such as `rewatch · Still ten…`.
    var remark: String {
        [rewatchLabel, note, tags].joinedByDots.shortened(to: Self.longestRemark)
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
    var removalQuestion: String { "Remove the viewing of \(name)?" }
}
