/// Reads IMDb's `Title Type`, which its exports spell in several ways and translate.
enum TitleType {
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
    ]

    /// Throws unless the type is missing, or is that of a film, long or short.
    static func requireFilm(_ written: String) throws(SkippedRow.Reason) {
        let type = written.foldedLettersAndDigits
        guard !type.isEmpty, !filmTypes.contains(type) else { return }
        let isKnown = signsOfOtherTypes.contains(where: type.contains)
        throw isKnown ? .notAFilm(type: written) : .unknownType(written)
    }
}
