extension Int {
    /// With commas between the thousands: `12,345`.
    public var grouped: String {
        let digits = String(magnitude)
        var text = self < 0 ? "-" : ""
        for (index, digit) in digits.enumerated() {
            let digitsLeft = digits.count - index
            if index > 0, digitsLeft.isMultiple(of: 3) {
                text.append(",")
            }
            text.append(digit)
        }
        return text
    }

    /// The number with its noun: `1 poem`, `3,000 poems`. Give `plural` where an added s is wrong.
    public func counting(_ noun: String, plural: String? = nil) -> String {
        let pluralNoun = plural ?? noun + "s"
        return "\(grouped) \(self == 1 ? noun : pluralNoun)"
    }
}
