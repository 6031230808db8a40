/// The list in which a poem has a next and a previous one: a book, a poet's poems or a search.
struct ReadingOrder: Equatable, Sendable {
    /// Which neighbour is wanted.
    enum Direction: Sendable {
        case next, previous
    }

    let scope: PoemScope
    var words = ""
}

extension ReadingOrder {
    /// A poem that was not picked from a list is read on through its book, or else its poet.
    init(around poem: Poem) {
        if let book = poem.place?.book {
            self.init(scope: PoemScope(book: book))
        } else {
            self.init(scope: PoemScope(poet: poem.author))
        }
    }
}
