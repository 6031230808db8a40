import CoreDomain
import CorePresentation

/// A use case that is tried again as the user agrees to more.
typealias Attempt<Value: Sendable> = (Consent) async -> Result<Change<Value>, AccountsError>

extension AccountsError {
    /// What the user could agree to, if this error is a question.
    var wanted: Consent? {
        switch self {
        case .nearMisses: .newCategory
        case .farDate: .farDate
        case .arrivesEarly: .earlyArrival
        case .reconciled, .reconciledOpening: .reconciled
        default: nil
        }
    }
}

extension Form {
    /// A form asks each question, and goes ahead when it is submitted again.
    func asking<Value>(_ values: FormValues<Field>, _ attempt: Attempt<Value>) async throws
        -> Change<Value>
    {
        var consent: Consent = []
        while true {
            let result = await attempt(consent)
            guard case .failure(let error) = result, let wanted = error.wanted,
                consent.insert(wanted).inserted
            else {
                return try result.get()
            }
            try values.confirm(error.message, at: field(for: error))
        }
    }
}

extension Flag {
    static var yes: Flag { Flag("yes", "Go ahead even if that changes what was reconciled.") }
}

extension Report {
    /// A command cannot ask, so it warns of a likely slip, and needs `--yes` to change what was reconciled.
    static func change<Value: JSONConvertible>(yes: Bool = false, _ attempt: Attempt<Value>)
        async throws -> Report
    {
        var consent: Consent = yes ? .reconciled : []
        var result = await attempt(consent)
        var warnings: [String] = []
        while case .failure(let error) = result, let wanted = error.wanted,
            consent.insert(wanted).inserted
        {
            guard wanted != .reconciled else {
                throw Fault(error.message, remedy: "Add --yes to go ahead.")
            }
            warnings.append(
                "\(error.message) If that was a slip, `satchel accounts undo` takes it back."
            )
            result = await attempt(consent)
        }
        let change = try result.get()
        return Report(change.sentence, json: change.value.json, warnings: warnings)
    }
}
