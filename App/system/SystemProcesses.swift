import CoreDomain
import Foundation

/// Starts real processes, and keeps their locks as files in the data folder.
struct SystemProcesses: Processes {
    private static let lockMode: mode_t = 0o600

    let folder: String
    let environment: [String: String]

    func isInstalled(_ program: String) -> Bool {
        let folders = environment["PATH", default: ""].split(separator: ":")
        return folders.contains { access("\($0)/\(program)", X_OK) == 0 }
    }

    func run(
        _ program: String,
        arguments: [String],
        environment additions: [String: String]
    ) async -> Result<Void, Fault> {
        let variables = environment.merging(additions) { _, added in added }
        do {
            let child = try ChildProcess(program, arguments: arguments, environment: variables)
            let succeeded = await withCheckedContinuation { continuation in
                child.whenEnded { continuation.resume(returning: $0) }
            }
            guard succeeded else {
                return .failure(
                    Fault("\(program) failed.", remedy: "Try it in a shell to see why.")
                )
            }
            return .success(())
        } catch {
            return .failure(error)
        }
    }

    func startInBackground(_ arguments: [String]) throws(Fault) {
        let executable = Bundle.main.executablePath ?? AppName.command
        let child = try ChildProcess(executable, arguments: arguments, environment: environment)
        // A child that nobody waits for stays in the list of processes until its parent ends.
        child.whenEnded { _ in }
    }

    func lock(named name: String) throws(Fault) -> ProcessLock? {
        let path = "\(folder)/\(name).lock"
        let failure = Fault(
            "\(path) cannot be locked.",
            remedy: "Check its permissions and its folder's."
        )
        let descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, Self.lockMode)
        guard descriptor >= 0 else { throw failure }

        guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else {
            let isHeldByAnother = errno == EWOULDBLOCK
            close(descriptor)
            guard isHeldByAnother else { throw failure }
            return nil
        }
        return ProcessLock { close(descriptor) }
    }
}
