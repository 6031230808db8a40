import CoreDomain
import CorePresentation

/// The commands that say what becomes of a schedule's due date.
struct DueDateCommands {
    let listSchedules: ListSchedulesUseCase
    let enterSchedule: EnterScheduleUseCase
    let skipSchedules: SkipSchedulesUseCase
    let settleSchedule: SettleScheduleUseCase
    let unsettleSchedule: UnsettleScheduleUseCase
    let time: any TimeSource

    var all: [Command] { [enter, skip, settle, unsettle] }

    private var enter: Command {
        Command(
            "schedule enter",
            "Add the transaction for a schedule's next date.",
            examples: ["schedule enter Rent", "schedule enter Power --amount 84.10 --date today"],
            Argument.schedule(from: listSchedules),
            Option("date", "DATE", "The default is the day on which it is due.", .day(time)),
            Option("amount", "AMOUNT", "If it differs this time. It needs no sign.", .text)
        ) { schedule, date, amount in
            let draft = EnterScheduleUseCase.Draft(date: date, amount: amount)
            return try await Report.change { consent in
                await enterSchedule.execute(schedule, draft, consent: consent)
            }
        }
    }

    private var skip: Command {
        Command(
            "schedule skip",
            "Expect nothing for a schedule's next date.",
            examples: ["schedule skip Gym", "schedule skip Gym Cleaner --overdue"],
            Argument.schedules(from: listSchedules),
            Option("due", "DATE", "Skip this date, and not the next one.", .day(time)),
            Flag("overdue", "Skip every date that is overdue.")
        ) { schedules, due, allOverdue in
            guard due == nil || !allOverdue else {
                throw UsageError("--due and --overdue choose different dates. Give one of them.")
            }
            let dates: SkipSchedulesUseCase.Dates =
                allOverdue ? .allOverdue : due.map { .on($0) } ?? .next
            let change = try await skipSchedules.execute(schedules, dates).get()
            return Report(change.map(\.objectOrList))
        }
    }

    private var settle: Command {
        Command(
            "schedule settle",
            "Say which transaction pays a schedule. Later ones with its text are recognised.",
            examples: ["schedule settle Power 412"],
            Argument.schedule(from: listSchedules),
            Argument("ID", "The transaction's id.", .number()),
            Option("due", "DATE", "The default is the awaited date nearest to it.", .day(time))
        ) { schedule, id, due in
            Report(try await settleSchedule.execute(schedule, by: id, due: due).get())
        }
    }

    private var unsettle: Command {
        Command(
            "schedule unsettle",
            "Expect a date again that was skipped, or settled by the wrong transaction.",
            examples: ["schedule unsettle Rent"],
            Argument.schedule(from: listSchedules),
            Option("due", "DATE", "The default is the latest such date.", .day(time))
        ) { schedule, due in
            Report(try await unsettleSchedule.execute(schedule, due: due).get())
        }
    }
}
