extension Int {
    /// With commas between the thousands: `12,345`.
    public var grouped: String {
        let digits = String(magnitude)
        let marked = digits.enumerated().map {
            $0 > 0 && (digits.count - $0) % 3 == 0 ? ",\($1)" : "\($1)"
        }
        return (self < 0 ? "-" : "") + marked.joined()
    }

    /// The number with its noun: `1 poem`, `3,000 poems`. Give `plural` where adding an s is wrong.
    public func counting(_ noun: String, plural: String? = nil) -> String {
        "\(grouped) \(self == 1 ? noun : plural ?? noun + "s")"
    }
}
