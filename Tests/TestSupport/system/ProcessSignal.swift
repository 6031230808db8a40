import Foundation

/// A signal that a test sends to a process.
package struct ProcessSignal: Sendable {
    package static let kill = ProcessSignal(number: SIGKILL)
    package static let hangUp = ProcessSignal(number: SIGHUP)
    package static let interrupt = ProcessSignal(number: SIGINT)
    package static let terminate = ProcessSignal(number: SIGTERM)

    /// The signals that end a process and can be caught. Of the real-time ones it has both ends.
    package static var endings: [ProcessSignal] {
        var numbers = [SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGUSR1, SIGUSR2]
        numbers += [SIGALRM, SIGVTALRM, SIGPROF, SIGXCPU, SIGSYS, SIGILL, SIGABRT]
        #if !canImport(Darwin)
            numbers += [SIGIO, SIGPWR, SIGSTKFLT]
            numbers += [__libc_current_sigrtmin(), __libc_current_sigrtmax()]
        #endif
        return numbers.map(ProcessSignal.init)
    }

    package let number: Int32

    /// What a shell reports for a process that this signal ended.
    package var exitStatus: Int32 { 128 + number }
}
