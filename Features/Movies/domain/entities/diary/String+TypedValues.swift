import CoreDomain

extension String {
    /// Whether the user has typed nothing, or `none`.
    var meansNoValue: Bool {
        ["", "none"].contains(trimmed.lowercased())
    }
}

extension Double {
    /// Reads a number with a decimal point or a decimal comma.
    init?(written text: String) {
        guard let number = Double(text) ?? Double(text.trimmed.replacing(",", with: ".")) else {
            return nil
        }
        self = number
    }
}
