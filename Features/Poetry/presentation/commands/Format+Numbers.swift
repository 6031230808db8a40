import CoreDomain
import CorePresentation

extension Format<ClosedRange<Int>> {
    /// No poem has more lines than this, and no import has more poems.
    private static var largestNumber: Int { 1_000_000 }

    /// Reads `3-6` or `3`.
    static var range: Self { .parsed(by: range(in:)) }

    fileprivate static func range(in text: String) throws -> ClosedRange<Int> {
        let parts = text.split(omittingEmptySubsequences: false, whereSeparator: "-–".contains)
        let numbers = parts.compactMap { Int($0.trimmed) }
        guard numbers.count == parts.count, numbers.count <= 2,
            let first = numbers.first, let last = numbers.last,
            1 <= first, first <= last, last <= largestNumber
        else {
            throw UsageError(
                "'\(text)' is not a range. Write 3 or 3-6, with the lower number first."
            )
        }
        return first...last
    }
}

extension Format<Set<Int>> {
    /// Reads `1,4-6`.
    static var numbers: Self {
        .parsed { text in
            let parts = text.split(separator: ",", omittingEmptySubsequences: false)
            let ranges = try parts.map { try Format<ClosedRange<Int>>.range(in: String($0)) }
            return Set(ranges.joined())
        }
    }
}
