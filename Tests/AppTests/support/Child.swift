import Foundation
import Testing

/// A process that leads its own session. It is killed if the test ends first.
final class Child {
    private var id: pid_t = 0
    private var result: Int32?

    /// `streams` are the paths of standard input, output and error. A terminal there becomes the controlling one.
    init(_ command: [String], environment: [String: String], streams: [String]) throws {
        var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
        var (all, none) = (sigset_t(), sigset_t())
        sigfillset(&all)
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        posix_spawnattr_setsigdefault(&attributes, &all)
        posix_spawnattr_setsigmask(&attributes, &none)
        let newSession: Int32 = 0x80
        posix_spawnattr_setflags(
            &attributes,
            Int16(newSession | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK)
        )
        for (descriptor, path) in zip(Int32(0)..., streams) {
            posix_spawn_file_actions_addopen(&actions, descriptor, path, O_RDWR | O_CREAT, 0o600)
        }
        let arguments = command.map { strdup($0) } + [nil]
        let variables = environment.map { strdup("\($0)=\($1)") } + [nil]
        defer {
            for text in arguments + variables { free(text) }
            posix_spawn_file_actions_destroy(&actions)
        }
        try #require(
            posix_spawnp(&id, command[0], &actions, &attributes, arguments, variables) == 0
        )
    }

    deinit { send(SIGKILL) }

    /// The exit status, or 128 plus the signal that ended it. `nil` while it runs.
    var exitStatus: Int32? {
        var raw: Int32 = 0
        if result == nil, waitpid(id, &raw, WNOHANG) == id {
            result = raw & 0x7F == 0 ? raw >> 8 : 128 + raw & 0x7F
        }
        return result
    }

    func send(_ signal: Int32) {
        if id > 0, exitStatus == nil { kill(id, signal) }
    }

    func status() async throws -> Int32 {
        try await waitUntil("the process ends") { exitStatus != nil }
        return try #require(exitStatus)
    }
}

/// Another process keeps real time, so tests of it look again until something holds. The limit only ends a hang.
func waitUntil(
    _ what: @autoclosure () -> String,
    at place: SourceLocation = #_sourceLocation,
    _ holds: () -> Bool
)
    async throws
{
    for _ in 1...30_000 {
        if holds() { return }
        try await Task.sleep(for: .milliseconds(2))
    }
    try #require(holds(), "Waited in vain until \(what())", sourceLocation: place)
}
