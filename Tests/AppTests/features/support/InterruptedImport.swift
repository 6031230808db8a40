import Foundation
import TestSupport
import Testing

/// Kills the real executable at random moments of an import.
struct InterruptedImport {
    static let rowCount = 1500

    /// The word by which the imported rows are counted.
    static let marker = "Zebra"

    let fileText: String
    let setUpCommand: [String]
    let importCommand: [String]
    let listCommand: [String]

    /// Expects that all of the file is stored, or none of it.
    func expectAllOrNothing() async throws {
        // The first import runs to its end, which shows how long one takes here.
        let fullDuration = try await runImport(killingAfter: nil)

        var random = SeededGenerator(seed: 1)
        for _ in 1...5 {
            let percentage = random.number(in: 20...110)
            _ = try await runImport(killingAfter: fullDuration * percentage / 100)
        }
    }

    /// Each row has the marker and its own number, which a listing may give more than once.
    private static func countRows(in listing: String) -> Int {
        let afterMarkers = listing.components(separatedBy: marker + " ").dropFirst()
        return Set(afterMarkers.map { text in text.prefix(while: \.isNumber) }).count
    }

    /// Returns how long the import ran.
    private func runImport(killingAfter delay: Duration?) async throws -> Duration {
        let app = try Executable()
        #expect(try await app.start(setUpCommand).outcome().status == 0)
        let file = try app.folder.write("input", fileText)

        let startTime = ContinuousClock.now
        let process = try app.start(importCommand + [file]).process
        if let delay {
            try await Task.sleep(for: delay)
            process.send(.kill)
        }
        let status = try await process.status()
        let duration = ContinuousClock.now - startTime

        let listing = try await app.start(listCommand + ["--json"]).outcome().output
        let storedCount = Self.countRows(in: listing)
        #expect(status == 0 || delay != nil)
        #expect(storedCount == Self.rowCount || (storedCount == 0 && status != 0))
        try await app.succeed("doctor")
        return duration
    }
}
