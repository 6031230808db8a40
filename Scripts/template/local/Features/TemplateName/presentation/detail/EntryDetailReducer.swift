import CorePresentation

enum EntryDetailEvent: Sendable {
    case scrolled(Move)
    case loaded(Result<Entry, TemplateNameError>)
}

struct EntryDetailReducer: Reducer {
    struct State: Equatable {
        var entry = Loadable<Entry>.loading
        var offset = 0
    }

    let id: Entry.ID
    let get: GetEntryUseCase

    func refresh(_ state: inout State) -> Effect<EntryDetailEvent, Never> {
        .load { .loaded(await get.execute(id)) }
    }

    func reduce(_ state: inout State, _ event: EntryDetailEvent) -> Effect<EntryDetailEvent, Never>
    {
        switch event {
        case .scrolled(let move): state.offset = move.applied(to: state.offset)
        case .loaded(let result): state.entry = Loadable(result)
        }
        return .none
    }
}
