import CoreDomain
import Synchronization

@testable import Stopwatch

/// Remembers what it rang for.
final class FakeRinger: Ringer {
    static let failure = Fault("There was nothing to ring with.", remedy: "Install something.")

    private let isAble: Bool
    private let log = Mutex<[Reading]>([])

    init(isAble: Bool = true) {
        self.isAble = isAble
    }

    var rings: [Reading] { log.withLock { $0 } }

    func canRing() -> Bool { isAble }

    func ring(for reading: Reading) -> Result<Void, Fault> {
        guard isAble else { return .failure(Self.failure) }
        log.withLock { $0.append(reading) }
        return .success(())
    }
}
