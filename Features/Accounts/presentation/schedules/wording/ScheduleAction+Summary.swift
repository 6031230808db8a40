extension ScheduleAction {
    /// What was done, as a sentence without its full stop.
    var summary: String {
        switch self {
        case .added(let schedules) where schedules.count == 1:
            "Scheduled \(schedules[0].label), from \(schedules[0].recurrence.start)"
        case .added(let schedules):
            "Added \(schedules.count) schedules"
        case .edited(let schedule):
            "Edited the schedule \(schedule.label)"
        case .removed(let schedules) where schedules.count == 1:
            "Removed the schedule \(schedules[0].label)"
        case .removed(let schedules):
            "Removed \(schedules.count) schedules"
        case .skipped(let schedules, let dates) where dates.count == 1:
            "Skipped \(schedules[0].payee) on \(dates[0])"
        case .skipped(let schedules, let dates) where schedules.count == 1:
            "Skipped \(dates.count) dates of \(schedules[0].payee)"
        case .skipped(let schedules, let dates):
            "Skipped \(dates.count) dates of \(schedules.count) schedules"
        case .entered(let row, let due):
            "Entered \(row.label), due \(due)"
        case .settled(let schedule, let due, let row):
            "Settled \(schedule.payee) of \(due) by #\(row.id)"
        case .unsettled(let schedule, let due):
            "Unsettled \(schedule.payee) of \(due)"
        }
    }
}
