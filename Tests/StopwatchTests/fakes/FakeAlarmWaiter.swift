import CoreDomain
import Synchronization

@testable import Stopwatch

/// Starts no process, and counts how often it would have.
final class FakeAlarmWaiter: AlarmWaiter {
    private let isPostTaken = Atomic(false)
    private let starts = Atomic(0)

    var startCount: Int { starts.load(ordering: .sequentiallyConsistent) }

    func startUnlessWaiting() -> Bool {
        guard !isPostTaken.load(ordering: .sequentiallyConsistent) else { return false }
        starts.add(1, ordering: .sequentiallyConsistent)
        return true
    }

    func takePost() -> ProcessLock? {
        guard !isPostTaken.exchange(true, ordering: .sequentiallyConsistent) else { return nil }
        return ProcessLock { self.isPostTaken.store(false, ordering: .sequentiallyConsistent) }
    }
}
