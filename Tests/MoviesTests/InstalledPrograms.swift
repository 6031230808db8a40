import CoreDomain
import Foundation
import TestSupport

/// Runs the programs of this machine for their output, and starts nothing else.
struct InstalledPrograms: Processes {
    private let others = FakeProcesses()

    func isInstalled(_ program: String) -> Bool {
        let folders = ProcessInfo.processInfo.environment["PATH", default: ""].split(separator: ":")
        return folders.contains { FileManager.default.isExecutableFile(atPath: "\($0)/\(program)") }
    }

    func output(of program: String, arguments: [String], input: [UInt8]) -> Result<[UInt8], Fault> {
        Result { try runAndRead(program, arguments: arguments, input: input) }.mapError(Fault.init)
    }

    func run(_ program: String, arguments: [String], environment: [String: String]) -> Result<
        Void, Fault
    > {
        others.run(program, arguments: arguments, environment: environment)
    }

    func startInBackground(_ arguments: [String]) {
        others.startInBackground(arguments)
    }

    func lock(named name: String) -> ProcessLock? {
        others.lock(named: name)
    }

    private func runAndRead(_ program: String, arguments: [String], input: [UInt8]) throws
        -> [UInt8]
    {
        let inputPath = try TemporaryFolder().write("input", bytes: input)
        let output = Pipe()
        let process = Process()
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = [program] + arguments
        process.standardInput = FileHandle(forReadingAtPath: inputPath)
        process.standardOutput = output
        process.standardError = FileHandle.nullDevice

        try process.run()
        return Array(try output.fileHandleForReading.readToEnd() ?? Data())
    }
}
