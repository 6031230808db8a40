import CoreDatabase
import CoreDomain

/// A row of `removals`.
struct RemovalRecord {
    enum Kind: String, SQLConvertible {
        case watchlist, rating, viewing
    }

    let movieID: Int
    let removal: Removal

    init(movieID: Int, removal: Removal) {
        self.movieID = movieID
        self.removal = removal
    }

    init(_ row: Row) throws {
        movieID = try row["movie"]
        removal =
            switch try row["kind"] as Kind {
            case .watchlist: try .watchlist(on: row["day"])
            case .rating: try .rating(on: row["day"])
            case .viewing: try .viewing(day: row["day"], link: row["link"])
            }
    }

    var kind: Kind {
        switch removal {
        case .watchlist: .watchlist
        case .rating: .rating
        case .viewing: .viewing
        }
    }

    var day: CalendarDay? {
        switch removal {
        case .watchlist(let day), .rating(let day): day
        case .viewing(let day, _): day
        }
    }

    var link: String? {
        guard case .viewing(_, let link) = removal else { return nil }
        return link
    }
}
