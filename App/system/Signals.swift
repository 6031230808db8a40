import Foundation

/// Sets what signals do in each phase of the app, so that none leaves the terminal unusable or
/// drops a write without a word.
enum Signals {
    /// The signal of a terminal that has gone away.
    static let hangUp = SIGHUP

    /// A handler must not allocate, so each message is made before its handler is installed.
    private nonisolated(unsafe) static var crashMessage: [UInt8] = []
    private nonisolated(unsafe) static var farewellMessage: [UInt8] = []

    /// Makes a closed pipe and a file-size limit come back as errors, which can be put into words.
    static func turnWriteFailuresIntoErrors() {
        SignalHandlers.install(for: [SIGPIPE, SIGXFSZ], SIG_IGN)
    }

    // MARK: While a shell runs

    /// Passes on each signal that would end the app.
    static func captureEndings(_ receive: @escaping @Sendable (Int32) -> Void) {
        SignalPipe.listen(receive)
        SignalPipe.forward(Signal.endingNumbers)
    }

    /// Passes on each signal that concerns the full screen, and restores the terminal on a crash.
    static func captureForFullScreen(_ receive: @escaping @Sendable (Signal) -> Void) {
        captureEndings { number in receive(Signal(number: number)) }
        SignalPipe.forward(Signal.terminalNumbers)

        // A Swift trap skips `defer`, so only a handler can leave the terminal usable.
        let message = "crashed. What was saved is safe. Run it with --plain to see why."
        crashMessage = Array(StandardStream.appLine(message).utf8)
        Terminal.rememberSettings()
        SignalHandlers.install(for: Signal.crashNumbers) { number in
            Terminal.restore()
            Signals.tell(Signals.crashMessage)
            Signals.takeDefaultAction(number)
        }
    }

    /// Stops the process, as Ctrl-Z does, and returns once it is continued.
    static func suspendUntilContinued() {
        // This signal stops a process that was continued with `bg` before it can take the terminal.
        unblock(SIGTTOU)
        takeDefaultAction(SIGTSTP)
        SignalPipe.forward([SIGTSTP])
    }

    /// While an editor has the terminal, Ctrl-C is for the editor alone, and Ctrl-Z stops both.
    /// Returns the handlers to reinstall when it has ended.
    static func leaveKeysToChild() -> SignalHandlers {
        let earlierHandlers = SignalHandlers(of: [SIGINT, SIGQUIT, SIGTSTP])
        SignalHandlers.install(for: [SIGINT, SIGQUIT], SIG_IGN)
        SignalHandlers.install(for: [SIGTSTP], SIG_DFL)
        return earlierHandlers
    }

    // MARK: At a hidden prompt

    /// Makes each signal that ends the app first let typed characters show again. Returns the
    /// handlers to reinstall after the prompt.
    static func protectHiddenInput() -> SignalHandlers {
        let numbers = Signal.endingNumbers + Signal.crashNumbers
        let earlierHandlers = SignalHandlers(of: numbers + [SIGCONT])

        Terminal.rememberSettings()
        SignalHandlers.install(for: numbers) { number in
            Terminal.restoreInput()
            Signals.takeDefaultAction(number)
        }
        // The user's shell turns the echo on while the app is suspended.
        SignalHandlers.install(for: [SIGCONT]) { _ in Terminal.hideInput() }
        return earlierHandlers
    }

    // MARK: While the app closes

    /// Lets no signal from outside end the app, and gives the others their usual meaning.
    static func ignoreEndings() {
        SignalHandlers.install(for: Signal.endingNumbers, SIG_IGN)
        SignalHandlers.install(for: Signal.terminalNumbers + Signal.crashNumbers, SIG_DFL)
    }

    /// Makes a signal from outside end the app at once, with this line on standard error.
    static func exitOnEnding(saying line: String) {
        farewellMessage = Array(line.utf8)
        SignalHandlers.install(for: Signal.endingNumbers) { number in
            Signals.tell(Signals.farewellMessage)
            Program.end(with: .ended(by: number))
        }
    }

    /// Lets a signal from outside end the app again.
    static func release() {
        SignalHandlers.install(for: Signal.endingNumbers, SIG_DFL)
    }

    /// Does what the signal would do to a program that has no handler for it.
    static func takeDefaultAction(_ number: Int32) {
        signal(number, SIG_DFL)
        unblock(number)
        raise(number)
    }

    private static func tell(_ message: [UInt8]) {
        _ = write(STDERR_FILENO, message, message.count)
    }

    /// Dispatch's threads block most signals.
    private static func unblock(_ number: Int32) {
        var numbers = sigset_t()
        sigemptyset(&numbers)
        sigaddset(&numbers, number)
        pthread_sigmask(SIG_UNBLOCK, &numbers, nil)
    }
}
