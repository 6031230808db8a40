import CoreDomain

/// Remembers which alarms have rung, where every process sees it. Undo does not cover it.
protocol AlarmLog: Sendable {
    func state(of alarm: Alarm) async -> Result<Alarm.State, StopwatchError>

    /// Marks the alarm as rung. Of all who ask for one alarm, only the first gets `true`.
    func claim(_ alarm: Alarm) async -> Result<Bool, StopwatchError>

    /// Keeps the reason why a claimed alarm could not ring.
    func note(_ failure: Fault, of alarm: Alarm) async -> Result<Void, StopwatchError>
}
