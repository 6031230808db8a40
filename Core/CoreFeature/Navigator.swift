import CoreDomain
import CorePresentation
import CoreUI

/// The stack of open screens. It draws the top one and passes keys to it, and knows no terminal.
///
/// A feature's flow needs only `push`. A screen closes itself with `Effect.back`.
///
///     navigator.push(Screen(container.addNoteForm))
@MainActor
public final class Navigator {
    /// A screen on the stack.
    struct Entry {
        let screen: Screen
        /// The title that the screen had when it was last on top.
        var title: String
        /// The place in `features` of the screen's feature, or `nil` for a screen of the app.
        let featureIndex: Int?
    }

    /// What lies over the top screen and takes the keys.
    enum Overlay {
        case help(offset: Int)
        case question(String, yes: Screen.Action)
    }

    /// Called whenever the next frame may differ from the last.
    package var didChange: () -> Void = {}
    /// Called after each commit or job, which may have changed a setting.
    package var didWrite: () -> Void = {}
    package internal(set) var hasQuit = false

    /// The features that the palette reaches, in the order of the menu.
    package var features: [any Feature] = []
    /// The app's own screens, for the palette.
    package var appDestinations: [Destination] = []
    package weak var desktop: (any Desktop)?

    let commits = CommitQueue()
    private(set) var stack: [Entry] = []
    var notice: Notice?
    var overlay: Overlay?
    var failedWrites = FailedWrites()
    /// Keys that scroll, and clicks, act on what the user last saw.
    var lastFrame: Canvas?
    /// Keeps a list from scrolling under the mouse, from a click until the next key.
    var pinnedOffset: Int?
    /// What plain mode has read of a text that goes on in the next line.
    var unfinishedLines: [String] = []
    /// The feature whose screen has just closed itself after a write, until the next key. The
    /// palette may have opened that screen over another feature's.
    var featureThatJustWrote: Int?
    /// The feature that the next screen belongs to.
    private var currentFeatureIndex: Int?

    /// Counts up with each change, to wake whoever waits in `settle`.
    private let changes = StateStore(0)
    private var changeCount = 0

    package init() {
        commits.didFinishOne = { [weak self] in
            self?.didWrite()
            self?.changed()
        }
    }

    var top: Screen? {
        stack.last?.screen
    }

    var viewport: Viewport {
        lastFrame?.viewport ?? Viewport()
    }

    // MARK: Opening and closing screens

    /// Opens the first screen of one of `features`.
    package func openFeature(at index: Int) {
        enterFeature(at: index) { _ in push(features[index].firstScreen(navigator: self)) }
    }

    /// The screens that `open` pushes belong to that feature, and so do all that they lead to.
    func enterFeature(at index: Int?, with open: (Navigator) -> Void) {
        currentFeatureIndex = index
        open(self)
        currentFeatureIndex = stack.last?.featureIndex
    }

    /// Opens a screen. If one of the same kind and title is open already, the new one takes its
    /// place, so that going round in a circle does not pile screens up.
    public func push(_ screen: Screen) {
        coverTopScreen()

        let title = screen.snapshot().title
        closeScreens(from: placeOfTwin(of: screen, titled: title) ?? stack.count)

        stack.append(Entry(screen: screen, title: title, featureIndex: currentFeatureIndex))
        overlay = nil
        screen.connect(to: self)
        refresh()
    }

    func back(afterWriting: Bool = false) {
        guard stack.count > 1 else { return }
        featureThatJustWrote = afterWriting ? currentFeatureIndex : nil
        closeScreens(from: stack.count - 1)
        currentFeatureIndex = stack.last?.featureIndex
        overlay = nil
        refresh()
    }

    /// Makes the top screen load again.
    package func refresh() {
        top?.store.refresh()
    }

    private func coverTopScreen() {
        guard let top else { return }
        top.store.stopObserving()
        stack[stack.count - 1].title = top.snapshot().title
    }

    /// A twin is left open if closing it would drop typed text or stop a job.
    private func placeOfTwin(of screen: Screen, titled title: String) -> Int? {
        let place = stack.firstIndex { entry in
            entry.screen.kind == screen.kind && entry.title == title
        }
        guard let place else { return nil }
        let holdsText = stack[place...].contains { $0.screen.store.unsavedText != nil }
        return holdsText || commits.isRunningJob ? nil : place
    }

    private func closeScreens(from place: Int) {
        while stack.count > place {
            stack.removeLast().screen.store.close()
        }
    }

    // MARK: Telling and asking the user

    /// Shows a notice until the next key.
    package func show(_ notice: Notice) {
        if !notice.text.isEmpty {
            self.notice = notice
        }
        changed()
    }

    func ask(_ question: String, yes: @escaping Screen.Action) {
        overlay = .question(question, yes: yes)
    }

    /// How many failed writes the user may not have seen yet.
    package var unacknowledgedFailureCount: Int {
        failedWrites.unseen.count
    }

    /// Says that the user has seen the failures so far, so that `close` does not repeat them.
    package func acknowledgeFailures() {
        failedWrites.acknowledge()
    }

    // MARK: Waiting

    /// Whether a commit is under way, or the top screen waits for a load.
    package var isBusy: Bool {
        commits.isBusy || top?.store.isLoading == true
    }

    func changed() {
        changeCount += 1
        changes.set(changeCount)
        didChange()
    }

    /// Returns once the top screen has loaded and every commit is done, or when the task is
    /// cancelled. A test also waits for the loads that no key waits for.
    package func settle(includingBackgroundLoads: Bool = false) async {
        for await _ in changes.values() where !isBusy {
            let isLoadingInBackground = top?.store.isLoadingInBackground ?? false
            if !(includingBackgroundLoads && isLoadingInBackground) {
                return
            }
        }
    }

    /// Cancels every load and job, waits for every commit, and returns what was not saved.
    @discardableResult
    package func close() async -> [Notice] {
        failedWrites.isQuitting = true
        closeScreens(from: 0)
        await commits.finish()
        return failedWrites.unseen
    }
}
