import CorePresentation

/// One bar chart of the statistics.
struct StatisticsChart {
    let title: String
    let counts: [Statistics.Count<String>]
}

extension Statistics {
    /// This makes the charts of genres and directors as tall as that of the ten ratings.
    private static let mostNames = 10
    private static let monthNames = [
        "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
    ]
    private static let minutesPerHour = 60

    /// The totals, such as `2 films watched · 3 viewings · 5+ hours · 1 to watch`.
    var headline: String {
        let hours = minutes / Self.minutesPerHour
        let average = averageRating.map { "average \($0.rounded(places: 2)) ★" }
        return [
            "\(films.counting("film")) watched" + (year.map { " in \($0)" } ?? ""),
            viewings.counting("viewing"),
            hours == 0 ? "" : "\(hours.grouped)+ hours",
            average ?? "",
            year == nil ? "\(watchlist.grouped) to watch" : "",
        ].joinedByDots
    }

    /// The charts that have anything to show.
    var charts: [StatisticsChart] {
        let overTime =
            year == nil
            ? chart("Viewings by year", byYear) { String($0) }
            : chart("Viewings by month", byMonth) { Self.monthNames[$0 - 1] }
        let all = [
            overTime,
            chart("Films by rating", Array(byRating.reversed())) { $0.text },
            topChart("Films by director", byDirector),
            topChart("Films by genre", byGenre),
            chart("Films by decade", byDecade) { "\($0)s" },
        ]
        return all.filter { chart in
            chart.counts.contains { $0.count > 0 }
        }
    }

    private func topChart(_ title: String, _ counts: [Count<String>]) -> StatisticsChart {
        let cut = counts.count > Self.mostNames ? " (top \(Self.mostNames) of \(counts.count))" : ""
        return StatisticsChart(title: title + cut, counts: Array(counts.prefix(Self.mostNames)))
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
