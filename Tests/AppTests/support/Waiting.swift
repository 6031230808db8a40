import TestSupport
import Testing

/// Looks again and again until something holds, because another process keeps real time.
func waitUntil(
    _ description: @autoclosure () -> String,
    at place: SourceLocation = #_sourceLocation,
    _ holds: () -> Bool
) async throws {
    // The limit, which comes to about a minute, only ends a hang.
    let mostAttempts = 30_000
    for _ in 1...mostAttempts {
        if holds() {
            return
        }
        try await Task.sleep(for: .milliseconds(2))
    }
    try #require(holds(), "Waited in vain until \(description())", sourceLocation: place)
}

extension SpawnedProcess {
    /// Waits for the process to end.
    func status() async throws -> Int32 {
        try await waitUntil("the process ends") { exitStatus != nil }
        return try #require(exitStatus)
    }
}
