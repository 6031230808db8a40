import CorePresentation

extension ClosedRange<Int> {
    /// For example, `line 3` or `lines 3–6`.
    var asLineNumbers: String {
        count == 1 ? "line \(lowerBound)" : "lines \(lowerBound)–\(upperBound)"
    }
}

extension Passage {
    var text: String { lines.joined(separator: "\n") }

    /// For example, `— John Clare, “Song”, lines 3–6`.
    var credit: String { "— \(poem.author), “\(poem.title)”, \(lineNumbers.asLineNumbers)" }

    var textWithCredit: String { "\(text)\n    \(credit)" }

    var keptNotice: String { "Kept \(lineNumbers.asLineNumbers) of “\(poem.title)” as #\(id)." }

    var noteNotice: String {
        note == nil ? "Passage #\(id) has no note now." : "Changed the note of passage #\(id)."
    }
}

extension [Passage] {
    var removalNotice: String {
        guard count == 1, let passage = first else {
            return "Removed \(count.counting("passage"))."
        }
        return "Removed passage #\(passage.id), from “\(passage.poem.title)”."
    }

    func exportNotice(path: String) -> String {
        "Wrote \(count.counting("passage")) to \(path)."
    }
}
