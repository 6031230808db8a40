/// Other programs, and other runs of this one. The app supplies it, because a phone has neither.
///
///     if processes.isInstalled("notify-send") {
///         try await processes.run("notify-send", arguments: ["Tea"], environment: [:]).get()
///     }
public protocol Processes: Sendable {
    /// Whether a program of that name is on the user's path.
    func isInstalled(_ program: String) -> Bool

    /// Runs a program away from the terminal, with `environment` added to the app's own, and waits
    /// for it. It fails unless the program ends with status 0.
    func run(
        _ program: String,
        arguments: [String],
        environment: [String: String]
    ) async -> Result<Void, Fault>

    /// Runs a program away from the terminal with `input` as its standard input, and returns its
    /// standard output. It fails unless the program ends with status 0.
    func output(
        of program: String,
        arguments: [String],
        input: [UInt8]
    ) async -> Result<[UInt8], Fault>

    /// Starts one of the app's own commands, which goes on when this process and its terminal end.
    func startInBackground(_ arguments: [String]) throws(Fault)

    /// Takes a lock that one process at a time can hold, or returns `nil` if another has it. The
    /// system releases it however the process ends.
    func lock(named name: String) throws(Fault) -> ProcessLock?
}

/// A lock that this process holds.
public struct ProcessLock: Sendable {
    /// Lets another process take it. Call it once.
    public let release: @Sendable () -> Void

    package init(release: @escaping @Sendable () -> Void) {
        self.release = release
    }
}
