import CorePresentation
import Foundation

/// One fact about a film, with its label.
struct MovieCredit {
    let label: String
    let text: String
}

extension Movie {
    /// TMDB prescribes this wording.
    static let tmdbNotice = """
        This product uses TMDB and the TMDB APIs but is not endorsed, certified, or otherwise \
        approved by TMDB.
        """

    /// A full cast can have hundreds of names, which would bury the facts below it.
    private static let mostActors = 12

    /// The title with the year, such as `Alien (1979)`.
    var name: String {
        guard let year = facts.year else { return facts.title }
        return "\(facts.title) (\(year))"
    }

    /// The year, the runtime and the genres on one line.
    var headline: String {
        let year = facts.year?.description ?? "To be announced"
        let runtime = facts.runtime.map { "\($0) min" } ?? ""
        return [year, runtime, facts.genres.joined(separator: ", ")].joinedByDots
    }

    /// The facts that are known.
    var credits: [MovieCredit] {
        let actors = facts.cast.limited(to: Self.mostActors)
        let score = facts.score.map { "\($0.rounded(places: 1))/10" } ?? ""
        let votes = facts.votes?.counting("vote") ?? ""
        let all = [
            MovieCredit(label: "Also called", text: facts.otherTitle ?? ""),
            MovieCredit(label: "Directed by", text: facts.directors.joined(separator: ", ")),
            MovieCredit(label: "Cast", text: actors.joined(separator: ", ")),
            MovieCredit(label: "Rating", text: [score, votes].joinedByDots),
            MovieCredit(label: "Poster", text: facts.poster ?? ""),
            MovieCredit(label: "IMDb", text: imdbLink ?? ""),
            MovieCredit(label: "Letterboxd", text: facts.ids.letterboxd ?? ""),
            MovieCredit(label: "Id", text: String(id)),
        ]
        return all.filter { !$0.text.isEmpty }
    }

    /// The film's page on a site that knows it, or else a search for it on Letterboxd.
    var link: String {
        let tmdbLink = facts.ids.tmdb.map { "https://www.themoviedb.org/movie/\($0)" }
        if let page = [facts.ids.letterboxd, imdbLink, tmdbLink].compactMap(\.self).first {
            return page
        }
        let words = facts.title.addingPercentEncoding(withAllowedCharacters: .urlUserAllowed) ?? ""
        return "https://letterboxd.com/search/films/\(words)/"
    }

    private var imdbLink: String? {
        facts.ids.imdb.map { "https://www.imdb.com/title/\($0)" }
    }
}

extension [Movie] {
    /// The name of the one film, or else how many there are.
    var name: String {
        count == 1 ? self[0].name : count.counting("film")
    }
}
