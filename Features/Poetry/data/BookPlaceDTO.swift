/// A poem's place in its book, as an export writes it and as the file readers find it.
struct BookPlaceDTO: Codable, Sendable {
    let title: String
    let author: String
    let position: Int

    func toPlace() throws(Poem.ValidationError) -> BookPlace {
        let book = try Book(checkingTitle: title.normalized, author: author.normalized)
        return BookPlace(book: book, position: position)
    }
}

extension BookPlaceDTO {
    init(_ place: BookPlace) {
        self.init(title: place.book.title, author: place.book.author, position: place.position)
    }
}
