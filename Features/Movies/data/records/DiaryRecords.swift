import CoreDatabase
import CoreDomain

/// A row of `histories`.
struct HistoryRecord {
    let watchlistedOn: CalendarDay?
    let rating: Rating?
    let ratedOn: CalendarDay?

    init(_ row: Row) throws {
        watchlistedOn = try row["watchlisted_on"]
        rating = try row["rating"]
        ratedOn = try row["rated_on"]
    }

    func entity(of movie: Movie, viewings: [ViewingRecord], removals: [RemovalRecord]) -> History {
        History(
            movie: movie,
            watchlistedOn: watchlistedOn,
            rating: rating,
            ratedOn: ratedOn,
            viewings: viewings.map(\.viewing),
            removals: Set(removals.map(\.removal))
        )
    }
}

/// A row of `viewings`.
struct ViewingRecord {
    let movie: Int
    let viewing: Viewing

    init(_ row: Row) throws {
        movie = try row["movie"]
        viewing = try Viewing(
            id: row["id"],
            day: row["day"],
            rating: row["rating"],
            note: row["note"],
            isRewatch: row["is_rewatch"],
            tags: row["tags"],
            link: row["link"]
        )
    }
}

/// A row of `removals`.
struct RemovalRecord {
    enum Kind: String, SQLConvertible { case watchlist, rating, viewing }

    let movie: Int
    let removal: Removal

    init(_ row: Row) throws {
        movie = try row["movie"]
        switch try row["kind"] as Kind {
        case .watchlist: removal = try .watchlist(on: row["day"])
        case .rating: removal = try .rating(on: row["day"])
        case .viewing: removal = try .viewing(day: row["day"], link: row["link"])
        }
    }

    static func columns(of removal: Removal) -> (kind: Kind, day: CalendarDay?, link: String?) {
        switch removal {
        case .watchlist(let day): (.watchlist, day, nil)
        case .rating(let day): (.rating, day, nil)
        case .viewing(let day, let link): (.viewing, day, link)
        }
    }
}

/// Stored in half stars.
extension Rating: SQLConvertible {
    init?(sqlValue: SQLValue) {
        guard let halves = Int(sqlValue: sqlValue) else { return nil }
        self.init(halves: halves)
    }

    var sqlValue: SQLValue { .integer(halves) }
}
