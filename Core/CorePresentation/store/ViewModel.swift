/// Takes a view's events to its store, and offers the state as ready-made text. It knows no view.
///
///     struct NoteCountViewModel: ViewModel {
///         let store: Store<NoteCountReducer>
///
///         var viewState: Loadable<String> {
///             store.state.map { $0.counting("note") }
///         }
///     }
///
/// `viewState` reads the observable store, so whoever observes it hears of each change.
@MainActor
public protocol ViewModel {
    /// The screen's reducer.
    associatedtype Logic: Reducer
    /// What the view shows. It holds no entity.
    associatedtype ViewState

    /// Where events go.
    var store: Store<Logic> { get }
    /// Mapped from the store's state for each frame.
    var viewState: ViewState { get }
}
