import CorePresentation

/// Lays out a page of help: an opening sentence, and titled sections with aligned columns.
struct HelpPage {
    private var paragraphs: [String]

    var text: String {
        paragraphs.filter { !$0.isEmpty }.joined(separator: "\n\n")
    }

    init(_ opening: String) {
        paragraphs = [opening]
    }

    /// Each row is a term and, if it has one, its meaning. A section with no rows is left out.
    mutating func addSection(_ title: String, rows: [[String]]) {
        guard !rows.isEmpty else { return }

        // The empty first column indents the section.
        let table = TextTable("", "", "").text(rows.map { [""] + $0 })
        paragraphs.append("\(title):\n\(table)")
    }
}
