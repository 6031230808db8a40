import CorePresentation

extension Report {
    /// A table of films in the order given. `advice` stands in for an empty one.
    init(films: [History], empty advice: String) {
        let attribution = films.contains(where: \.movie.isFromTMDB) ? Movie.tmdbNotice : ""
        self.init(
            [Self.table(of: films, empty: advice), attribution].joinedAsParagraphs,
            json: films.map(\.rowJSON).json
        )
    }

    init(_ lists: [MovieList]) {
        let rows = lists.map { list in [list.name, list.entries.count.grouped] }
        let advice = "There are no lists yet. Use `list create`, or `import` one."
        self.init(TextTable("List", .right("Films")).text(rows, empty: advice), json: lists.json)
    }

    private static func table(of films: [History], empty advice: String) -> String {
        let rows = films.map { history in
            let item = MovieItemViewModel(history)
            return [item.id, item.title, item.year, item.runtime, item.people, item.mark]
        }
        let table = TextTable(.right("Id"), "Title", "Year", .right("Length"), "People", "You")
        return table.text(rows, empty: advice)
    }
}

extension MovieList: JSONConvertible {
    var json: JSON {
        [
            "name": name, "description": description.isEmpty ? nil : description,
            "films": entries.count,
        ]
    }
}

extension History {
    fileprivate var rowJSON: JSON {
        [
            "id": movie.id,
            "title": movie.title,
            "year": movie.year,
            "runtime": movie.runtime,
            "directors": movie.directors,
            "genres": movie.genres,
            "score": movie.score,
            "rating": rating?.stars,
            "watchlisted_on": watchlistedOn,
            "last_seen": lastSeen,
        ]
    }
}
