import Foundation

/// What a signal asks of the app.
enum Signal {
    case resize
    case suspend
    case resume
    case end(number: Int32)

    init(number: Int32) {
        self =
            switch number {
            case SIGWINCH: .resize
            case SIGTSTP: .suspend
            case SIGCONT: .resume
            default: .end(number: number)
            }
    }
}

extension Signal {
    /// The signals that change how the app stands to its terminal.
    static let terminalNumbers = [SIGWINCH, SIGTSTP, SIGCONT]

    /// The signals that end a process from outside, and can be caught.
    static var endingNumbers: [Int32] {
        let requests = [SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGUSR1, SIGUSR2]
        let timers = [SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU]
        #if canImport(Darwin)
            return requests + timers
        #else
            let realTime = Array(__libc_current_sigrtmin()...__libc_current_sigrtmax())
            return requests + timers + [SIGIO, SIGPWR, SIGSTKFLT] + realTime
        #endif
    }

    /// The signals of a crash, after which no ordinary code may run.
    static var crashNumbers: [Int32] {
        let everywhere = [SIGILL, SIGTRAP, SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGSYS]
        #if canImport(Darwin)
            return everywhere + [SIGEMT]
        #else
            return everywhere
        #endif
    }
}
