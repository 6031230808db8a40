extension StringProtocol {
    /// Without white space at either end.
    public var trimmed: String {
        guard let first = firstIndex(where: { !$0.isWhitespace }),
            let last = lastIndex(where: { !$0.isWhitespace })
        else { return "" }
        return String(self[first...last])
    }

    /// Trimmed, or `nil` if nothing is left.
    public var nonBlank: String? { allSatisfy(\.isWhitespace) ? nil : trimmed }
}

extension Int {
    /// The digits of a number that is not negative, with zeros in front up to `width`.
    public func padded(to width: Int) -> String {
        let digits = String(self)
        return String(repeating: "0", count: Swift.max(0, width - digits.utf8.count)) + digits
    }
}
