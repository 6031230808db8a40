import CoreDomain
import CorePresentation

/// A use case that is tried again as the user agrees to more.
typealias Attempt<Value: Sendable> = (Consent) async -> Result<Change<Value>, AccountsError>

extension AccountsError {
    /// What the user could agree to, if this error is a question.
    var wanted: Consent? {
        switch self {
        case .nearMisses: .newCategory
        case .reconciled, .reconciledOpening: .reconciled
        default: nil
        }
    }
}

extension FormValues {
    /// A form asks each question, and goes ahead when it is submitted again.
    func asking<Value>(categoryAt field: Field? = nil, _ attempt: Attempt<Value>) async throws -> Change<Value> {
        var consent: Consent = []
        while true {
            let result = await attempt(consent)
            guard case .failure(let error) = result, let wanted = error.wanted, consent.insert(wanted).inserted else {
                return try result.get()
            }
            try confirm(error.message, at: wanted == .newCategory ? field : nil)
        }
    }
}

extension Flag {
    static var yes: Flag { Flag("yes", "Go ahead even if that changes what was reconciled.") }
}

extension Report {
    /// A command cannot ask, so it warns of a near miss, and needs `--yes` to change what was reconciled.
    static func change<Value: JSONConvertible>(yes: Bool = false, _ attempt: Attempt<Value>) async throws -> Report {
        let consent: Consent = yes ? .reconciled : []
        var result = await attempt(consent)
        var warnings: [String] = []
        if case .failure(let error) = result, error.wanted == .newCategory {
            warnings = ["\(error.message) If that was a slip, `satchel accounts undo` takes it back."]
            result = await attempt(consent.union(.newCategory))
        }
        if case .failure(let error) = result, error.wanted == .reconciled {
            throw Fault(error.message, remedy: "Add --yes to go ahead.")
        }
        let change = try result.get()
        return Report(change.sentence, json: change.value.json, warnings: warnings)
    }
}
