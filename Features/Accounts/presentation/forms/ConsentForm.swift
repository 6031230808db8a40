import CoreDomain
import CorePresentation

/// A form whose use case may ask for consent. The form shows each question, and goes ahead when
/// it is submitted again.
///
///     try await asking(values) { consent in
///         await addTransaction.execute(draft, consent: consent)
///     }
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
