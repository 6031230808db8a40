import CorePresentation

/// What can happen on the statistics screen.
enum StatisticsEvent: Sendable {
    case scrolled(Move)
    case statisticsLoaded(Result<Statistics, MoviesError>)
}

/// The logic of the statistics screen.
struct StatisticsReducer: Reducer {
    struct State: Equatable {
        var statistics = Loadable<Statistics>.loading
        var offset = 0
    }

    let getStatistics: GetStatisticsUseCase

    func refresh(_ state: inout State) -> Effect<StatisticsEvent, Never> {
        .load { .statisticsLoaded(await getStatistics.execute()) }
    }

    func reduce(_ state: inout State, _ event: StatisticsEvent) -> Effect<StatisticsEvent, Never> {
        switch event {
        case .scrolled(let move):
            state.offset = move.applied(to: state.offset)
        case .statisticsLoaded(let result):
            state.statistics = Loadable(result)
        }
        return .none
    }
}
