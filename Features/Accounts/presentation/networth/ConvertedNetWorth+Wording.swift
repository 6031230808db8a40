import CorePresentation

extension ConvertedNetWorth {
    /// All that there is to say about the rates, the most pressing first.
    var noteLines: [String] { warnings + notes.sources }

    var notesReport: Report {
        Report(noteLines.joined(separator: "\n\n"), json: noteLines.json)
    }

    /// Names the months that are left out, and the rates that are missing or far from their days.
    var warnings: [String] {
        guard let firstShown = history.points.first?.month, !missing.isEmpty else {
            return notes.warnings
        }
        let leftOut = "The months before \(firstShown) are left out."
        return [([leftOut] + missing.map(\.message)).joined(separator: " ")] + notes.warnings
    }
}
