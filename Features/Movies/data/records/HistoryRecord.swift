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

    func history(of movie: Movie, viewings: [ViewingRecord], removals: [RemovalRecord]) -> History {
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

/// A rating is stored in half stars.
extension Rating: SQLConvertible {
    init?(sqlValue: SQLValue) {
        guard let halves = Int(sqlValue: sqlValue) else { return nil }
        self.init(halves: halves)
    }

    var sqlValue: SQLValue { .integer(halves) }
}
