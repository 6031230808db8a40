import TestSupport
import Testing

/// Looks again and again until something holds, because another process keeps real time.
func waitUntil(
    _ description: @autoclosure () -> String,
    at place: SourceLocation = #_sourceLocation,
    _ holds: () -> Bool
) async throws {
    // The limit only ends a hang. It is long, because all tests run at once and share the cores.
    let deadline = ContinuousClock.now + .seconds(600)
    while ContinuousClock.now < deadline {
        if holds() {
            return
        }
        try await Task.sleep(for: .milliseconds(10))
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
