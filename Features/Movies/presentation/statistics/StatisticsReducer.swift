import CorePresentation

enum StatisticsEvent: Sendable {
    case scrolled(Move)
    case loaded(Result<Statistics, MoviesError>)
}

struct StatisticsReducer: Reducer {
    struct State: Equatable {
        var statistics = Loadable<Statistics>.loading
        var offset = 0
    }

    let statistics: GetStatisticsUseCase

    func refresh(_ state: inout State) -> Effect<StatisticsEvent, Never> {
        .load { .loaded(await statistics.execute()) }
    }

    func reduce(_ state: inout State, _ event: StatisticsEvent) -> Effect<StatisticsEvent, Never> {
        switch event {
        case .scrolled(let move): state.offset = move.applied(to: state.offset)
        case .loaded(let result): state.statistics = Loadable(result)
        }
        return .none
    }
}
