/// Keeps the schedules, with their decisions.
protocol ScheduleStore {
    /// Every schedule, oldest first, with its accounts as they are now.
    func all() throws -> [Schedule]

    /// Adds or updates a schedule, and returns it with its id.
    @discardableResult
    func save(_ schedule: Schedule) throws -> Schedule

    func delete(_ schedule: Schedule) throws
}
