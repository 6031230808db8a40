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
    }

    let content: Loadable<Content>
    let offset: Int
}

/// Turns the statistics into bar charts.
struct StatisticsViewModel: ViewModel {
    let store: Store<StatisticsReducer>

    var viewState: StatisticsViewState {
        let content = store.state.statistics.map { statistics in
            StatisticsViewState.Content(
                headline: statistics.headline,
                charts: statistics.charts.map(barChart)
            )
        }
        return StatisticsViewState(content: content, offset: store.state.offset)
    }

    private func barChart(for chart: StatisticsChart) -> StatisticsViewState.Chart {
        let bars = chart.counts.map { item in
            Bar(item.key, value: Double(item.count), text: item.count.grouped)
        }
        return StatisticsViewState.Chart(title: chart.title, bars: bars)
    }
}
