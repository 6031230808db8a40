import CoreFiles

/// A field of a film file, known by its name and never by its position: the services move their columns about.
enum FieldName: Int, CaseIterable {
    case title, otherTitle, year, type, isAdult, imdb, tmdb, letterboxd, url
    case runtime, directors, cast, genres, overview, score, votes, poster
    case position, entered, ratedOn, watchedOn, stars, outOfTen, rewatch, tags, review

    /// Ignores case, accents, spaces and punctuation.
    init?(named name: String) {
        guard name.utf8.count < 60, let column = Self.byName[name] ?? Self.byName[name.squeezed]
        else { return nil }
        self = column
    }

    /// Where each column is in a header. Of two with one meaning, the first counts.
    static func positions(in header: [String]) -> [FieldName: Int] {
        Dictionary(
            zip(header, 0...).compactMap { name, index in FieldName(named: name).map { ($0, index) }
            },
            uniquingKeysWith: min
        )
    }

    private static let byName = Dictionary(
        allCases.flatMap { column in column.names.map { ($0, column) } }
    ) { one, _ in
        one
    }

    private var names: [String] {
        switch self {
        case .title: ["title", "name", "primarytitle"]
        case .otherTitle: ["originaltitle"]
        case .year: ["year", "startyear"]
        case .type: ["titletype"]
        case .isAdult: ["isadult"]
        case .imdb: ["const", "tconst", "imdbid"]
        case .tmdb: ["tmdbid"]
        case .letterboxd: ["letterboxduri"]
        case .url: ["url"]
        case .runtime: ["runtime", "runtimemins", "runtimeminutes"]
        case .directors: ["directors", "director"]
        case .cast: ["cast", "actors"]
        case .genres: ["genres", "genre"]
        case .overview: ["overview", "extract", "plot"]
        case .score: ["score", "averagerating", "imdbrating"]
        case .votes: ["votes", "numvotes"]
        case .poster: ["poster", "thumbnail"]
        case .position: ["position"]
        case .entered: ["date", "created", "dateadded"]
        case .ratedOn: ["daterated"]
        case .watchedOn: ["watcheddate"]
        case .stars: ["rating"]
        case .outOfTen: ["yourrating", "yourated", "rating10"]
        case .rewatch: ["rewatch"]
        case .tags: ["tags"]
        case .review: ["review"]
        }
    }
}

extension String {
    /// Only the letters and digits, in lower case and without accents.
    var squeezed: String { folded.filter { $0.isLetter || $0.isNumber } }
}
