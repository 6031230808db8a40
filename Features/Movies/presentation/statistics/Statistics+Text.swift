import CorePresentation

extension Statistics {
    var headline: String {
        [
            "\(films.counting("film")) watched", viewings.counting("viewing"),
            minutes < 60 ? "" : "\((minutes / 60).grouped)+ hours",
            averageRating.map { "average \($0.rounded(places: 2)) ★" } ?? "",
            "\(watchlist.grouped) to watch",
        ].joinedByDots
    }

    /// Those that have anything to show.
    var charts: [(title: String, counts: [Count<String>])] {
        let all: [(title: String, counts: [Count<String>])] = [
            ("Viewings by year", byYear.map { Count(key: String($0.key), count: $0.count) }),
            ("Films by decade", byDecade.map { Count(key: "\($0.key)s", count: $0.count) }),
            ("Films by genre", Array(byGenre.prefix(10))),
            (
                "Films by rating",
                byRating.reversed().map { Count(key: $0.key.text, count: $0.count) }
            ),
        ]
        return all.filter { $0.counts.contains { $0.count > 0 } }
    }
}
