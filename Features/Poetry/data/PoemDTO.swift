/// A poem in PoetryDB's shape, as the service sends it and as the file readers find it.
///
/// `linecount` is left unread, because it may be a string or a number and the lines say the same.
struct PoemDTO: Codable, Sendable {
    var title: String?
    var author: String?
    let lines: [String]
    /// These are the app's own additions, so that an export keeps the favourites and the books.
    var favorite: Bool?
    var book: BookPlaceDTO?

    func toPoem() throws(Poem.ValidationError) -> Poem {
        var poem = try Poem(
            title: title?.normalized,
            author: author?.normalized,
            lines: lines.map(\.normalized)
        )
        poem.isFavorite = favorite ?? false
        poem.place = try book?.toPlace()
        return poem
    }
}

extension PoemDTO {
    init(_ poem: Poem) {
        self.init(
            title: poem.title,
            author: poem.author,
            lines: poem.lines,
            favorite: poem.isFavorite ? true : nil,
            book: poem.place.map(BookPlaceDTO.init)
        )
    }
}
