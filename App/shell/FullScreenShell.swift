import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI

/// Joins the navigator to a terminal: keys go in, and changed cells come out.
@MainActor
final class FullScreenShell {
    /// A key that was typed ahead waits no longer than this, so a slow load cannot freeze the app.
    private nonisolated static let longestCatchUp = Duration.milliseconds(250)

    private let shell: Shell
    private var renderer: Renderer
    private var size = Terminal.size
    private var mouse: MouseReporting
    /// Nothing may be drawn while an editor has the terminal.
    private var isEditorRunning = false
    private var pacer = FramePacer()
    private var shownFailures = ShownFailures()
    private var scheduledFrame: Task<Void, Never>?

    private var navigator: Navigator { shell.navigator }

    init(shell: Shell, theme: Theme) {
        self.shell = shell
        self.renderer = Renderer(theme: theme)
        self.mouse = MouseReporting(settings: AppSettings(container: shell.container))
    }

    /// Takes over the terminal until the user quits or a signal ends the app.
    func run() async -> ExitStatus {
        let events = TerminalEvent.stream()
        Terminal.takeOver()
        navigator.didChange = { [weak self] in self?.scheduleFrame() }
        navigator.didWrite = { [weak self] in self?.followMouseSetting() }
        draw()
        followMouseSetting()
        let watcher = Task { await shell.watch(alert: ring) }

        let status = await handle(events)

        watcher.cancel()
        scheduledFrame?.cancel()
        navigator.didChange = {}
        navigator.didWrite = {}
        Terminal.restore()
        return await shell.close(with: status)
    }

    // MARK: Input and signals

    private func handle(_ events: AsyncStream<TerminalEvent>) async -> ExitStatus {
        for await event in events {
            switch event {
            case .inputReceived(.key(.control("l")), _), .signalReceived(.resize):
                redraw()
            case .inputReceived(let input, let arrival):
                await pass(input, arrivedAt: arrival)
                await runEditorIfRequested()
                if navigator.hasQuit {
                    return .success
                }
            case .signalReceived(.suspend):
                Terminal.restore()
                Signals.suspendUntilContinued()
                resume()
            case .signalReceived(.resume):
                resume()
            case .signalReceived(.end(let number)):
                return .ended(by: number)
            }
        }
        return .ended(by: Signals.hangUp)
    }

    private func pass(_ input: TerminalInput, arrivedAt arrival: ContinuousClock.Instant) async {
        if case .key(let key) = input {
            await catchUp(before: key)
        }

        let failureCount = navigator.unacknowledgedFailureCount
        if shownFailures.acknowledge(failureCount: failureCount, byKeyAt: arrival) {
            navigator.acknowledgeFailures()
        }
        pacer.recordKey()

        switch input {
        case .key(let key):
            navigator.press(key)
        case .click(let x, let y):
            navigator.click(x: x, y: y)
            // A click acts on the last frame, so a quick second one must find this one's result.
            draw()
        case .wheel(let notches):
            navigator.scroll(notches: notches)
        }
    }

    private func runEditorIfRequested() async {
        guard shell.desktop.hasEditRequest else { return }

        isEditorRunning = true
        Terminal.pauseReading()
        Terminal.restore()

        await shell.desktop.runRequestedEditor()

        isEditorRunning = false
        resume()
        Terminal.resumeReading()
    }

    private func followMouseSetting() {
        guard !isEditorRunning else { return }
        do {
            try mouse.followSetting()
        } catch {
            navigator.show(Notice(failure: error.message))
        }
    }

    /// A key that is typed ahead should act on the screen that the last key led to, so it waits
    /// for that screen to load. Text and Ctrl-C never wait.
    private func catchUp(before key: Key) async {
        guard navigator.isBusy, key != .control("c"), !navigator.isText(key) else { return }

        await withTaskGroup { [shell] group in
            group.addTask { await shell.navigator.settle() }
            group.addTask { _ = await shell.container.time.sleep(for: Self.longestCatchUp) }
            await group.next()
            group.cancelAll()
        }
    }

    private func resume() {
        Terminal.takeOver()
        mouse.resume()
        redraw()
    }

    private func ring(_ alert: Notice) {
        navigator.show(alert)
        Terminal.write(EscapeCode.bell)
    }

    // MARK: Drawing

    private func redraw() {
        size = Terminal.size
        renderer.forgetShownFrame()
        scheduleFrame()
    }

    private func scheduleFrame() {
        // A frame that is already on its way will do, unless a key needs a quicker answer.
        guard scheduledFrame == nil || pacer.hasUnansweredKey else { return }

        let delay = pacer.delay
        scheduledFrame?.cancel()
        scheduledFrame = Task(executorPreference: MainQueueExecutor.shared) {
            await self.draw(after: delay)
        }
    }

    private func draw(after delay: Duration) async {
        if delay > .zero {
            _ = await shell.container.time.sleep(for: delay)
        }
        guard !Task.isCancelled else { return }
        draw()
    }

    private func draw() {
        scheduledFrame?.cancel()
        scheduledFrame = nil
        guard !isEditorRunning else { return }
        pacer.recordFrame()

        let frame = navigator.frame(width: size.width, height: size.height)
        let changes = renderer.changes(to: frame)
        shownFailures.recordFrame(failureCount: navigator.unacknowledgedFailureCount, at: .now)
        Terminal.write(changes)
    }
}
