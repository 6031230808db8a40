import CorePresentation

enum EntryListEvent: Sendable {
    case moved(Move)
    case add, open, remove
    #if REMOTE
        case showFeed
    #endif
    case removalConfirmed(Entry.ID)
    case loaded(Result<[Entry], TemplateNameError>)
    case finished(Notice)
}

struct EntryListReducer: Reducer {
    struct State: Equatable {
        var entries = ListState<Entry>()
    }

    enum Route: Equatable {
        case add
        case detail(Entry.ID)
        #if REMOTE
            case feed
        #endif
    }

    let list: ListEntriesUseCase
    let remove: RemoveEntryUseCase

    func refresh(_ state: inout State) -> Effect<EntryListEvent, Route> {
        .load { .loaded(await list.execute()) }
    }

    func reduce(_ state: inout State, _ event: EntryListEvent) -> Effect<EntryListEvent, Route> {
        let selected = state.entries.selected
        switch event {
        case .moved(let move): state.entries.move(move)
        case .add: return .route(.add)
        case .open: if let selected { return .route(.detail(selected.id)) }
        case .remove:
            if let selected {
                return .confirm(
                    "Delete entry \(selected.id)?",
                    then: .removalConfirmed(selected.id)
                )
            }
        #if REMOTE
            case .showFeed: return .route(.feed)
        #endif
        case .removalConfirmed(let id):
            return .commit { .finished(Notice(await remove.execute(id)) { "Deleted." }) }
        case .loaded(let result): state.entries.receive(result)
        case .finished(let notice): return .merge(.notify(notice), refresh(&state))
        }
        return .none
    }
}
