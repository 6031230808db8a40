import CorePresentation

extension CorrectionOutcome: JSONConvertible {
    /// Whether the books may still differ from the bank's.
    var needsChecking: Bool {
        switch self {
        case .leftToUser, .originalMissing: true
        case .replaced, .deleted, .originalSkipped: false
        }
    }

    var text: String {
        switch self {
        case .replaced(let old, let new):
            "The bank corrects #\(old.id) \(old.brief) to \(new.brief)."
        case .deleted(let old):
            "The bank deletes #\(old.id) \(old.brief)."
        case .leftToUser(let old, let amount?):
            """
            The bank corrects #\(old.id) \(old.brief) to \(amount.grouped), but it is \
            \(old.protection), so it is left as it is. Edit it yourself.
            """
        case .leftToUser(let old, nil):
            """
            The bank deletes #\(old.id) \(old.brief), but it is \(old.protection), so it is left \
            as it is. Delete it yourself.
            """
        case .originalMissing(let correction, let action):
            """
            \(correction.brief) \(action == .replace ? "replaces" : "deletes") a row that has not \
            come in an OFX file. If you have that row from elsewhere, delete it.
            """
        case .originalSkipped(let original):
            "\(original.brief) is left out, because the bank has corrected it since."
        }
    }

    var json: JSON {
        switch self {
        case .replaced(let old, _):
            ["action": "replaced", "id": old.id, "text": text]
        case .deleted(let old):
            ["action": "deleted", "id": old.id, "text": text]
        case .leftToUser(let old, _):
            ["action": "left", "id": old.id, "text": text]
        case .originalMissing:
            ["action": "waiting", "id": Int?.none, "text": text]
        case .originalSkipped:
            ["action": "skipped", "id": Int?.none, "text": text]
        }
    }
}

extension Transaction {
    /// Such as `Cafe (-50.00 on 2026-03-01)`.
    fileprivate var brief: String { "\(payee.excerpt) (\(amount.grouped) on \(date))" }

    /// Why a correction may not change it.
    fileprivate var protection: String {
        if status == .reconciled {
            return "reconciled"
        }
        return counterpart == nil ? "split" : "part of a transfer"
    }
}
