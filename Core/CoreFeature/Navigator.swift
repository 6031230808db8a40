import CoreDomain
import CorePresentation
import CoreUI

/// The stack of open screens. It draws the top one and passes keys to it, with no terminal involved.
@MainActor
public final class Navigator {
    /// What lies over the top screen and takes the keys.
    enum Overlay {
        case help(offset: Int)
        case question(String, yes: Screen.Action)
    }

    /// Called whenever the next frame may differ from the last.
    package var didChange: () -> Void = {}
    package internal(set) var hasQuit = false

    let commits = CommitQueue()
    /// Each open screen, with the title that it had when it was last on top.
    private(set) var stack: [(screen: Screen, title: String)] = []
    var notice: Notice?
    var overlay: Overlay?
    var viewport = Viewport()
    private let busyness = StateStore(false)

    package init() {
        commits.didFinishOne = { [weak self] in self?.changed() }
    }

    /// Whether a commit is under way, or the top screen waits for a load.
    package var isBusy: Bool { commits.isBusy || top?.store.isLoading == true }

    var top: Screen? { stack.last?.screen }

    /// Opens a screen. If one of its kind and title is open already, it takes that one's place instead.
    public func push(_ screen: Screen) {
        if let top {
            top.store.stopObserving()
            stack[stack.count - 1].title = top.face().title
        }
        let title = screen.face().title
        if let twin = stack.firstIndex(where: { $0.screen.kind == screen.kind && $0.title == title }
        ) {
            while stack.count > twin { stack.removeLast().screen.store.close() }
        }
        stack.append((screen, title))
        overlay = nil
        screen.attach(screen, self)
        refresh()
    }

    func back() {
        guard stack.count > 1 else { return }
        stack.removeLast().screen.store.close()
        overlay = nil
        refresh()
    }

    /// Makes the top screen load again.
    package func refresh() { top?.store.refresh() }

    /// Shows a notice until the next key.
    package func show(_ notice: Notice) {
        if !notice.text.isEmpty { self.notice = notice }
        changed()
    }

    func ask(_ question: String, yes: @escaping Screen.Action) {
        overlay = .question(question, yes: yes)
    }

    func changed() {
        busyness.set(isBusy)
        didChange()
    }

    /// Returns once the top screen has loaded and every commit is done, or when the task is cancelled.
    package func settle() async {
        for await _ in busyness.values() where !isBusy { return }
    }

    /// Cancels every load, and waits for every commit.
    package func close() async {
        while let open = stack.popLast() { open.screen.store.close() }
        await commits.finish()
    }
}
