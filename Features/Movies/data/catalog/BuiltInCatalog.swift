/// Well-known films, so that search works from the first run. The overviews are model-written.
///
/// Each film is a paragraph of `key: value` lines. The runtime is left out where cuts differ.
///
///     title: Sherlock Jr.
///     year: 1924
///     minutes: 45
///
/// The films are text and not Swift values, because hundreds of initialisers compile slowly and a
/// resource bundle would not travel with an installed binary. Their order gives them their ids.
enum BuiltInCatalog {
    private enum Key: Substring {
        case title, original, year, minutes, directors, cast, genres, overview
    }

    /// This gives the films their place in search results until IMDb's ratings are imported.
    static let assumedVotes = 50_000

    static var movies: [MovieFacts] {
        let text = [early, middle, recent].joined(separator: "\n")
        var movies: [MovieFacts] = []
        for line in text.utf8.split(separator: UInt8(ascii: "\n")) {
            let keyText = line.prefix { $0 != UInt8(ascii: ":") }
            let value = Substring(line.dropFirst(keyText.count + ": ".count))
            guard let key = Key(rawValue: Substring(keyText)) else {
                preconditionFailure("The built-in catalogue has an unknown key: \(Substring(line))")
            }
            if key == .title {
                movies.append(MovieFacts(title: ""))
            }
            set(key, to: String(value), in: &movies[movies.count - 1])
        }
        return movies
    }

    private static func set(_ key: Key, to value: String, in facts: inout MovieFacts) {
        switch key {
        case .title:
            facts.title = value
        case .original:
            facts.otherTitle = value
        case .year:
            facts.year = Int(value)
        case .minutes:
            facts.runtime = Int(value)
        case .directors:
            facts.directors = names(in: value)
        case .cast:
            facts.cast = names(in: value)
        case .genres:
            facts.genres = names(in: value)
        case .overview:
            facts.overview = value
        }
    }

    private static func names(in list: String) -> [String] {
        list.split(separator: ",").map { String($0.drop(while: \.isWhitespace)) }
    }
}
