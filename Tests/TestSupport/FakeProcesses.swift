// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import CoreDomain
import Synchronization

/// Starts nothing, and remembers what it was asked to start.
public final class FakeProcesses: Processes {
    /// One program that was run.
    public struct Launch: Equatable, Sendable {
        public let program: String
        public let arguments: [String]
        public let environment: [String: String]
    }

    private let installed: Set<String>
    private let outputs: [String: String]
    private let launchLog = Mutex<[Launch]>([])
    private let backgroundLog = Mutex<[[String]]>([])
    private let heldLocks = Mutex<Set<String>>([])

    /// Running any other program than the installed ones fails.
    /// `outputs` has what each program prints, if anything.
    public init(installed: Set<String> = [], outputs: [String: String] = [:]) {
        self.outputs = outputs
        self.installed = installed
    }

    public var launches: [Launch] { launchLog.withLock { $0 } }
    public var backgroundCommands: [[String]] { backgroundLog.withLock { $0 } }

    public func isInstalled(_ program: String) -> Bool {
        installed.contains(program)
    }

    public func run(
        _ program: String,
        arguments: [String],
        environment: [String: String]
    ) -> Result<Void, Fault> {
        guard isInstalled(program) else {
            return .failure(Fault("\(program) cannot be started.", remedy: "Install it."))
        }

        let launch = Launch(program: program, arguments: arguments, environment: environment)
        launchLog.withLock { $0.append(launch) }
        return .success(())
    }

    public func output(
        of program: String,
        arguments: [String],
        input: [UInt8]
    ) -> Result<[UInt8], Fault> {
        run(program, arguments: arguments, environment: [:]).map {
            Array(outputs[program, default: ""].utf8)
        }
    }

    public func startInBackground(_ arguments: [String]) {
        backgroundLog.withLock { $0.append(arguments) }
    }

    public func lock(named name: String) -> ProcessLock? {
        guard heldLocks.withLock({ $0.insert(name).inserted }) else { return nil }
        return ProcessLock {
            self.heldLocks.withLock { _ = $0.remove(name) }
        }
    }
}
