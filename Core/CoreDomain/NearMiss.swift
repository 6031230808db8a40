extension String {
    /// The candidate that this text is most likely a mistyping of, or `nil` if none is close.
    ///
    ///     "lsit".nearest(among: ["lap", "list"])  // "list"
    ///
    /// Case is ignored, and a singular and its plural are always close.
    public func nearest(among candidates: [String]) -> String? {
        if let match = candidateWithFewestTypos(among: candidates) {
            return match
        }
        return candidates.first { candidate in
            candidate.isPlural(of: self) || isPlural(of: candidate)
        }
    }

    private func candidateWithFewestTypos(among candidates: [String]) -> String? {
        let typed = Array(lowercased())
        let allowedTypos = Self.allowedTypos(inLength: typed.count)

        var best: String?
        var fewestTypos = allowedTypos + 1
        for candidate in candidates where abs(candidate.count - typed.count) <= allowedTypos {
            let typos = Self.editDistance(from: typed, to: Array(candidate.lowercased()))
            if typos < fewestTypos {
                best = candidate
                fewestTypos = typos
            }
        }
        return best
    }

    /// A short word is soon another word: "rent" is only two typos from "reset".
    private static func allowedTypos(inLength length: Int) -> Int {
        switch length {
        case ..<5: 1
        case ..<8: 2
        default: 3
        }
    }

    /// Knows "groceries" and "taxes". A plain `s` is only one typo, so it needs no rule.
    private func isPlural(of singular: String) -> Bool {
        let word = singular.lowercased()
        guard !word.isEmpty else { return false }

        let plural = word.hasSuffix("y") ? word.dropLast() + "ies" : word + "es"
        return lowercased() == plural
    }

    /// The fewest insertions, deletions, replacements and swaps of neighbours that turn one text
    /// into the other. This is known as the optimal string alignment distance.
    private static func editDistance(from typed: [Character], to meant: [Character]) -> Int {
        // `distances[i][j]` is the distance from the first i typed letters to the first j meant.
        var distances = [Array(0...meant.count)]
        for (i, typedLetter) in typed.enumerated() {
            var row = [i + 1]
            for (j, meantLetter) in meant.enumerated() {
                let byDeleting = distances[i][j + 1] + 1
                let byInserting = row[j] + 1
                let byReplacing = distances[i][j] + (typedLetter == meantLetter ? 0 : 1)
                var distance = Swift.min(byDeleting, byInserting, byReplacing)

                if i > 0, j > 0, typedLetter == meant[j - 1], meantLetter == typed[i - 1] {
                    let bySwapping = distances[i - 1][j - 1] + 1
                    distance = Swift.min(distance, bySwapping)
                }
                row.append(distance)
            }
            distances.append(row)
        }
        return distances[typed.count][meant.count]
    }
}
