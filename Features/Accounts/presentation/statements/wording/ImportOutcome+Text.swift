import CorePresentation

extension ImportOutcome {
    /// Such as `3 new (-12.00 USD), 2 already there, 1 corrected`.
    var counts: String {
        var parts = [imported == 0 ? "nothing new" : "\(imported.grouped) new (\(total))"]
        if duplicates > 0 {
            parts.append("\(duplicates.grouped) already there")
        }
        if matched > 0 {
            parts.append("\(matched.grouped) matched with your entries")
        }
        if corrected > 0 {
            parts.append("\(corrected.grouped) corrected")
        }
        return parts.joined(separator: ", ")
    }

    var transfersText: String {
        "Found \(likelyTransfers.counting("likely transfer")) between your accounts."
    }

    /// Each correction that needs no more from the user.
    var correctionTexts: [String] {
        corrections.filter { !$0.needsChecking }.map(\.text)
    }

    /// Everything that the user should check.
    var warningTexts: [String] {
        corrections.filter(\.needsChecking).map(\.text) + warnings.map(\.text)
    }
}
