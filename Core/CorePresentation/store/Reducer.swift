/// A screen's logic, and the only code that changes its state. Business rules belong in use cases.
///
///     struct NoteCountReducer: Reducer {
///         enum Event {
///             case counted(Result<Int, NotesError>)
///         }
///
///         let countNotes: CountNotesUseCase
///
///         func refresh(_ state: inout Loadable<Int>) -> Effect<Event, Never> {
///             .load { .counted(await countNotes.execute()) }
///         }
///
///         func reduce(_ state: inout Loadable<Int>, _ event: Event) -> Effect<Event, Never> {
///             switch event {
///             case .counted(let result):
///                 state = Loadable(result)
///                 return .none
///             }
///         }
///     }
public protocol Reducer: Sendable {
    /// All that the screen knows.
    associatedtype State: Equatable & Sendable
    /// What the user does, and what effects answer.
    associatedtype Event: Sendable
    /// Where the screen can lead. The feature's flow turns each route into a screen.
    associatedtype Route: Sendable = Never

    /// Changes the state at once, and describes anything else that should happen.
    func reduce(_ state: inout State, _ event: Event) -> Effect<Event, Route>

    /// Loads what the screen shows. It is called whenever the screen comes to the top, after an
    /// undo, and after another process has written.
    func refresh(_ state: inout State) -> Effect<Event, Route>

    /// What the user has typed and not yet saved, so that leaving never drops it without a word.
    func unsavedText(in state: State) -> UnsavedText?
}

extension Reducer {
    /// Loads nothing.
    public func refresh(_ state: inout State) -> Effect<Event, Route> {
        .none
    }

    /// None.
    public func unsavedText(in state: State) -> UnsavedText? {
        nil
    }
}
