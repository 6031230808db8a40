import CoreDomain
import CorePresentation

/// The commands that add, list, change and remove schedules.
struct ScheduleCommands {
    let addSchedule: AddScheduleUseCase
    let listSchedules: ListSchedulesUseCase
    let editSchedule: EditScheduleUseCase
    let removeSchedules: RemoveSchedulesUseCase
    let names: NameFormats
    let time: any TimeSource

    private let everyHelp = "week, 2weeks, month, quarter or year."
    private let bankTextOption = Option(
        "bank-text",
        "TEXT",
        "What the bank calls the payee, if that differs.",
        .text
    )

    private var variesOption: Option<YesOrNo?> {
        Option("varies", "yes|no", "Whether the amount is only an estimate.", .choice)
    }

    private var untilOption: Option<ScheduleDraft.End?> {
        let end = Format<ScheduleDraft.End>.parsed { [time] text in
            guard !["", "never"].contains(text.trimmed.lowercased()) else { return .never }
            guard let day = CalendarDay(typed: text, today: time.today) else {
                throw AccountsError.invalidDate(text)
            }
            return .on(day)
        }
        return Option("until", "DATE", "The last day on which it can be due, or never.", end)
    }

    var all: [Command] { [add, list, show, edit, remove] }

    private var add: Command {
        Command(
            "schedule add",
            "Schedule a bill, pay or a transfer that repeats.",
            examples: [
                "schedule add Checking -1200 Rent --every month --start 2026-01-31",
                "schedule add Checking 200 Saving --every 2weeks --start today --to Savings",
            ],
            Argument("ACCOUNT", "The account's name.", names.account),
            Argument("AMOUNT", "Money out is negative. A transfer needs no sign.", .text),
            Argument("PAYEE", "Who is paid, or who pays.", .text),
            Option(required: "every", "PERIOD", everyHelp, Format<Recurrence.Frequency>.choice),
            Option(required: "start", "DATE", "The first day on which it is due.", .day(time)),
            Option("category", "NAME", "The category that it gets when entered.", names.category),
            Option("to", "ACCOUNT", "Makes it a transfer to this account.", names.account),
            untilOption,
            variesOption,
            bankTextOption
        ) { account, amount, payee, frequency, start, category, target, end, varies, bankText in
            let draft = ScheduleDraft(
                account: account,
                amount: amount,
                payee: payee,
                frequency: frequency,
                start: start,
                end: end,
                category: category,
                target: target,
                bankText: bankText,
                varies: varies?.isYes
            )
            return try await Report.change { consent in
                await addSchedule.execute(draft, consent: consent)
            }
        }
    }

    private var list: Command {
        Command("schedule list", "Show the schedules, with what is due next and what is overdue.") {
            Report(schedules: try await listSchedules.execute().get())
        }
    }

    private var show: Command {
        Command(
            "schedule show",
            "Show a schedule, and the transaction that settled each of its dates.",
            examples: ["schedule show Rent"],
            Argument.schedule(from: listSchedules)
        ) { schedule in
            Report(schedule: try await listSchedules.execute(schedule).get())
        }
    }

    private var edit: Command {
        Command(
            "schedule edit",
            "Change a schedule. What is settled stays settled.",
            examples: ["schedule edit Rent --amount -1250", "schedule edit 3 --until 2026-12-31"],
            Argument.schedule(from: listSchedules),
            Option("account", "NAME", "Another account.", names.account),
            Option("amount", "AMOUNT", "Money out is negative.", .text),
            Option("payee", "NAME", "Another payee.", .text),
            Option("every", "PERIOD", everyHelp, Format<Recurrence.Frequency>.choice),
            Option("start", "DATE", "The day from which the dates are counted.", .day(time)),
            Option("category", "NAME", "Empty text takes it away.", names.category),
            Option("to", "ACCOUNT", "Where it transfers to. Empty text ends that.", names.account),
            untilOption,
            variesOption,
            bankTextOption
        ) { name, account, amount, payee, frequency, start, category, target, end, varies, text in
            let draft = ScheduleDraft(
                account: account,
                amount: amount,
                payee: payee,
                frequency: frequency,
                start: start,
                end: end,
                category: category,
                target: target,
                bankText: text,
                varies: varies?.isYes
            )
            guard draft != ScheduleDraft() else {
                throw UsageError("Nothing is to change. Give an option, such as --amount.")
            }
            return try await Report.change { consent in
                await editSchedule.execute(name, draft, consent: consent)
            }
        }
    }

    private var remove: Command {
        Command(
            "schedule remove",
            "Remove schedules. Their transactions stay.",
            examples: ["schedule remove Gym"],
            Argument.schedules(from: listSchedules)
        ) { schedules in
            let change = try await removeSchedules.execute(schedules).get()
            return Report(change.map(\.objectOrList))
        }
    }
}

extension Format<String> {
    fileprivate static func schedule(from listSchedules: ListSchedulesUseCase) -> Self {
        .text.completing { try await listSchedules.execute().get().map(\.schedule.payee) }
    }
}

extension Argument<String> {
    /// One schedule, by its id or its payee.
    static func schedule(from listSchedules: ListSchedulesUseCase) -> Self {
        Argument("SCHEDULE", "Its id or its payee.", .schedule(from: listSchedules))
    }
}

extension Argument<[String]> {
    /// One schedule or more, each by its id or its payee.
    static func schedules(from listSchedules: ListSchedulesUseCase) -> Self {
        Argument(each: "SCHEDULE", "Its id or its payee.", .schedule(from: listSchedules))
    }
}
