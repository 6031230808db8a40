extension StringProtocol {
    /// The text without white space at either end.
    public var trimmed: String {
        guard let first = firstIndex(where: { !$0.isWhitespace }),
            let last = lastIndex(where: { !$0.isWhitespace })
        else { return "" }

        return String(self[first...last])
    }

    /// The trimmed text, or `nil` if nothing is left.
    public var nonBlank: String? { allSatisfy(\.isWhitespace) ? nil : trimmed }
}

extension Int {
    /// The digits of a number that is not negative, with zeros in front up to `width`.
    public func padded(to width: Int) -> String {
        let digits = String(self)
        let zeroCount = Swift.max(0, width - digits.utf8.count)
        return String(repeating: "0", count: zeroCount) + digits
    }
}
