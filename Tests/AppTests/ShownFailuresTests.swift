import Testing

@testable import App

struct ShownFailuresTests {
    private let drawnAt = ContinuousClock.now
    private var failures = ShownFailures()

    init() {
        failures.recordFrame(failureCount: 1, at: drawnAt)
    }

    @Test mutating func aLaterKeyAcknowledgesAFailure() {
        let isSeen = failures.acknowledge(failureCount: 1, byKeyAt: drawnAt + .seconds(1))

        #expect(isSeen)
    }

    @Test mutating func aKeyThatWasTypedAheadDoesNot() {
        let isSeen = failures.acknowledge(failureCount: 1, byKeyAt: drawnAt - .seconds(1))

        #expect(!isSeen)
    }

    @Test mutating func noKeyAcknowledgesAFailureThatIsNotDrawnYet() {
        let isSeen = failures.acknowledge(failureCount: 2, byKeyAt: drawnAt + .seconds(1))

        #expect(!isSeen)
    }
}
