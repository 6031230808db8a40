extension [String] {
    /// The first text that is not empty, or empty text.
    var firstFilled: String { first { !$0.isEmpty } ?? "" }

    /// The texts that are not empty, joined.
    func joiningFilled(with separator: String) -> String {
        filter { !$0.isEmpty }.joined(separator: separator)
    }
}
