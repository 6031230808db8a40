import CorePresentation

struct StatisticsViewState {
    struct Chart {
        let title: String
        let bars: [Bar]
    }

    /// There are no charts until something has been watched.
    let content: Loadable<(headline: String, charts: [Chart])>
    let offset: Int
}

struct StatisticsViewModel: ViewModel {
    let store: Store<StatisticsReducer>

    var viewState: StatisticsViewState {
        let content = store.state.statistics.map { statistics in
            let charts = statistics.charts.map { title, counts in
                StatisticsViewState.Chart(
                    title: title,
                    bars: counts.map {
                        Bar($0.key, value: Double($0.count), text: $0.count.grouped)
                    }
                )
            }
            return (headline: statistics.headline, charts: charts)
        }
        return StatisticsViewState(content: content, offset: store.state.offset)
    }
}
