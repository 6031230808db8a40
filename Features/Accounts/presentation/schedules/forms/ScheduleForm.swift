import CoreDomain
import CorePresentation

/// A field of a form that adds or edits a schedule.
enum ScheduleField {
    case payee, amount, frequency, start, account, category, target, end, varies, bankText
}

/// What the forms that add and edit a schedule share.
protocol ScheduleForm: ConsentForm where Field == ScheduleField {
    /// The names of the open accounts.
    var accounts: [String] { get }
    var known: FormSuggestions { get }
    var time: any TimeSource { get }
}

extension ScheduleForm {
    /// The choice that stands for no transfer. The brackets keep it apart from accounts' names.
    static var noTarget: String { "(no transfer)" }

    /// With no schedule, the fields are those of a new one.
    func scheduleFields(showing schedule: Schedule?) -> [FormField<Field>] {
        let frequency = schedule?.recurrence.frequency ?? .month
        let periods = Recurrence.Frequency.allCases.map(\.period)
        let ownAccounts = schedule?.sides.filter(\.account.isClosed).map(\.account.name) ?? []
        let names = accounts + ownAccounts
        return [
            FormField(.payee, "Payee", text: schedule?.payee ?? "", hint: "such as Rent"),
            FormField(
                .amount,
                "Amount",
                text: schedule?.amount.decimal ?? "",
                hint: "-1200 for money out, +1200 for money in"
            ),
            FormField(.frequency, "Every", .choice(periods), text: frequency.period),
            FormField(
                .start,
                "First due",
                text: schedule?.recurrence.start.description ?? "",
                hint: "today, unless you type YYYY-MM-DD"
            ),
            FormField(.account, "Account", .choice(names), text: schedule?.account.name ?? ""),
            FormField(.category, "Category", text: schedule?.category ?? "", hint: "none"),
            FormField(
                .target,
                "Transfer to",
                .choice([Self.noTarget] + names),
                text: schedule?.target?.name ?? Self.noTarget
            ),
            FormField(.end, "Until", text: schedule?.end?.description ?? "", hint: "no end"),
            .yesOrNo(.varies, "Amount varies", isYes: schedule?.varies ?? false),
            FormField(
                .bankText,
                "Bank's text",
                text: schedule?.bankText ?? "",
                hint: "only if the bank calls the payee otherwise"
            ),
        ]
    }

    /// `text` gives what a field holds, or `nil` for a field that is to be left out.
    func draft(from values: FormValues<Field>, text: (Field) -> String?) throws -> ScheduleDraft {
        var draft = ScheduleDraft(
            account: text(.account),
            amount: text(.amount),
            payee: text(.payee),
            frequency: Recurrence.Frequency.allCases.first { $0.period == text(.frequency) },
            category: text(.category),
            target: text(.target).map { name in name == Self.noTarget ? "" : name },
            bankText: text(.bankText),
            varies: values.changedAnswer(in: .varies)
        )
        if text(.start) != nil {
            draft.start = try values.day(.start, time) ?? time.today
        }
        if text(.end) != nil {
            draft.end = try values.day(.end, time).map(ScheduleDraft.End.on) ?? .never
        }
        return draft
    }

    func suggestions(for field: Field, in values: FormValues<Field>) async throws -> [String] {
        switch field {
        case .payee, .bankText: try await known.payees(for: values[field])
        case .category: try await known.categories(for: values[.category])
        default: []
        }
    }

    func field(for question: ConsentQuestion) -> Field? {
        question.consent == .farDate ? .start : .category
    }

    func field(for error: any Error) -> Field? {
        switch AccountsError(error) {
        case .missingPayee: .payee
        case .invalidName, .reservedCategory, .schedule(.transferWithCategory): .category
        case .sameAccount, .schedule(.twoCurrencies): .target
        case .schedule(.endsBeforeStart): .end
        case .schedule(.zeroAmount), .schedule(.amountMissing): .amount
        case let error where error.isAboutAmount: .amount
        default: nil
        }
    }
}
