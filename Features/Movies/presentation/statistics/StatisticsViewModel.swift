import CorePresentation

/// What the statistics screen shows.
struct StatisticsViewState {
    struct Chart {
        let title: String
        let bars: [Bar]
    }

    struct Content {
        let headline: String
        /// There are no charts until something has been watched.
        let charts: [Chart]

        init(_ statistics: Statistics) {
            headline = statistics.headline
            charts = statistics.charts.map { chart in
                let bars = chart.counts.map { item in
                    Bar(item.key, value: Double(item.count), text: item.count.grouped)
                }
                return Chart(title: chart.title, bars: bars)
            }
        }
    }

    let content: Loadable<Content>
    /// The years to choose from, the latest first. `nil` stands for all time.
    var years: [Int?] = [nil]
    var year: Int?
    var offset = 0
}

/// Turns the statistics into bar charts.
struct StatisticsViewModel: ViewModel {
    let store: Store<StatisticsReducer>

    var viewState: StatisticsViewState {
        let state = store.state
        return StatisticsViewState(
            content: state.statistics.map(StatisticsViewState.Content.init),
            years: [nil] + (state.statistics.value?.allYears ?? []),
            year: state.year,
            offset: state.offset
        )
    }
}
