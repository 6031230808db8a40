import Foundation
import TestSupport
import Testing

/// Kills the real executable at random moments of an import. All of the file is then stored, or none of it.
struct InterruptedImportTests {
    static let count = 1500

    func expectAllOrNothing(
        of text: String,
        setUp: [String],
        importing: [String],
        listing: [String]
    ) async throws {
        var random = SeededGenerator(seed: 1)
        var span: Duration?
        for _ in 1...6 {
            let satchel = try Executable()
            #expect(try await satchel.start(setUp).0.status() == 0)
            let began = ContinuousClock.now
            let (child, _) = try satchel.start(
                importing + [try satchel.folder.write("input", text)]
            )
            // The first round runs to its end, to learn how long an import takes here.
            if let span {
                try await Task.sleep(for: span * random.number(in: 20...110) / 100)
                child.send(SIGKILL)
            }
            let status = try await child.status()
            #expect(status == 0 || span != nil)
            span = span ?? .now - began

            let (lister, files) = try satchel.start(listing + ["--json"])
            let stored =
                try await satchel.finish(lister, files).output.components(separatedBy: "Zebra")
                .count - 1
            #expect(stored == Self.count || (stored == 0 && status != 0))
            try await satchel.succeed("doctor")
        }
    }

    @Test(.needs("accounts")) func aStatement() async throws {
        try await expectAllOrNothing(
            of: "Date,Payee,Amount\n"
                + (1...Self.count).map { "2026-01-15,Zebra \($0),-\($0).50\n" }.joined(),
            setUp: ["accounts", "open", "Bank"],
            importing: ["accounts", "import", "--account", "Bank"],
            listing: ["accounts", "transactions"]
        )
    }

    @Test(.needs("poetry")) func poems() async throws {
        try await expectAllOrNothing(
            of: (1...Self.count).map {
                #"{"title": "One", "author": "Zebra \#($0)", "lines": ["A line"]}"# + "\n"
            }
            .joined(),
            setUp: ["poetry", "authors"],
            importing: ["poetry", "import"],
            listing: ["poetry", "authors"]
        )
    }

    @Test(.needs("movies")) func aWatchlist() async throws {
        try await expectAllOrNothing(
            of: "Date,Name,Year,Letterboxd URI\n"
                + (1...Self.count).map { "2026-01-15,Zebra \($0),1999,\n" }.joined(),
            setUp: ["movies", "recent"],
            importing: ["movies", "import", "--as", "watchlist"],
            listing: ["movies", "watchlist", "list"]
        )
    }
}
