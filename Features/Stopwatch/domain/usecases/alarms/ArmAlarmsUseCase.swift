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
            var warnings = try arm(for: await schedule.outlook())
            if countdown?.stopwatch.notifies == true, try !ringer.canRing() {
                warnings.append(.nothingCanRing)
            }
            return warnings
        } catch {
            return [.notArmed(StopwatchError(error))]
        }
    }

    /// For a caller that has just read every stopwatch.
    func execute(among readings: [Reading]) async -> [AlarmWarning] {
        do {
            return try arm(for: await schedule.outlook(among: readings))
        } catch {
            return [.notArmed(StopwatchError(error))]
        }
    }

    private func arm(for outlook: AlarmSchedule.Outlook) throws -> [AlarmWarning] {
        guard outlook.needsWaiter, try waiter.startUnlessWaiting() else { return outlook.failures }
        return outlook.failures + outlook.due.map(AlarmWarning.missed)
    }
}
