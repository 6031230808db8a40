import CorePresentation

/// What happens on the screen that previews a move.
enum MoveInEvent: Sendable {
    case list(ListEvent)
    case previewLoaded(Result<MoveInOutcome, AccountsError>)
    case nextListTapped
    case moveInTapped
    case moveFinished(Result<MoveInOutcome, AccountsError>)
}

/// Shows what moving in would do, and then does it.
struct MoveInReducer: Reducer {
    /// A note with its place in the list, since two notes can be equal.
    struct ListedNote: Identifiable, Equatable, Sendable {
        let id: Int
        let note: MoveInNote
    }

    struct State: Equatable {
        var outcome: MoveInOutcome?
        var accounts = ListState<MoveInOutcome.AccountOutcome>()
        var notes = ListState<ListedNote>()
        var showsNotes = false
        var isMoving = false

        var canMoveIn: Bool { outcome?.changesBooks == true && !isMoving }
    }

    let books: ForeignBooks
    let moveIn: MoveInUseCase

    func refresh(_ state: inout State) -> Effect<MoveInEvent, Never> {
        guard !state.isMoving else { return .none }
        return .load { .previewLoaded(await moveIn.execute(books, isDryRun: true)) }
    }

    func reduce(_ state: inout State, _ event: MoveInEvent) -> Effect<MoveInEvent, Never> {
        switch event {
        case .list(let event) where state.showsNotes:
            state.notes.apply(event)
            return .none
        case .list(let event):
            state.accounts.apply(event)
            return .none
        case .previewLoaded(let result):
            state.receive(result)
            return .none
        case .nextListTapped:
            state.showsNotes.toggle()
            return .none
        case .moveInTapped:
            guard state.canMoveIn else { return .none }
            state.isMoving = true
            return .commit { .moveFinished(await moveIn.execute(books, isDryRun: false)) }
        case .moveFinished(.success(let outcome)):
            return .merge(.back, .notify(Notice(outcome.sentence)))
        case .moveFinished(.failure(let error)):
            state.isMoving = false
            return .notify(Notice(error))
        }
    }
}

extension MoveInReducer.State {
    mutating func receive(_ result: Result<MoveInOutcome, AccountsError>) {
        outcome = try? result.get()
        accounts.receive(result.map(\.accounts))
        notes.receive(
            result.map { outcome in
                outcome.sortedNotes.enumerated().map { position, note in
                    MoveInReducer.ListedNote(id: position, note: note)
                }
            }
        )
    }
}

extension MoveInOutcome.AccountOutcome: Filterable {
    var filterText: String { name }
}

extension MoveInReducer.ListedNote: Filterable {
    var filterText: String { note.sentence }
}
