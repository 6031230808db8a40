import CorePresentation
import TestSupport
import Testing

@MainActor
struct TestStoreTests {
    let reducer = LogReducer(clock: ManualClock())

    @Test func anUnexpectedChangeFailsWithADiff() {
        let store = TestStore(reducer, state: [7])

        withKnownIssue {
            store.send(.answered(seconds: 1)) { answers in answers = [7, 2] }
        } matching: { issue in
            issue.description.contains("- [1]: 2\n+ [1]: 1")
        }
    }

    @Test func aLoadThatIsNeverReceivedFails() {
        withKnownIssue {
            TestStore(reducer, state: []).send(.load(seconds: 0))
        } matching: { issue in
            issue.description.contains("was never received")
        }
    }

    @Test func aCommitThatIsNeverRunFails() {
        withKnownIssue {
            TestStore(reducer, state: []).send(.commit(seconds: 0))
        } matching: { issue in
            issue.description.contains("was never run")
        }
    }
}
