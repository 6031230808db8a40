import CoreDomain
import CorePresentation

extension Report {
    /// Says what a change did.
    init<Value: JSONConvertible>(_ change: Change<Value>, warnings: [String] = []) {
        self.init(change.sentence, json: change.value.json, warnings: warnings)
    }

    /// Makes a change that may need consent. A command cannot ask, so it warns of a likely slip,
    /// and needs `--yes` to change what was reconciled.
    ///
    ///     try await Report.change(yes: yes) { consent in
    ///         await splitTransaction.execute(id, into: parts, consent: consent)
    ///     }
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
                let remedy = "If that was a slip, \(Command.mention("undo")) takes it back."
                warnings.append("\(question.message) \(remedy)")
                consent.insert(question.consent)
            }
        }
    }
}

extension Array where Element: JSONConvertible {
    /// What a command that takes several things prints: an object for one, and otherwise a list.
    var objectOrList: JSON {
        count == 1 ? self[0].json : json
    }
}
