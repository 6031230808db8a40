import CoreDomain

/// The work of the waiting process. It rings each alarm once, and ends when none is to come.
///
/// It keeps no deadline of its own and reads the stopwatches again each second, so it follows a
/// pause, an extension or a reset by any process, and a suspend of the machine.
struct RingAlarmsUseCase: Sendable {
    private typealias Rings = ThrowingDiscardingTaskGroup<any Error>

    /// No countdown is shorter, so one that another process starts is seen by the time it ends.
    private static let checkInterval = Duration.seconds(1)

    let schedule: AlarmSchedule
    let log: any AlarmLog
    let waiter: any AlarmWaiter
    let ringer: any Ringer
    let time: any TimeSource

    func execute() async -> Result<Void, StopwatchError> {
        await .catching {
            try await withThrowingDiscardingTaskGroup { rings in
                // A countdown that starts just as this process leaves its post gets no other
                // process, so the schedule is read once more after leaving.
                while try await schedule.outlook().needsWaiter, let post = try waiter.takePost() {
                    defer { post.release() }
                    try await waitUntilNoneIsLeft(ringingIn: &rings)
                }
            }
        }
    }

    private func waitUntilNoneIsLeft(ringingIn rings: inout Rings) async throws {
        while true {
            let outlook = try await schedule.outlook()
            for reading in outlook.due {
                guard let alarm = reading.dueAlarm, try await log.claim(alarm).get() else {
                    continue
                }
                // A command that plays a long sound must not hold up the next alarm.
                rings.addTask { try await ring(alarm, for: reading) }
            }

            guard let wait = outlook.timeUntilNextAlarm else { return }
            guard await time.sleep(for: min(wait, Self.checkInterval)) else {
                throw CancellationError()
            }
        }
    }

    /// Nobody sees this process, so a failure is kept for the next command to tell.
    private func ring(_ alarm: Alarm, for reading: Reading) async throws {
        if case .failure(let fault) = await ringer.ring(for: reading) {
            try await log.note(fault, of: alarm).get()
        }
    }
}
