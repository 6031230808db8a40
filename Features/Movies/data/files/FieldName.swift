import CoreFiles

/// A field of a film file. It is known by its name, because the services move their columns about.
enum FieldName: Int, CaseIterable {
    case title, otherTitle, year, type, isAdult, imdb, tmdb, letterboxd, url
    case runtime, directors, cast, genres, overview, score, votes, poster
    case position, entered, ratedOn, watchedOn, stars, outOfTen, rewatch, tags, review
    case ownRating, released, mediaType, status, description, personID, personName
    case isSeen, isOnWatchlist, lastEpisode, extraType

    /// In bytes. Longer text is no column's name, and is not worth folding.
    private static let longestName = 59

    private static let fieldsByName: [String: FieldName] = {
        var fields: [String: FieldName] = [:]
        for field in allCases {
            for name in field.names {
                fields[name] = field
            }
        }
        return fields
    }()

    /// Ignores case, accents, spaces and punctuation, so `Watched Date` is `watched_date`.
    init?(named name: String) {
        guard name.utf8.count <= Self.longestName,
            let field = Self.fieldsByName[name] ?? Self.fieldsByName[name.foldedLettersAndDigits]
        else { return nil }
        self = field
    }

    /// Returns where each field is in a header. Of two columns with one meaning, the first counts.
    static func positions(in header: [String]) -> [FieldName: Int] {
        var positions: [FieldName: Int] = [:]
        for (index, name) in header.enumerated() {
            if let field = FieldName(named: name), positions[field] == nil {
                positions[field] = index
            }
        }
        return positions
    }

    var isList: Bool {
        self == .directors || self == .cast || self == .genres
    }

    var isNumber: Bool {
        [.year, .tmdb, .runtime, .score, .votes].contains(self)
    }

    /// The names that files have for the field, as `foldedLettersAndDigits` gives them. People
    /// name the columns of their own sheets in their own language.
    private var names: [String] {
        switch self {
        case .title:
            [
                "title", "name", "primarytitle", "filmname", "filmtitle", "moviename", "movietitle",
                "film", "movie", "titel", "filmtitel", "titre", "titulo", "titolo", "pelicula",
                "filme",
            ]
        case .otherTitle: ["originaltitle", "akatitle", "originaltitel", "titreoriginal"]
        case .year:
            [
                "year", "startyear", "releaseyear", "yearreleased", "yearofrelease", "jahr", "jaar",
                "annee", "ano", "anno",
            ]
        case .type: ["titletype"]
        case .isAdult: ["isadult"]
        case .imdb: ["const", "tconst", "imdbid", "imdb", "imdburl", "imdblink"]
        case .tmdb: ["tmdbid", "tmdb"]
        case .letterboxd: ["letterboxduri"]
        case .url: ["url"]
        case .runtime: ["runtime", "runtimemins", "runtimeminutes"]
        case .directors:
            [
                "directors", "director", "directedby", "regie", "regisseur", "realisateur",
                "regista", "diretor",
            ]
        case .cast: ["cast", "actors"]
        case .genres: ["genres", "genre"]
        case .overview: ["overview", "extract", "plot"]
        case .score: ["score", "averagerating", "imdbrating", "voteaverage"]
        case .votes: ["votes", "numvotes", "votecount"]
        case .poster: ["poster", "thumbnail"]
        case .position: ["position"]
        case .entered:
            ["date", "created", "dateadded", "createdat", "listedat", "addedat", "datum", "fecha"]
        case .ratedOn: ["daterated", "ratedat", "ratedon", "ratingdate", "timestamp"]
        case .watchedOn: ["watcheddate", "watchedat", "datewatched", "vule"]
        case .stars:
            ["rating", "stars", "bewertung", "sterne", "nota", "voto", "valoracion", "puntuacion"]
        case .outOfTen: ["yourrating", "yourated", "rating10"]
        case .rewatch: ["rewatch"]
        case .tags: ["tags"]
        case .review:
            [
                "review", "minireview", "comment", "comments", "notes", "memo", "thoughts",
                "myreview", "notizen", "kommentar", "commentaire", "comentario",
            ]
        case .ownRating: ["myrating", "userrating", "personalrating", "myscore", "yourscore"]
        case .released: ["releasedate", "released"]
        case .mediaType: ["type", "mediatype"]
        case .status: ["status", "watchlist"]
        case .description: ["description"]
        case .personID: ["nconst"]
        case .personName: ["primaryname"]
        case .lastEpisode: ["lastepwatched"]
        case .extraType: ["supplementalvideotype"]
        // `DiaryColumns` knows these by their cells.
        case .isSeen, .isOnWatchlist: []
        }
    }
}

extension String {
    /// Only the letters and digits, in lower case and without accents.
    var foldedLettersAndDigits: String {
        // Every key of every JSON record comes here, and ASCII has no accents to take off.
        let lowercase = utf8.allSatisfy(Unicode.ASCII.isASCII) ? lowercased() : folded
        return lowercase.filter { character in character.isLetter || character.isNumber }
    }
}
