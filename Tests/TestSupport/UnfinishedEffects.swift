import CorePresentation
import Testing

/// The effects that a `TestStore` has started and its test has not dealt with. Any that are left
/// when the store goes away fail the test, at the line that started them.
final class UnfinishedEffects {
    private var loads: [LoadID: SourceLocation] = [:]
    private var commits: [SourceLocation] = []

    deinit {
        for (id, place) in loads {
            Issue.record(
                "The load '\(id.name)' was never received. Call `receive` or `skip` for it.",
                sourceLocation: place
            )
        }
        for place in commits {
            Issue.record("A commit was never run. Call `commit` for it.", sourceLocation: place)
        }
    }

    func startLoad(_ id: LoadID, at place: SourceLocation) {
        loads[id] = place
    }

    func finishLoad(_ id: LoadID) {
        loads[id] = nil
    }

    func startCommit(at place: SourceLocation) {
        commits.append(place)
    }

    func finishCommit() {
        commits.removeFirst()
    }
}
