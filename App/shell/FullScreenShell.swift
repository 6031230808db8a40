import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI
import Foundation

/// Joins the navigator to a terminal: keys go in, and changed cells come out.
@MainActor
final class FullScreenShell {
    private let shell: Shell
    private var renderer: Renderer
    private var size = Terminal.size
    private var lastFrame = ContinuousClock.now - .seconds(1)
    private var lastKey = ContinuousClock.now
    /// When the next frame may go. A quiet spell saves up a few, so that a key's echo does not delay its answer.
    private var allowance = ContinuousClock.now - .seconds(1)
    private var nextFrame: Task<Void, Never>?

    init(shell: Shell, usesColour: Bool) {
        self.shell = shell
        renderer = Renderer(theme: Theme(usesColour: usesColour))
    }

    /// Returns the exit status.
    func run() async -> Int32 {
        let events = TerminalEvent.stream()
        Terminal.takeOver()
        shell.navigator.didChange = { [weak self] in self?.scheduleFrame() }
        draw()
        let watcher = Task {
            await shell.watch { notice in
                self.shell.navigator.show(notice)
                Terminal.write("\u{7}")
            }
        }
        let status = await handle(events)
        watcher.cancel()
        nextFrame?.cancel()
        shell.navigator.didChange = {}
        Terminal.restore()
        Signals.release()
        await shell.navigator.close()
        return status
    }

    private func handle(_ events: AsyncStream<TerminalEvent>) async -> Int32 {
        for await event in events {
            switch event {
            case .key(.control("l")), .resized: redraw()
            case .key(let key):
                await catchUp(before: key)
                lastKey = .now
                shell.navigator.press(key)
                if shell.navigator.hasQuit { return 0 }
            case .suspend:
                Terminal.restore()
                Signals.suspend()
                fallthrough
            case .resumed:
                Terminal.takeOver()
                redraw()
            case .terminated(let signal): return 128 + signal
            }
        }
        return 128 + SIGHUP
    }

    /// A key that is typed ahead acts on the screen that the last one led to. Typing itself never waits.
    private func catchUp(before key: Key) async {
        guard shell.navigator.isBusy, key != .control("c"), !shell.navigator.isText(key) else {
            return
        }
        await withTaskGroup { [shell] group in
            group.addTask { await shell.navigator.settle() }
            group.addTask { _ = await shell.container.time.sleep(for: .milliseconds(250)) }
            await group.next()
            group.cancelAll()
        }
    }

    /// Under 60 frames a second just after a key, and 11 when only time is passing.
    private func scheduleFrame() {
        let now = ContinuousClock.now
        let isAnswer = now - lastKey < .milliseconds(200)
        guard nextFrame == nil || lastKey > lastFrame else { return }
        let wait = (isAnswer ? allowance : lastFrame + .milliseconds(87)) - now
        nextFrame?.cancel()
        nextFrame = Task(executorPreference: MainQueueExecutor.shared) {
            await self.draw(after: wait)
        }
    }

    private func draw(after wait: Duration) async {
        if wait > .zero { _ = await shell.container.time.sleep(for: wait) }
        if !Task.isCancelled { draw() }
    }

    private func redraw() {
        size = Terminal.size
        renderer.forget()
        scheduleFrame()
    }

    private func draw() {
        (nextFrame, lastFrame) = (nil, .now)
        allowance = max(allowance, lastFrame - .milliseconds(54)) + .milliseconds(18)
        Terminal.write(
            renderer.changes(to: shell.navigator.frame(width: size.width, height: size.height))
        )
    }
}
