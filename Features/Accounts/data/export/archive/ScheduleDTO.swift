/// A schedule in the JSON export.
struct ScheduleDTO: Codable {
    /// What the user has said about one due date.
    struct Decision: Codable {
        let kind: String
        let due: String
        let transaction: Int?
    }

    private static let daysOfMonth = 1...31

    let account: String
    let amount: String
    let currency: String
    let payee: String
    let every: String
    let start: String
    let dayOfMonth: Int
    let until: String?
    let category: String?
    /// The account that a transfer goes to.
    let to: String?
    let bankText: String
    let varies: Bool
    let decisions: [Decision]

    init(_ schedule: Schedule) {
        account = schedule.account.name
        amount = schedule.amount.decimal
        currency = schedule.amount.currency.code
        payee = schedule.payee
        every = schedule.recurrence.frequency.rawValue
        start = schedule.recurrence.start.description
        dayOfMonth = schedule.recurrence.dayOfMonth
        until = schedule.end?.description
        category = schedule.category
        to = schedule.target?.name
        bankText = schedule.bankText
        varies = schedule.varies
        decisions = schedule.decisions.map { decision in
            Decision(
                kind: decision.kind.rawValue,
                due: decision.due.description,
                transaction: decision.transactionID
            )
        }
    }

    func schedule(in account: Account, to target: Account?) throws -> Schedule {
        try ArchiveDTO.require(that: payee.isVisible && Self.daysOfMonth.contains(dayOfMonth))
        if let target {
            try ArchiveDTO.require(that: target != account && target.currency == account.currency)
        }

        return try Schedule(
            account: Schedule.Party(account),
            amount: Money(decimal: amount, account.currency),
            payee: payee,
            recurrence: Recurrence(
                ArchiveDTO.require(Recurrence.Frequency(rawValue: every)),
                from: ArchiveDTO.day(start),
                dayOfMonth: dayOfMonth
            ),
            end: until.map(ArchiveDTO.day),
            category: category.map(Name.category),
            target: target.map(Schedule.Party.init),
            bankText: bankText,
            varies: varies,
            decisions: decisions.map(Self.decision)
        )
    }

    private static func decision(_ written: Decision) throws -> Schedule.Decision {
        try Schedule.Decision(
            kind: ArchiveDTO.require(Schedule.Decision.Kind(rawValue: written.kind)),
            due: ArchiveDTO.day(written.due),
            transactionID: written.transaction
        )
    }
}
