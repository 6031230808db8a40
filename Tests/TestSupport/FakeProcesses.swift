import CoreDomain
import Synchronization

/// Starts nothing, and remembers what it was asked to start.
package final class FakeProcesses: Processes {
    /// One program that was run.
    package struct Launch: Equatable, Sendable {
        package let program: String
        package let arguments: [String]
        package let environment: [String: String]
    }

    private let installed: Set<String>
    private let launchLog = Mutex<[Launch]>([])
    private let backgroundLog = Mutex<[[String]]>([])
    private let heldLocks = Mutex<Set<String>>([])

    /// Running any other program than the installed ones fails.
    package init(installed: Set<String> = []) {
        self.installed = installed
    }

    package var launches: [Launch] { launchLog.withLock { $0 } }
    package var backgroundCommands: [[String]] { backgroundLog.withLock { $0 } }

    package func isInstalled(_ program: String) -> Bool {
        installed.contains(program)
    }

    package func run(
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

    package func startInBackground(_ arguments: [String]) {
        backgroundLog.withLock { $0.append(arguments) }
    }

    package func lock(named name: String) -> ProcessLock? {
        guard heldLocks.withLock({ $0.insert(name).inserted }) else { return nil }
        return ProcessLock {
            self.heldLocks.withLock { _ = $0.remove(name) }
        }
    }
}
