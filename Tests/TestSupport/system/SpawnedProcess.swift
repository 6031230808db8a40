import Foundation

/// A process that leads its own session. It is killed if the test ends first.
package final class SpawnedProcess {
    #if canImport(Darwin)
        private typealias FileActions = posix_spawn_file_actions_t?
        private typealias Attributes = posix_spawnattr_t?
        private static let newSessionFlag: Int32 = 0x400
    #else
        private typealias FileActions = posix_spawn_file_actions_t
        private typealias Attributes = posix_spawnattr_t
        private static let newSessionFlag: Int32 = 0x80
    #endif

    private var id: pid_t = 0
    private var knownStatus: Int32?

    /// `streams` are the paths of standard input, output and error. A terminal among them becomes
    /// the controlling one.
    package init(_ command: [String], environment: [String: String], streams: [String]) throws {
        var actions = Self.actions(opening: streams)
        var attributes = Self.attributesOfNewSession()
        let arguments = command.map { strdup($0) } + [nil]
        let variables = environment.map { name, value in strdup("\(name)=\(value)") } + [nil]
        defer {
            for text in arguments + variables {
                free(text)
            }
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
        }

        let code = posix_spawnp(&id, command[0], &actions, &attributes, arguments, variables)
        guard code == 0 else { throw POSIXError(POSIXErrorCode(rawValue: code) ?? .EINVAL) }
    }

    deinit {
        send(.kill)
    }

    /// The exit status, or 128 plus the signal that ended it. It is `nil` while the process runs.
    package var exitStatus: Int32? {
        var rawStatus: Int32 = 0
        if knownStatus == nil, waitpid(id, &rawStatus, WNOHANG) == id {
            // The low seven bits hold the signal, if there was one, and the next byte the status.
            let signal = ProcessSignal(number: rawStatus & 0x7F)
            knownStatus = signal.number == 0 ? rawStatus >> 8 : signal.exitStatus
        }
        return knownStatus
    }

    package func send(_ signal: ProcessSignal) {
        guard id > 0, exitStatus == nil else { return }
        kill(id, signal.number)
    }

    private static func actions(opening streams: [String]) -> FileActions {
        #if canImport(Darwin)
            var actions: FileActions = nil
        #else
            var actions = FileActions()
        #endif
        posix_spawn_file_actions_init(&actions)
        for (descriptor, path) in zip(Int32(0)..., streams) {
            posix_spawn_file_actions_addopen(&actions, descriptor, path, O_RDWR | O_CREAT, 0o600)
        }
        return actions
    }

    /// The process inherits none of the test runner's ignored or blocked signals.
    private static func attributesOfNewSession() -> Attributes {
        #if canImport(Darwin)
            var attributes: Attributes = nil
        #else
            var attributes = Attributes()
        #endif
        var allSignals = sigset_t()
        var noSignals = sigset_t()
        sigfillset(&allSignals)
        sigemptyset(&noSignals)

        let flags = newSessionFlag | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK
        posix_spawnattr_init(&attributes)
        posix_spawnattr_setsigdefault(&attributes, &allSignals)
        posix_spawnattr_setsigmask(&attributes, &noSignals)
        posix_spawnattr_setflags(&attributes, Int16(flags))
        return attributes
    }
}
