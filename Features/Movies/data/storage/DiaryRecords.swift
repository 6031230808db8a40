import CoreDatabase
import CoreDomain

/// A row of `histories`.
struct HistoryRecord {
    let watchlistedOn: CalendarDay?
    let rating: Int?
    let ratedOn: CalendarDay?

    init(_ row: Row) throws {
        watchlistedOn = try row["watchlisted_on"]
        rating = try row["rating"]
        ratedOn = try row["rated_on"]
    }

    func entity(of movie: Movie, viewings: [ViewingRecord]) -> History {
        History(
            movie: movie, watchlistedOn: watchlistedOn, rating: rating.flatMap(Rating.init(halves:)), ratedOn: ratedOn,
            viewings: viewings.map(\.viewing))
    }
}

/// A row of `viewings`.
struct ViewingRecord {
    let movie: Int
    let viewing: Viewing

    init(_ row: Row) throws {
        movie = try row["movie"]
        viewing = try Viewing(
            id: row["id"], day: row["day"], rating: (row["rating"] as Int?).flatMap(Rating.init(halves:)),
            note: row["note"], isRewatch: row["is_rewatch"], tags: row["tags"], link: row["link"])
    }
}
