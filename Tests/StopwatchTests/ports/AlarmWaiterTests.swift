import TestSupport
import Testing

@testable import Stopwatch

/// The contract of the port, which the fake must keep as well as the real adapter does.
struct AlarmWaiterTests {
    enum Adapter: CaseIterable {
        case fake, background

        func makeWaiter() -> any AlarmWaiter {
            self == .fake ? FakeAlarmWaiter() : BackgroundAlarmWaiter(processes: FakeProcesses())
        }
    }

    @Test(arguments: Adapter.allCases)
    func noProcessStartsWhileOneHasThePost(adapter: Adapter) throws {
        let waiter = adapter.makeWaiter()
        let post = try #require(try waiter.takePost())

        #expect(try waiter.takePost() == nil)
        #expect(try !waiter.startUnlessWaiting())

        post.release()
        #expect(try waiter.startUnlessWaiting())
        #expect(try waiter.takePost() != nil)
    }
}
