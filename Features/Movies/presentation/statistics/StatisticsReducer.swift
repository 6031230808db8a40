import CorePresentation

/// What can happen on the statistics screen.
enum StatisticsEvent: Sendable {
    case scrolled(Move)
    /// `nil` stands for all time.
    case yearSelected(Int?)
    case statisticsLoaded(Result<Statistics, MoviesError>)
}

/// The logic of the statistics screen.
struct StatisticsReducer: Reducer {
    struct State: Equatable {
        var year: Int?
        var statistics = Loadable<Statistics>.loading
        var offset = 0
    }

    let getStatistics: GetStatisticsUseCase

    func refresh(_ state: inout State) -> Effect<StatisticsEvent, Never> {
        .load { [year = state.year] in .statisticsLoaded(await getStatistics.execute(year: year)) }
    }

    func reduce(_ state: inout State, _ event: StatisticsEvent) -> Effect<StatisticsEvent, Never> {
        switch event {
        case .scrolled(let move):
            state.offset = move.applied(to: state.offset)
            return .none
        case .yearSelected(let year):
            state.year = year
            state.offset = 0
            return refresh(&state)
        case .statisticsLoaded(let result):
            state.statistics = Loadable(result)
            return .none
        }
    }
}
