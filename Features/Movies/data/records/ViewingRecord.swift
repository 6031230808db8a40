import CoreDatabase
import CoreDomain

/// A row of `viewings`.
struct ViewingRecord {
    let movieID: Int
    let viewing: Viewing

    init(_ row: Row) throws {
        movieID = try row["movie"]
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
