/// The titles of a poet or a book, for a side pane.
struct TitleList {
    /// This is more than the highest window shows.
    private static let mostTitles = 150

    let titles: [String]

    init(_ poems: [PoemListing]) {
        titles = poems.prefix(Self.mostTitles).map(\.title)
    }
}
