@testable import Accounts

struct FakeScheduleStore: ScheduleStore {
    let storage: FakeStorage

    func all() -> [Schedule] {
        let oldestFirst = storage.tables.schedules.values.sorted { first, second in
            first.id < second.id
        }
        return oldestFirst.map { stored in
            var schedule = stored
            schedule.account = current(stored.account)
            schedule.target = stored.target.map(current)
            return schedule
        }
    }

    @discardableResult
    func save(_ schedule: Schedule) -> Schedule {
        var saved = schedule
        if !saved.isSaved {
            storage.lasting.lastScheduleID += 1
            saved.id = storage.lasting.lastScheduleID
        }
        storage.tables.schedules[saved.id] = saved
        return saved
    }

    func delete(_ schedule: Schedule) {
        storage.tables.schedules[schedule.id] = nil
    }

    private func current(_ party: Schedule.Party) -> Schedule.Party {
        storage.tables.accounts[party.id].map(Schedule.Party.init) ?? party
    }
}
