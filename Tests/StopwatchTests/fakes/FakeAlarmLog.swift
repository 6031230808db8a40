import CoreDomain

@testable import Stopwatch

/// Keeps the state of each alarm in memory.
actor FakeAlarmLog: AlarmLog {
    private var states: [Alarm: Alarm.State] = [:]

    func state(of alarm: Alarm) -> Result<Alarm.State, StopwatchError> {
        .success(states[alarm] ?? .unrung)
    }

    func claim(_ alarm: Alarm) -> Result<Bool, StopwatchError> {
        guard states[alarm] == nil else { return .success(false) }
        states[alarm] = .rung
        return .success(true)
    }

    func note(_ failure: Fault, of alarm: Alarm) -> Result<Void, StopwatchError> {
        states[alarm] = .failed(failure)
        return .success(())
    }
}
