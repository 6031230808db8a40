import CorePresentation

extension Movie {
    /// The wording is TMDB's own, and prescribed.
    static let tmdbNotice =
        "This product uses TMDB and the TMDB APIs but is not endorsed, certified, or otherwise approved by TMDB."

    var name: String { facts.year.map { "\(facts.title) (\($0))" } ?? facts.title }

    /// The year, the runtime and the genres on one line.
    var headline: String {
        let year = facts.year.map { String($0) } ?? "To be announced"
        return [
            year, facts.runtime.map { "\($0) min" } ?? "", facts.genres.joined(separator: ", "),
        ].joinedByDots
    }

    /// The facts that are known, each with its label.
    var credits: [(label: String, text: String)] {
        let score = facts.score.map { "\($0.rounded(places: 1))/10" } ?? ""
        return [
            ("Also called", facts.otherTitle ?? ""),
            ("Directed by", facts.directors.joined(separator: ", ")),
            ("Cast", facts.cast.prefix(12).joined(separator: ", ")),
            ("Rating", [score, facts.votes?.counting("vote") ?? ""].joinedByDots),
            ("Poster", facts.poster ?? ""),
            ("IMDb", facts.ids.imdb.map { "https://www.imdb.com/title/\($0)" } ?? ""),
            ("Letterboxd", facts.ids.letterboxd ?? ""), ("Id", String(id)),
        ]
        .filter { !$0.text.isEmpty }
    }
}
