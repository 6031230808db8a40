import CoreDomain
import CorePresentation

/// A form whose use case may ask for consent. The form shows each question, and goes ahead when
/// it is submitted again.
protocol ConsentForm: Form {
    /// The field that a question is about, if any.
    func field(for question: ConsentQuestion) -> Field?
}

extension ConsentForm {
    /// Tries a change again for each question that the user has agreed to.
    func asking<Value>(
        _ values: FormValues<Field>,
        _ attempt: (Consent) async -> ConsentResult<Value>
    ) async throws -> Change<Value> {
        var consent: Consent = []
        while true {
            switch try await attempt(consent).get() {
            case .done(let change):
                return change
            case .needsConsent(let question):
                try values.confirm(question.message, at: field(for: question))
                consent.insert(question.consent)
            }
        }
    }

    /// Does the same for an edit, which may also find that its row was changed elsewhere.
    func askingToEdit<Edited>(
        _ values: FormValues<Field>,
        _ attempt: (Consent) async -> EditResult<Edited>
    ) async throws -> EditOutcome<Edited, Change<Edited>> {
        var consent: Consent = []
        while true {
            switch try await attempt(consent).get() {
            case .saved(.done(let change)):
                return .saved(change)
            case .saved(.needsConsent(let question)):
                try values.confirm(question.message, at: field(for: question))
                consent.insert(question.consent)
            case .changedElsewhere(let stored):
                return .changedElsewhere(stored)
            }
        }
    }
}

extension Flag {
    static var yes: Flag { Flag("yes", "Go ahead even if that changes what was reconciled.") }
}

extension Report {
    /// Says what a change did.
    init<Value: JSONConvertible>(_ change: Change<Value>, warnings: [String] = []) {
        self.init(change.sentence, json: change.value.json, warnings: warnings)
    }

    /// A command cannot ask, so it warns of a likely slip, and needs `--yes` to change what was
    /// reconciled.
    static func change<Value: JSONConvertible>(
        yes: Bool = false,
        _ attempt: (Consent) async -> ConsentResult<Value>
    ) async throws -> Report {
        var consent: Consent = yes ? .reconciled : []
        var warnings: [String] = []
        while true {
            switch try await attempt(consent).get() {
            case .done(let change):
                return Report(change, warnings: warnings)
            case .needsConsent(let question) where question.consent == .reconciled:
                throw Fault(question.message, remedy: "Add --yes to go ahead.")
            case .needsConsent(let question):
                warnings.append(
                    "\(question.message) If that was a slip, `satchel accounts undo` takes it back."
                )
                consent.insert(question.consent)
            }
        }
    }
}
