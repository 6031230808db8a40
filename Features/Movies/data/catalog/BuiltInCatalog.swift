/// Well-known films, so that search works from the first run. The overviews are model-written.
///
/// Each line is `title|other title|year|runtime|directors|cast|genres|overview`. The runtime is left out where cuts
/// differ. They are string literals because a resource bundle would not travel with an installed binary.
enum BuiltInCatalog {
    /// Their place among search results until IMDb's ratings give the real figure.
    static let assumedVotes = 50_000

    static var movies: [MovieFacts] {
        [early, middle, recent].flatMap { $0.split(separator: "\n") }.compactMap { line in
            let cells = line.split(separator: "|", omittingEmptySubsequences: false).map(
                String.init
            )
            guard cells.count == 8 else { return nil }
            func names(_ index: Int) -> [String] {
                cells[index].split(separator: ",").map(String.init)
            }
            return MovieFacts(
                title: cells[0],
                otherTitle: cells[1].isEmpty ? nil : cells[1],
                year: Int(cells[2]),
                runtime: Int(cells[3]),
                directors: names(4),
                cast: names(5),
                genres: names(6),
                overview: cells[7]
            )
        }
    }
}
