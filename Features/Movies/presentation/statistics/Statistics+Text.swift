import CorePresentation

/// One bar chart of the statistics.
struct StatisticsChart {
    let title: String
    let counts: [Statistics.Count<String>]
}

extension Statistics {
    /// This makes the chart of genres as tall as that of the ten ratings beside it.
    private static let mostGenres = 10
    private static let minutesPerHour = 60

    /// The totals, such as `2 films watched · 3 viewings · 5+ hours · 1 to watch`.
    var headline: String {
        let hours = minutes / Self.minutesPerHour
        let average = averageRating.map { "average \($0.rounded(places: 2)) ★" }
        return [
            "\(films.counting("film")) watched",
            viewings.counting("viewing"),
            hours == 0 ? "" : "\(hours.grouped)+ hours",
            average ?? "",
            "\(watchlist.grouped) to watch",
        ].joinedByDots
    }

    /// The charts that have anything to show.
    var charts: [StatisticsChart] {
        let all = [
            chart("Viewings by year", byYear) { String($0) },
            chart("Films by decade", byDecade) { "\($0)s" },
            chart(genreTitle, Array(byGenre.prefix(Self.mostGenres))) { $0 },
            chart("Films by rating", Array(byRating.reversed())) { $0.text },
        ]
        return all.filter { chart in
            chart.counts.contains { $0.count > 0 }
        }
    }

    private var genreTitle: String {
        guard byGenre.count > Self.mostGenres else { return "Films by genre" }
        return "Films by genre (top \(Self.mostGenres) of \(byGenre.count))"
    }

    private func chart<Key>(
        _ title: String,
        _ counts: [Count<Key>],
        label: (Key) -> String
    ) -> StatisticsChart {
        let labelled = counts.map { item in Count(key: label(item.key), count: item.count) }
        return StatisticsChart(title: title, counts: labelled)
    }
}
