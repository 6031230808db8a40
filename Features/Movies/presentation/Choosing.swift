import CorePresentation

extension ListState {
    /// Returns what an action applies to, and takes the marks away, which have served their turn.
    mutating func takeChosen() -> [Item] {
        defer { apply(.marksCleared) }
        return chosen
    }
}

extension Array where Element: Equatable {
    /// Returns the next element, and the first one after the last or after one that is not here.
    func element(after current: Element) -> Element {
        let following = drop { $0 != current }.dropFirst()
        return (following + self).first ?? current
    }

    /// Does the same backwards.
    func element(before current: Element) -> Element {
        Array(reversed()).element(after: current)
    }
}
