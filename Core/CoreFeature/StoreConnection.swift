import CorePresentation

/// Carries one store's requests to the navigator.
///
/// A commit can outlive its screen. Such a store may still tell the user how its write went, but
/// it no longer leads anywhere.
@MainActor
struct StoreConnection<Logic: Reducer> {
    private weak var store: Store<Logic>?
    private weak var screen: Screen?
    private weak var navigator: Navigator?
    private let route: (Logic.Route) -> Void
    /// The screens that a route leads to belong to the same feature, whatever lies below them.
    private let featureIndex: Int?
    /// Says which work failed, to a user who no longer has its screen in front of them.
    private let failureHeading: String

    init(
        _ store: Store<Logic>,
        of screen: Screen,
        to navigator: Navigator,
        route: @escaping (Logic.Route) -> Void
    ) {
        self.store = store
        self.screen = screen
        self.navigator = navigator
        self.route = route
        featureIndex = navigator.stack.last?.featureIndex

        let title = screen.snapshot().title
        failureHeading =
            screen.isJob ? "'\(title)' did not finish." : "A change in '\(title)' was not saved."
    }

    func start() {
        guard let store, let navigator else { return }
        store.commits = navigator.commits
        store.didChange = handle
        store.didCommit = refreshOtherScreen
    }

    private var isOnTop: Bool {
        screen != nil && navigator?.top === screen
    }

    /// The screen that the user has moved on to may show what this one has just written.
    private func refreshOtherScreen() {
        if !isOnTop {
            navigator?.refresh()
        }
    }

    private func handle(_ update: Store<Logic>.Update) {
        guard let navigator else { return }

        // This is read once, so that a screen can close itself and then hand over a route.
        let wasOnTop = isOnTop
        for request in update.requests {
            switch request {
            case .notify(let notice):
                navigator.show(notice)
                noteIfWriteFailed(notice, in: update)
            case .notifyIfUnseen(let notice):
                if !wasOnTop, update.answersCommit {
                    navigator.show(withHeading(notice))
                }
                noteIfWriteFailed(notice, in: update)
            case .route(let destination) where wasOnTop:
                navigator.enterFeature(at: featureIndex) { _ in route(destination) }
            case .back where wasOnTop:
                navigator.back(afterWriting: update.answersCommit)
            case .confirm(let question, let event) where wasOnTop:
                navigator.ask(question) { store?.send(event) }
            case .confirm(let question, _):
                // The write needed a yes that nobody can give any more.
                let notice = Notice(failure: question)
                navigator.show(withHeading(notice))
                noteIfWriteFailed(notice, in: update)
            case .route, .back:
                break
            }
        }
        navigator.changed()
    }

    private func noteIfWriteFailed(_ notice: Notice, in update: Store<Logic>.Update) {
        if update.answersCommit, notice.isError {
            navigator?.failedWrites.add(withHeading(notice))
        }
    }

    private func withHeading(_ notice: Notice) -> Notice {
        guard notice.isError else { return notice }
        return Notice(failure: "\(failureHeading) \(notice.text)", isFault: notice.isFault)
    }
}
