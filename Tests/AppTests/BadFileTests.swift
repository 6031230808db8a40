import Foundation
import Testing

/// Each command that reads a file refuses a bad one with status 1, and says what is wrong with it.
struct BadFileTests {
    let satchel: Executable

    init() throws { satchel = try Executable() }

    func expectRefusals(from command: String..., readsJSON: Bool = true) async throws {
        let folder = satchel.folder
        let huge = try folder.write("huge", String(repeating: "Date,Payee,Amount\n", count: 20_000))
        try #require(truncate(huge, 5_000_000_000) == 0)
        try folder.write("folder/.hidden", "")
        var files = [
            folder.path("missing"): "does not exist", try folder.write("empty", ""): "is empty",
            try folder.write("binary", bytes: (0..<4000).map { UInt8($0 * 7 % 11) }):
                "is a binary file",
            folder.path("folder"): "folder", huge: "larger than the limit",
        ]
        if readsJSON {
            files[try folder.write("deep", String(repeating: "[", count: 100_000))] = "nests deeper"
        }
        for (path, message) in files {
            let (child, streams) = try satchel.start(command + [path])
            let outcome = try await satchel.finish(child, streams)
            #expect(
                outcome.status == 1 && outcome.output.isEmpty && outcome.errors.contains(message),
                "\(outcome)"
            )
        }
    }

    @Test(.needs("accounts")) func statements() async throws {
        try await satchel.succeed("accounts", "open", "Bank")
        try await expectRefusals(from: "accounts", "import", "--account", "Bank", readsJSON: false)
    }

    @Test(.needs("poetry")) func poems() async throws {
        try await expectRefusals(from: "poetry", "import")
    }

    @Test(.needs("movies")) func films() async throws {
        try await expectRefusals(from: "movies", "import")
        try await expectRefusals(from: "movies", "catalog", "import")
    }
}
