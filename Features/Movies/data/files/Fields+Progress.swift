/// How far the user has got with a film, in a table that mixes seen and unseen ones.
///
///     Title    Watchlist        Watched?
///     Alien    completed        yes         seen
///     Heat     plan to watch    no          still to watch
///     Cats     dropped                      neither
extension Fields {
    private static let wordsForWatchlist = [
        "plantowatch", "wanttowatch", "towatch", "watchlist", "wanttosee", "tosee", "unwatched",
        "notwatched", "unseen", "notseen", "planned", "planning",
    ]
    private static let wordsForUnfinished = [
        "dropped", "abandoned", "onhold", "hold", "watching", "notinteresting",
    ]

    /// Throws for a film that the user has neither seen nor means to see.
    func isStillToWatch(in table: DiaryTable) throws(SkippedRow.Reason) -> Bool {
        let status = text(.status).foldedLettersAndDigits
        if Self.wordsForUnfinished.contains(status) { throw .notSeen }
        if Self.wordsForWatchlist.contains(status) { return true }
        guard saysNo(.isSeen, in: table), !isSeenButNotTicked else { return false }

        if saysNo(.isOnWatchlist, in: table) { throw .notSeen }
        return true
    }

    /// Throws for television and the like.
    func requireFilm(in table: DiaryTable) throws(SkippedRow.Reason) {
        // IMDb's `Title Type` must be a known one. A plain `Type` may be the user's own, as `DVD`.
        let written = text(table.has(.type) ? .type : .mediaType)
        switch TitleType(letters: written.foldedLettersAndDigits) {
        case .other:
            throw .notAFilm(type: written)
        case .unknown where table.has(.type):
            throw .unknownType(written)
        case .film, .unknown:
            break
        }

        // Netflix counts its trailers and previews as viewings.
        guard text(.extraType).isEmpty else { throw .notAFilm(type: text(.extraType)) }
        // Simkl's type `anime` is a film or a series, and only a series gets beyond `s1e1`.
        let isBeyondFirstEpisode = !["", "s1e1"].contains(text(.lastEpisode).lowercased())
        let isNetflixEpisode = !table.has(.year) && isTitledAsEpisode
        if isBeyondFirstEpisode || isNetflixEpisode { throw .episode }
    }

    private func saysNo(_ field: FieldName, in table: DiaryTable) -> Bool {
        table.has(field) && WrittenAnswer(text(field)) == .no
    }

    /// People forget to tick a film that they have given a date or a rating.
    private var isSeenButNotTicked: Bool {
        let hasSignsOfViewing = [.watchedOn, .stars, .outOfTen].contains { !text($0).isEmpty }
        return text(.isSeen).isEmpty && hasSignsOfViewing
    }

    /// Netflix has no column for types, and writes `Dark: Season 1: Secrets`.
    private var isTitledAsEpisode: Bool {
        let title = text(.title)
        guard title.utf8.count(where: { $0 == UInt8(ascii: ":") }) > 1 else { return false }
        let season =
            #/
            :\s (Limited\sSeries | Miniseries
                | (Season|Series|Part|Volume|Book|Collection|Staffel|Saison|Temporada|Stagione)
                    \s[0-9]+
            ) :\s
            /#
        return title.contains(season)
    }
}
