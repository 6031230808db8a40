import CoreDomain

/// Gives a category to the transactions whose payee contains some text, in any letter case.
///
///     Rule(text: "corner", category: "Groceries")  // Fits "CORNER SHOP 12".
struct Rule: Equatable, Sendable, Identifiable {
    /// Shorter text would fit too many other payees.
    private static let shortestProposedText = 4

    /// It is zero until the rule is saved.
    var id = 0
    let text: String
    let category: String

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
