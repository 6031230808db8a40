/// Checks how the digits of a number are grouped, which often shows its decimal mark.
///
///     1,234.50    only a point fits
///     1 234,5     only a comma fits
///     1,20,000    only a point fits, with groups of two as in India
///     3.000       both fit
enum DigitGrouping {
    private static let firstGroupSizes = 1...3
    private static let middleGroupSizes = 2...3
    private static let lastGroupSize = 3

    /// The last three are the no-break, the narrow no-break and the thin space.
    private static let separators: [[UInt8]] =
        [",", ".", " ", "'", "’", "\u{A0}", "\u{202F}", "\u{2009}"].map { Array($0.utf8) }

    /// How many decimals the number has if `mark` is its decimal mark, or `nil` if it cannot be.
    static func decimalCount(of number: UnsafeBufferPointer<UInt8>, mark: UInt8) -> Int8? {
        let markIndex = number.firstIndex(of: mark) ?? number.count
        let decimals = number.dropFirst(markIndex + 1)
        guard decimals.allSatisfy(\.isDigit), isWellGrouped(number, upTo: markIndex) else {
            return nil
        }
        return Int8(decimals.count)
    }

    private static func isWellGrouped(_ number: UnsafeBufferPointer<UInt8>, upTo end: Int) -> Bool {
        var isFirstGroup = true
        var groupSize = 0
        var index = 0
        while index < end {
            if number[index].isDigit {
                groupSize += 1
                index += 1
                continue
            }
            let allowedSizes = isFirstGroup ? firstGroupSizes : middleGroupSizes
            // Nobody groups after a leading zero, so `0.125` has decimals.
            guard let separator = separators.first(where: number[index...].starts),
                allowedSizes.contains(groupSize),
                number[0] != ASCII.zero
            else { return false }

            isFirstGroup = false
            groupSize = 0
            index += separator.count
        }
        return isFirstGroup || groupSize == lastGroupSize
    }
}
