extension String {
    /// The candidate that this text is most likely a mistyping of, ignoring case, or `nil` if none is close.
    /// A singular and its plural are always close.
    public func nearest(among candidates: [String]) -> String? {
        let typed = Array(lowercased())
        let allowed = typed.count < 5 ? 1 : typed.count < 8 ? 2 : 3
        return candidates.filter { abs($0.count - typed.count) <= allowed }
            .map { (text: $0, slips: Self.slips(from: typed, to: Array($0.lowercased()))) }
            .filter { $0.slips <= allowed }
            .min { $0.slips < $1.slips }?.text
            ?? candidates.first { $0.isPlural(of: self) || isPlural(of: $0) }
    }

    /// A plain `s` is only one slip, so it needs no rule.
    private func isPlural(of singular: String) -> Bool {
        let word = singular.lowercased()
        return !word.isEmpty
            && lowercased() == (word.hasSuffix("y") ? word.dropLast() + "ies" : word + "es")
    }

    /// The fewest insertions, deletions, replacements and swaps of neighbours that turn one text into the other.
    private static func slips(from typed: [Character], to meant: [Character]) -> Int {
        var rows = [Array(0...meant.count)]
        for (i, letter) in typed.enumerated() {
            var row = [i + 1]
            for (j, other) in meant.enumerated() {
                var cost = Swift.min(
                    rows[i][j + 1] + 1,
                    row[j] + 1,
                    rows[i][j] + (letter == other ? 0 : 1)
                )
                if i > 0, j > 0, letter == meant[j - 1], other == typed[i - 1] {
                    cost = Swift.min(cost, rows[i - 1][j - 1] + 1)
                }
                row.append(cost)
            }
            rows.append(row)
        }
        return rows[typed.count][meant.count]
    }
}
