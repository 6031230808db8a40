import Foundation

/// Signal handlers. Most only write the signal's number to a pipe, so that the work is done outside them.
enum Signals {
    static let endings = [SIGTERM, SIGHUP, SIGINT, SIGQUIT]
    private static let crashes = [SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE]
    private static let passed = endings + [SIGWINCH, SIGTSTP, SIGCONT]

    private static let ends: [Int32] = {
        var ends: [Int32] = [-1, -1]
        pipe(&ends)
        for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
        return ends
    }()

    /// Installs the handlers, and returns the descriptor from which signal numbers can be read.
    static func capture() -> Int32 {
        let readingEnd = ends[0]
        for number in passed { pass(number) }
        // A Swift trap skips `defer`, so only a handler can leave the terminal usable.
        for number in crashes {
            signal(number) { number in
                Terminal.restore()
                let message: StaticString =
                    "satchel: crashed. What was saved is safe. Run it with --plain to see why.\n"
                _ = write(STDERR_FILENO, message.utf8Start, message.utf8CodeUnitCount)
                Signals.takeDefaultAction(number)
            }
        }
        return readingEnd
    }

    /// Until `release`, a signal that ends the program first lets typed characters show again.
    static func protectHiddenInput() {
        for number in endings {
            signal(number) { number in
                Terminal.restoreInput()
                Signals.takeDefaultAction(number)
            }
        }
    }

    static func release() {
        for number in passed + crashes { signal(number, SIG_DFL) }
    }

    /// Stops the process, and returns once it is continued.
    static func suspend() {
        // Unblocked, it stops a process that was continued with `bg` before that can take the terminal.
        unblock(SIGTTOU)
        takeDefaultAction(SIGTSTP)
        pass(SIGTSTP)
    }

    private static func pass(_ number: Int32) {
        signal(number) { number in
            var byte = UInt8(truncatingIfNeeded: number)
            _ = write(Signals.ends[1], &byte, 1)
        }
    }

    private static func takeDefaultAction(_ number: Int32) {
        signal(number, SIG_DFL)
        unblock(number)
        raise(number)
    }

    /// Dispatch's threads block most signals.
    private static func unblock(_ number: Int32) {
        var set = sigset_t()
        sigemptyset(&set)
        sigaddset(&set, number)
        pthread_sigmask(SIG_UNBLOCK, &set, nil)
    }
}
