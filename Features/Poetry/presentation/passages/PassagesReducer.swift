import CorePresentation

/// What can happen in the list of passages.
enum PassagesEvent: Sendable {
    case list(ListEvent)
    case passageTapped
    case editTapped
    case removeTapped
    case exportTapped
    case passagesLoaded(Result<[Passage], PoetryError>)
    case removalFinished(Notice)
}

/// Shows the passages that the user has kept.
struct PassagesReducer: Reducer {
    struct State: Equatable {
        var passages = ListState<Passage>()
    }

    enum Route: Equatable {
        case read(PoemListing)
        case edit(Passage)
        case export([Passage])
    }

    let listPassages: ListPassagesUseCase
    let removePassages: RemovePassagesUseCase

    func refresh(_ state: inout State) -> Effect<PassagesEvent, Route> {
        .load { .passagesLoaded(await listPassages.execute()) }
    }

    func reduce(_ state: inout State, _ event: PassagesEvent) -> Effect<PassagesEvent, Route> {
        switch event {
        case .list(let event):
            state.passages.apply(event)
            return .none

        case .passageTapped:
            guard let passage = state.passages.selected else { return .none }
            return .route(.read(passage.poemAtFirstLine))

        case .editTapped:
            guard let passage = state.passages.selected else { return .none }
            return .route(.edit(passage))

        case .removeTapped:
            let ids = state.passages.chosen.map(\.id)
            guard !ids.isEmpty else { return .none }
            return .commit {
                .removalFinished(
                    Notice(await removePassages.execute(ids), success: \.removalNotice)
                )
            }

        case .exportTapped:
            let marked = state.passages.chosen
            return .route(.export(marked.count > 1 ? marked : state.passages.items))

        case .passagesLoaded(let result):
            state.passages.receive(result)
            return .none

        case .removalFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }
}

extension Passage: Filterable {
    var filterText: String { "\(text) \(note ?? "") \(poem.title) \(poem.author)" }
}
