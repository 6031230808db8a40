/// IMDb's `Title Type`, which its exports have spelled three ways and translate into the account's language.
enum TitleType {
    /// Throws unless the type is that of a film, long or short.
    static func requireFilm(_ written: String) throws(ImportSummary.Skip.Reason) {
        let type = written.squeezed
        guard !type.isEmpty, !films.contains(type[...]) else { return }
        throw others.contains(where: type.contains)
            ? .notAFilm(type: written) : .unknownType(written)
    }

    private static let films = Set(
        """
        movie featurefilm documentary short shortfilm tvmovie video film kurzfilm fernsehfilm tvfilm telefilm \
        courtmetrage pelicula peliculadetv peliculadetelevision corto cortometraje cortometraggio filmtv filmperlatv \
        filme filmedetv filmeparatelevisao curta curtametragem
        """.split(separator: " ")
    )

    private static let others = [
        "tv", "serie", "episod", "folge", "fernseh", "special", "game", "podcast", "musicvideo",
    ]
}
