import CorePresentation

extension Card {
    /// The feature's card on the home screen.
    init(_ highlights: Highlights) {
        var details: [Detail] = []
        if let film = highlights.nextFilm {
            details.append(Detail("Next", film.name))
            details.append(Detail("Watchlist", highlights.watchlistCount.counting("film")))
        }
        if let entry = highlights.lastViewing {
            details.append(Detail("Last seen", entry.name))
            details.append(Detail("This year", highlights.viewingsThisYear.counting("viewing")))
        }

        guard let film = highlights.nextFilm else {
            self.init(details: details, text: "Put a film on the watchlist, or import a diary.")
            return
        }
        let about = [film.headline, film.directors.joined(separator: ", ")].joinedByDots
        let attribution = film.isFromTMDB ? Movie.tmdbNotice : ""
        self.init(
            details: details,
            text: [about, film.overview ?? "", attribution].joinedAsParagraphs
        )
    }
}
