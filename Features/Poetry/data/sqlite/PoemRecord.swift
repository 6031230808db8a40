import CoreDatabase

/// A row of `poems`, without its text.
struct PoemRecord {
    static let columns: SQL =
        "id, poems.title AS title, poems.author AS author, line_count, is_favorite"

    let id: String
    let title: String
    let author: String
    let lineCount: Int
    let isFavorite: Bool

    init(_ row: Row) throws {
        id = try row["id"]
        title = try row["title"]
        author = try row["author"]
        lineCount = try row["line_count"]
        isFavorite = try row["is_favorite"]
    }

    var listing: PoemListing {
        PoemListing(
            id: PoemID(text: id),
            title: title,
            author: author,
            lineCount: lineCount,
            isFavorite: isFavorite
        )
    }

    func entity(text: String) -> Poem {
        Poem(id: PoemID(text: id), title: title, author: author, text: text, isFavorite: isFavorite)
    }
}
