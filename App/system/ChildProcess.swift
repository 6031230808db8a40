import CoreDomain
import Foundation

/// Another program. It runs in a session of its own, so that it neither writes to the terminal nor
/// ends with it, or else it shares the terminal. Foundation's `Process` can do neither.
struct ChildProcess: Sendable {
    #if canImport(Darwin)
        /// The program that hands a web address to the user's browser.
        static let linkOpener = "open"

        private typealias Attributes = posix_spawnattr_t?
        private typealias FileActions = posix_spawn_file_actions_t?
        private static let newSessionFlag = POSIX_SPAWN_SETSID
        private static let blankAttributes: @Sendable () -> Attributes = { nil }
        private static let blankActions: @Sendable () -> FileActions = { nil }
    #else
        /// The program that hands a web address to the user's browser.
        static let linkOpener = "xdg-open"

        private typealias Attributes = posix_spawnattr_t
        private typealias FileActions = posix_spawn_file_actions_t
        /// This is `POSIX_SPAWN_SETSID`, which the C library hides from Swift.
        private static let newSessionFlag: Int32 = 0x80
        private static let blankAttributes: @Sendable () -> Attributes = { Attributes() }
        private static let blankActions: @Sendable () -> FileActions = { FileActions() }
    #endif

    private static let standardStreams = [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO]

    private let id: pid_t

    /// Starts the program, which is looked for on the path unless its name has a slash. `files`
    /// take the place of those standard streams, and must be set to close in a child.
    init(
        _ program: String,
        arguments: [String],
        environment: [String: String],
        sharesTerminal: Bool = false,
        redirecting files: [Int32: FileHandle] = [:]
    ) throws(Fault) {
        var attributes = Self.attributes(startingSession: !sharesTerminal)
        defer { posix_spawnattr_destroy(&attributes) }
        var actions = Self.actions(silencing: sharesTerminal ? [] : Self.standardStreams)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for (stream, file) in files {
            posix_spawn_file_actions_adddup2(&actions, file.fileDescriptor, stream)
        }

        let words = ([program] + arguments).map { strdup($0) }
        let variables = environment.map { name, value in strdup("\(name)=\(value)") }
        defer {
            for text in words + variables {
                free(text)
            }
        }

        var id: pid_t = 0
        let code = posix_spawnp(
            &id,
            program,
            &actions,
            &attributes,
            words + [nil],
            variables + [nil]
        )
        guard code == 0 else {
            throw Fault(
                "\(program) cannot be started: \(String(cString: strerror(code)).lowercased()).",
                remedy: "Check that it is installed."
            )
        }
        self.id = id
    }

    /// Waits on a thread of its own, and then says whether the program ended with status 0.
    func whenEnded(_ report: @escaping @Sendable (Bool) -> Void) {
        Thread.detachNewThread { report(waitUntilEnded()) }
    }

    /// Blocks, and then says whether the program ended with status 0.
    func waitUntilEnded() -> Bool {
        var status: Int32 = -1
        while waitpid(id, &status, 0) < 0, errno == EINTR {}
        return status == 0
    }

    /// The child would otherwise inherit the signals that the app ignores or its threads block.
    private static func attributes(startingSession: Bool) -> Attributes {
        var attributes = blankAttributes()
        posix_spawnattr_init(&attributes)

        var signals = sigset_t()
        sigemptyset(&signals)
        posix_spawnattr_setsigmask(&attributes, &signals)
        sigfillset(&signals)
        posix_spawnattr_setsigdefault(&attributes, &signals)

        let sessionFlag = startingSession ? newSessionFlag : 0
        let flags = sessionFlag | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF
        posix_spawnattr_setflags(&attributes, Int16(flags))
        return attributes
    }

    private static func actions(silencing descriptors: [Int32]) -> FileActions {
        var actions = blankActions()
        posix_spawn_file_actions_init(&actions)
        for descriptor in descriptors {
            posix_spawn_file_actions_addopen(&actions, descriptor, "/dev/null", O_RDWR, 0)
        }
        for descriptor in inheritedDescriptors() {
            posix_spawn_file_actions_addclose(&actions, descriptor)
        }
        return actions
    }

    /// The app's own files close by themselves. A script that started the app may have left it a
    /// pipe or a lock as well, and would wait for as long as the child held that.
    private static func inheritedDescriptors() -> [Int32] {
        let highestInShells: Int32 = 255
        return (STDERR_FILENO + 1...highestInShells).filter { fcntl($0, F_GETFD) == 0 }
    }
}
