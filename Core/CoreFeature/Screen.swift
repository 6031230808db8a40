import CorePresentation
import CoreUI

/// A view model joined to its view, ready for `Navigator.push`.
///
///     Screen(container.listViewModel(), view: NoteListView.init) { route in
///         switch route {
///         case .add:
///             navigator.push(Screen(container.addNoteForm))
///         }
///     }
@MainActor
public final class Screen {
    typealias Action = () -> Void

    /// What the view shows at one moment, with its types taken away.
    struct Snapshot {
        let title: String
        let body: () -> [any Element]
        let bindings: [Binding<Action>]
    }

    /// Two screens of one kind have the same type of view model.
    let kind: ObjectIdentifier
    let store: any RunningStore
    let snapshot: () -> Snapshot
    /// Whether the screen runs a `Job`, which can fail with part of its work saved.
    var isJob = false

    private let connectStore: (Screen, Navigator) -> Void

    /// `route` is given each route that the reducer emits while this screen is on top.
    public init<Model: ViewModel, Content: View>(
        _ model: Model,
        view makeView: @escaping (Model.ViewState) -> Content,
        route: @escaping (Model.Logic.Route) -> Void
    ) where Content.Event == Model.Logic.Event {
        kind = ObjectIdentifier(Model.self)
        store = model.store

        snapshot = {
            let view = makeView(model.viewState)
            let bindings = view.bindings.map { binding in
                binding.map { event -> Action in { model.store.send(event) } }
            }
            return Snapshot(title: view.title, body: { view.body }, bindings: bindings)
        }

        connectStore = { screen, navigator in
            StoreConnection(model.store, of: screen, to: navigator, route: route).start()
        }
    }

    /// A screen that leads nowhere.
    public convenience init<Model: ViewModel, Content: View>(
        _ model: Model,
        view: @escaping (Model.ViewState) -> Content
    ) where Content.Event == Model.Logic.Event, Model.Logic.Route == Never {
        self.init(model, view: view) { _ in }
    }

    func connect(to navigator: Navigator) {
        connectStore(self, navigator)
    }
}

/// What the navigator needs of a store, whatever its reducer.
@MainActor
protocol RunningStore {
    var isLoading: Bool { get }
    var isLoadingInBackground: Bool { get }
    var unsavedText: UnsavedText? { get }
    func refresh()
    func stopObserving()
    func close()
}

extension Store: RunningStore {}
