@testable import Poetry

/// Model-written verse under the names of real poets, with the titles that trouble PoetryDB.
enum Samples {
    static let clare = "John Clare"
    static let bronte = "Emily Brontë"
    static let byron = "George Gordon, Lord Byron"
    static let book = Book(title: "Hedge Songs", author: clare)

    static let song = PoemDTO(
        title: "Song",
        author: clare,
        lines: ["The hedge is white,", "  the lane is long,", "", "and so good night."]
    )
    static let otherSong = PoemDTO(title: "Song", author: clare, lines: ["Another song"])
    static let cafe = PoemDTO(
        title: "A Café at Night",
        author: bronte,
        lines: ["No one sings", "a song here now"]
    )

    static let records = [
        song,
        otherSong,
        cafe,
        PoemDTO(title: "Lines; or, What?", author: byron, lines: ["Long is the lane"]),
        PoemDTO(title: "Lines: or, What!", author: byron, lines: ["Short is the night"]),
        PoemDTO(title: "Either/Or [Fragment", author: byron, lines: ["Neither"]),
        PoemDTO(title: " Why? (100%) ", author: byron, lines: ["千と千尋"]),
    ]

    static func passage() throws -> Passage {
        Passage(
            id: 1,
            poem: try song.toPoem().listing,
            lineNumbers: 1...2,
            lines: Array(song.lines.prefix(2)),
            lineIndex: 0,
            note: "Blackthorn"
        )
    }

    static func poems() throws -> [Poem] {
        try records.map { try $0.toPoem() }
    }

    static func poem(_ title: String, by poet: String = clare, line: String = "A line") throws
        -> Poem
    {
        try Poem(title: title, author: poet, lines: [line])
    }
}

extension Poem {
    var asFavorite: Poem {
        var poem = self
        poem.isFavorite = true
        return poem
    }

    func inBook(_ book: Book = Samples.book, at position: Int) -> Poem {
        var poem = self
        poem.place = BookPlace(book: book, position: position)
        return poem
    }
}
