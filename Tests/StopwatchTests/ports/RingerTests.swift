import TestSupport
import Testing

@testable import Stopwatch

/// The contract of the port, which the fake must keep as well as the real adapter does.
struct RingerTests {
    enum Adapter: CaseIterable {
        case fake, program

        func makeRinger(isAble: Bool) -> any Ringer {
            guard self == .program else { return FakeRinger(isAble: isAble) }
            return ProgramRinger(
                processes: FakeProcesses(installed: isAble ? ["osascript"] : []),
                settings: FakeSettings(),
                commandSetting: StopwatchSettings.onDone,
                message: \.alarmMessage
            )
        }
    }

    @Test(arguments: Adapter.allCases, [true, false])
    func ringingFailsOnlyWhenThereIsNoWayTo(adapter: Adapter, isAble: Bool) async throws {
        let ringer = adapter.makeRinger(isAble: isAble)
        let reading = Stopwatch(name: .main).reading(at: ManualClock().now)

        let result = await ringer.ring(for: reading)

        #expect(try ringer.canRing() == isAble)
        #expect((result.failure == nil) == isAble)
    }
}
