import CoreDomain
import Foundation

/// Starts real processes, and keeps their locks as files in the data folder.
struct SystemProcesses: Processes {
    private static let fileMode: mode_t = 0o600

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
            try await waitForSuccess(of: child, named: program)
            return .success(())
        } catch {
            return .failure(error)
        }
    }

    /// Files take the place of pipes, which would block a program that fills one.
    func output(
        of program: String,
        arguments: [String],
        input: [UInt8]
    ) async -> Result<[UInt8], Fault> {
        do {
            let inputFile = try Self.unnamedFile(holding: input)
            let outputFile = try Self.unnamedFile(holding: [])
            let child = try ChildProcess(
                program,
                arguments: arguments,
                environment: environment,
                redirecting: [STDIN_FILENO: inputFile, STDOUT_FILENO: outputFile]
            )
            try await waitForSuccess(of: child, named: program)

            try outputFile.seek(toOffset: 0)
            return .success(Array(try outputFile.readToEnd() ?? Data()))
        } catch {
            return .failure(Fault(error))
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
        let descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, Self.fileMode)
        guard descriptor >= 0 else { throw failure }

        guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else {
            let isHeldByAnother = errno == EWOULDBLOCK
            close(descriptor)
            guard isHeldByAnother else { throw failure }
            return nil
        }
        return ProcessLock { close(descriptor) }
    }

    private func waitForSuccess(of child: ChildProcess, named program: String) async throws(Fault) {
        let succeeded = await withCheckedContinuation { continuation in
            child.whenEnded { continuation.resume(returning: $0) }
        }
        guard succeeded else {
            throw Fault("\(program) failed.", remedy: "Try it in a shell to see why.")
        }
    }

    /// The system deletes it once it is closed, however the app ends.
    private static func unnamedFile(holding bytes: [UInt8]) throws -> FileHandle {
        let path = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString).path
        let descriptor = open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, fileMode)
        guard descriptor >= 0 else {
            throw Fault("\(path) cannot be written.", remedy: "Set TMPDIR to another folder.")
        }
        unlink(path)

        let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        try file.write(contentsOf: bytes)
        try file.seek(toOffset: 0)
        return file
    }
}
