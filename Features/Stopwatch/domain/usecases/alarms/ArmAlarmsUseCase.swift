import CoreDomain

/// Sees to it that a process is waiting whenever a countdown has yet to ring.
///
/// It follows every command and every change. That is how a resume gets a new process, and how an
/// alarm that a reboot cut off rings at the next chance.
struct ArmAlarmsUseCase: Sendable {
    let schedule: AlarmSchedule
    let waiter: any AlarmWaiter
    let ringer: any Ringer

    /// `countdown` is one that has just been started or set to notify, if there is one.
    func execute(for countdown: Reading? = nil) async -> [AlarmWarning] {
        do {
            let outlook = try await schedule.outlook()
            var warnings = outlook.failures

            if outlook.needsWaiter, try waiter.startUnlessWaiting() {
                warnings += outlook.due.map(AlarmWarning.missed)
            }
            if countdown?.stopwatch.notifies == true, try !ringer.canRing() {
                warnings.append(.nothingCanRing)
            }
            return warnings
        } catch {
            return [.notArmed(StopwatchError(error))]
        }
    }
}
