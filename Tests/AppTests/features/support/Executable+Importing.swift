import Foundation
import TestSupport
import Testing

extension Executable {
    /// Expects a command to refuse each kind of bad file with status 1, and to say what is wrong.
    func expectBadFilesRefused(by command: String..., readsJSON: Bool = true) async throws {
        let binaryBytes = (0..<4000).map { UInt8($0 * 7 % 11) }
        try folder.write("folder/.hidden", "")
        var messagesByPath = [
            folder.path("missing"): "does not exist",
            folder.path("folder"): "folder",
            try folder.write("empty", ""): "is empty",
            try folder.write("binary", bytes: binaryBytes): "is a binary file",
            try writeHugeFile(): "larger than the limit",
        ]
        if readsJSON {
            let deepFile = try folder.write("deep", String(repeating: "[", count: 100_000))
            messagesByPath[deepFile] = "nests deeper"
        }

        for (path, message) in messagesByPath {
            let outcome = try await start(command + [path]).outcome()

            #expect(outcome.status == 1, "\(outcome)")
            #expect(outcome.output.isEmpty)
            #expect(outcome.errors.contains(message))
        }
    }

    /// The file starts as text, and the rest of it takes no room on the disk.
    private func writeHugeFile() throws -> String {
        let path = try folder.write("huge", String(repeating: "Date,Payee,Amount\n", count: 20_000))
        let file = try FileHandle(forWritingTo: URL(filePath: path))
        try file.truncate(atOffset: 5_000_000_000)
        try file.close()
        return path
    }
}
