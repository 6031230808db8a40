import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI
import TestSupport
import Testing

/// No write fails without the user being told, wherever they have gone in the meantime.
@MainActor
struct FailedWriteTests {
    nonisolated static let diskIsFull = Fault("The disk is full.", remedy: "Free some space.")

    let clock = ManualClock()
    let user: User

    init() async {
        user = await User()
    }

    /// Submits a form whose write waits for a second, and then fails.
    func submitSlowFailure() async {
        let form = OrderForm { [clock] in
            _ = await clock.sleep(for: .seconds(1))
            throw Self.diskIsFull
        }
        user.navigator.push(Screen(form))
        await user.press(.paste("plum"))

        user.navigator.press(.control("s"))
        await clock.waitForSleepers()
    }

    @Test func aFailureWhileQuittingIsReturnedWithWhatWasTyped() async {
        await submitSlowFailure()

        Task { clock.advance(by: .seconds(1)) }
        let unsaved = await user.navigator.close()

        let expected =
            "A change in 'Order' was not saved. The disk is full. Free some space. "
            + "You had typed: Fruit 'plum'."
        #expect(unsaved.map(\.text) == [expected])
    }

    @Test func aFailureAfterLeavingTheFormShowsOnTheNextScreen() async {
        await submitSlowFailure()

        user.navigator.press(.escape)
        clock.advance(by: .seconds(1))
        await user.navigator.settle()

        #expect(user.screen.contains("Welcome."))
        #expect(user.screen.contains("A change in 'Order' was not saved. The disk is full."))
    }

    @Test(arguments: [false, true])
    func aFaultIsRepeatedOnQuittingUnlessItWasSeen(wasSeen: Bool) async {
        await submitSlowFailure()
        clock.advance(by: .seconds(1))
        await user.navigator.settle()

        if wasSeen {
            user.navigator.acknowledgeFailures()
        }
        let unsaved = await user.navigator.close()

        #expect(unsaved.isEmpty == wasSeen)
    }

    @Test func aRefusalThatTheFormShowedIsNoLostWrite() async {
        user.navigator.push(Screen(OrderForm()))
        await user.press(.control("s"))

        #expect(await user.navigator.close().isEmpty)
    }

    @Test func quittingStopsAJobAndSaysSo() async {
        let job = Job("Import") { [clock] _ in
            guard await clock.sleep(for: .seconds(60)) else { throw CancellationError() }
            return Report("Imported.", json: [:])
        }
        user.navigator.push(Screen(job))
        await clock.waitForSleepers()

        let unsaved = await user.navigator.close()

        #expect(unsaved.first?.text.hasPrefix("'Import' did not finish.") == true)
    }
}
