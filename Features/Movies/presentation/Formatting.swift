import CorePresentation

extension Double {
    func rounded(places: Int) -> Double {
        let scale = repeatElement(10.0, count: places).reduce(1, *)
        return (self * scale).rounded() / scale
    }
}

extension String {
    /// Returns at most `length` characters, of which the last is `…` if any were left out.
    func shortened(to length: Int) -> String {
        let start = prefix(length + 1)
        return start.count > length ? start.prefix(length - 1) + "…" : self
    }

    /// The text with two spaces before each line.
    var indented: String {
        "  " + replacing("\n", with: "\n  ")
    }
}

extension [String] {
    /// The parts that are not empty, as in `1979 · 117 min`.
    var joinedByDots: String {
        filter { !$0.isEmpty }.joined(separator: " · ")
    }

    /// The parts that are not empty, with a blank line between them.
    var joinedAsParagraphs: String {
        filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    /// Returns the items that start with the text, in any letter case.
    func starting(with text: String) -> [String] {
        filter { $0.lowercased().hasPrefix(text.lowercased()) }
    }

    /// Returns the first items and then, if there are others, one such as `and 3 more`.
    func limited(to count: Int, advice: String = "") -> [String] {
        guard self.count > count else { return self }
        return prefix(count) + ["and \((self.count - count).grouped) more\(advice)"]
    }
}
