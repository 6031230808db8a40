import CoreDomain

/// How a command reaches the user while it runs. Declare `ConsoleAccess()` to get one.
///
///     Command("sync", "Fetch new notes.", ConsoleAccess()) { console in
///         NoteReports.synced(try await syncNotes.execute(progress: console.progress).get())
///     }
public struct Console: Sendable {
    /// Shows progress on standard error, if that is a terminal.
    public let progress: WorkProgress.Handler
    /// Writes a message to standard error at once, for what must be said before the work starts.
    public let tell: @Sendable (String) -> Void
    /// Rings the bell, if standard error is a terminal.
    public let ring: @Sendable () -> Void
    private let readSecret: @Sendable (String) throws -> String

    package init(
        progress: @escaping WorkProgress.Handler,
        tell: @escaping @Sendable (String) -> Void = { _ in },
        ring: @escaping @Sendable () -> Void = {},
        secret: @escaping @Sendable (String) throws -> String
    ) {
        self.progress = progress
        self.tell = tell
        self.ring = ring
        readSecret = secret
    }

    /// A line from a hidden prompt, or from standard input when that is no terminal.
    public func secret(_ prompt: String) throws -> String {
        try readSecret(prompt).trimmed
    }
}

/// A parameter that nobody types. It hands the command its `Console`.
public struct ConsoleAccess: Parameter {
    /// How it is read.
    public let declaration = Declaration(syntax: []) { $0.console }

    /// Takes nothing.
    public init() {}
}
