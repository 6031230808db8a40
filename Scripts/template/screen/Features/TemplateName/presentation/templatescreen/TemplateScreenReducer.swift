import CorePresentation

/// What can happen on the template screen screen.
enum TemplateScreenEvent: Sendable {
    case list(ListEvent)
    case rowsLoaded(Result<[TemplateScreenRow], TemplateNameError>)
}

/// The logic of the template screen screen, which loads a list that the user can filter.
struct TemplateScreenReducer: Reducer {
    typealias Event = TemplateScreenEvent

    struct State: Equatable {
        var rows = ListState<TemplateScreenRow>()
    }

    /// The container supplies this. Put a use case in its place once there is one.
    let loadRows: @Sendable () async -> Result<[TemplateScreenRow], TemplateNameError>

    func refresh(_ state: inout State) -> Effect<Event, Never> {
        .load { .rowsLoaded(await loadRows()) }
    }

    func reduce(_ state: inout State, _ event: Event) -> Effect<Event, Never> {
        switch event {
        case .list(let listEvent):
            state.rows.apply(listEvent)
            return .none

        case .rowsLoaded(let result):
            state.rows.receive(result)
            return .none
        }
    }
}
