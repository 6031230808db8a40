/// The pages of one query so far, as one list with no film twice.
struct SearchResults: Equatable, Sendable {
    private(set) var pages: [SearchPage] = []
    private(set) var movies: [Movie] = []
    private(set) var problem: MoviesError?

    var source: SearchPage.Source? { pages.last?.source }
    var nextPage: Int? { pages.last?.page.hasMore == true ? pages.count + 1 : nil }

    /// A page replaces the one with its number, as a fresh one does a cached one, and all after it.
    mutating func add(_ new: SearchPage) {
        let isFirst = new.page.number == 1
        problem = new.problem ?? (new.source == .catalog && !isFirst ? problem : nil)
        // The catalogue's second page does not continue TMDB's first.
        guard isFirst || (new.source == .catalog) == (source == .catalog) else { return }
        pages = pages.prefix(new.page.number - 1) + [new]
        var seen = Set<Int>()
        movies = pages.flatMap(\.page.items).filter { seen.insert($0.id).inserted }
    }
}
