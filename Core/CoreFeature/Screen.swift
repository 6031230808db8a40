import CoreFiles
import CorePresentation
import CoreUI

/// A view model joined to its view, ready for `Navigator.push`.
@MainActor
public final class Screen {
    typealias Action = () -> Void

    /// A view with its type taken away.
    struct Face {
        let title: String
        let body: () -> [any Element]
        let bindings: [Binding<Action>]
    }

    let kind: ObjectIdentifier
    let store: any RunningStore
    let face: () -> Face
    /// Connects the store to the navigator that shows it.
    let attach: (Screen, Navigator) -> Void

    /// `route` is given each route that the reducer emits while this screen is on top.
    public init<Model: ViewModel, Content: View>(
        _ model: Model,
        view: @escaping (Model.ViewState) -> Content,
        route: @escaping (Model.Logic.Route) -> Void
    ) where Content.Event == Model.Logic.Event {
        kind = ObjectIdentifier(Model.self)
        store = model.store
        face = {
            let view = view(model.viewState)
            let bindings = view.bindings.map {
                $0.map { event -> Action in { model.store.send(event) } }
            }
            return Face(title: view.title, body: { view.body }, bindings: bindings)
        }
        attach = { screen, navigator in
            model.store.commits = navigator.commits
            model.store.didChange = {
                [weak screen, weak navigator, weak store = model.store] requests in
                guard let navigator else { return }
                // A screen that the user has left may still report on a commit, but it leads nowhere.
                let isOnTop = screen != nil && navigator.top === screen
                for request in requests {
                    switch request {
                    case .notify(let notice): navigator.show(notice)
                    case .notifyIfUnseen(let notice): if !isOnTop { navigator.show(notice) }
                    case .route(let destination): if isOnTop { route(destination) }
                    case .back: if isOnTop { navigator.back() }
                    case .confirm(let question, let event):
                        if isOnTop { navigator.ask(question) { store?.send(event) } }
                    }
                }
                navigator.changed()
            }
            model.store.didCommit = { [weak screen, weak navigator] in
                if screen == nil || navigator?.top !== screen { navigator?.refresh() }
            }
        }
    }

    /// A screen that leads nowhere.
    public convenience init<Model: ViewModel, Content: View>(
        _ model: Model,
        view: @escaping (Model.ViewState) -> Content
    )
    where Content.Event == Model.Logic.Event, Model.Logic.Route == Never {
        self.init(model, view: view) { _ in }
    }

    /// A form. `reply` is called after it has succeeded and closed.
    public convenience init<Content: Form>(
        _ form: Content,
        reply: @escaping (Content.Output) -> Void = { _ in }
    ) {
        self.init(
            FormViewModel(form, completePath: \.pathCompletions),
            view: FormView.init,
            route: reply
        )
    }

    /// A question. `reply` is called after it has been answered and closed.
    public convenience init<Answer>(_ picker: Picker<Answer>, reply: @escaping (Answer) -> Void) {
        self.init(PickerViewModel(picker), view: PickerView.init, route: reply)
    }

    /// Long work, which starts when the screen opens.
    public convenience init(_ job: Job) { self.init(JobViewModel(job), view: JobView.init) }
}

/// What the navigator needs of a store, whatever its reducer.
@MainActor
protocol RunningStore {
    var isLoading: Bool { get }
    func refresh()
    func stopObserving()
    func close()
}

extension Store: RunningStore {}
