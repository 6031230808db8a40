import CorePresentation

extension FormValues {
    /// Returns the field's whole number, or `nil` if it is empty.
    func number(_ field: Field, in range: ClosedRange<Int>) throws -> Int? {
        guard !self[field].isEmpty else { return nil }
        guard let number = Int(self[field]), range.contains(number) else {
            throw FormProblem(
                "Give a whole number from \(range.lowerBound) to \(range.upperBound), or nothing.",
                at: field
            )
        }
        return number
    }
}
