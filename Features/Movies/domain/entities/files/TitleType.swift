/// What kind of title a row is about. Exports spell the kinds in several ways, and translate them.
enum TitleType {
    /// A film, long or short, for the cinema or not.
    case film
    /// Television, a game or the like.
    case other
    case unknown

    private static let filmTypes: Set = [
        "movie", "featurefilm", "documentary", "short", "shortfilm", "tvmovie", "video",
        // German and French
        "film", "kurzfilm", "fernsehfilm", "tvfilm", "telefilm", "courtmetrage",
        // Spanish
        "pelicula", "peliculadetv", "peliculadetelevision", "corto", "cortometraje",
        // Italian
        "cortometraggio", "filmtv", "filmperlatv",
        // Portuguese
        "filme", "filmedetv", "filmeparatelevisao", "curta", "curtametragem",
    ]

    /// Any other type that contains one of these is known not to be a film, as `TV Episode` is.
    private static let signsOfOtherTypes = [
        "tv", "serie", "episod", "folge", "fernseh", "special", "game", "podcast", "musicvideo",
        "show", "season",
    ]

    /// Takes the type's letters in lower case, such as `tvepisode`. A row without one is a film.
    init(letters: String) {
        if letters.isEmpty || Self.filmTypes.contains(letters) {
            self = .film
        } else {
            self = Self.signsOfOtherTypes.contains(where: letters.contains) ? .other : .unknown
        }
    }

    /// Returns the kind under which the catalogue leaves out a row of IMDb's data set, or `nil` to
    /// keep it. A diary takes shorts and videos too, but a million of them would bury the features.
    static func leftOutOfCatalog(type: String, isAdult: @autoclosure () -> Bool) -> String? {
        guard type == "movie" else { return type }
        return isAdult() ? "adult" : nil
    }
}
