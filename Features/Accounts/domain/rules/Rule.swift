import CoreDomain

/// Gives a category, a tidy payee or both to the transactions whose payee or bank's text contains
/// some text, in any letter case.
///
///     Rule(text: "corner", category: "Groceries")  // Fits "CORNER SHOP 12".
///     Rule(text: "amzn mktp", payee: "Amazon")
struct Rule: Equatable, Sendable, Identifiable {
    /// Shorter text would fit too many other payees.
    private static let shortestProposedText = 4

    /// It is zero until the rule is saved.
    var id = 0
    let text: String
    var category: String?
    var payee: String?

    func hasText(_ other: String) -> Bool {
        text.lowercased() == other.lowercased()
    }

    /// Proposes the text for a rule about a payee. It leaves off a branch number or reference,
    /// which differs from one purchase to the next.
    ///
    /// "TESCO STORES 3297" gives "TESCO STORES", and "7-Eleven" stays as it is.
    static func text(toMatch payee: String) -> String {
        let start = payee.prefix { character in !character.isNumber && character != "#" }.trimmed
        return start.count >= shortestProposedText ? start : payee
    }
}

/// A rule as the user typed it. A part that is blank is left out.
struct RuleDraft: Equatable, Sendable {
    let text: String
    var category = ""
    var payee = ""
}
