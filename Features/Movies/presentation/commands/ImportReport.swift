import CorePresentation

extension Report {
    init(_ summary: ImportSummary, counting noun: String) {
        let shown = 30
        let skipped =
            summary.skipped.prefix(shown).map { "  \($0.text)" }
            + (summary.skipped.count > shown
                ? ["  and \((summary.skipped.count - shown).grouped) more, which --json lists"] : [])
        let parts = [
            "Imported \(summary.imported.counting(noun)); \(summary.duplicates.grouped) already known."
                + (summary.rated > 0 ? " Ranked \(summary.rated.counting("film")) by IMDb's votes." : ""),
            skipped.isEmpty ? "" : (["Skipped:"] + skipped).joined(separator: "\n"),
        ]
        let apart = summary.ambiguous.prefix(shown).map { "\($0.name), id \($0.id)" }.joined(separator: "; ")
        let unread = summary.unread.prefix(shown).joined(separator: ", ")
        self.init(
            parts.paragraphs,
            json: [
                "imported": summary.imported, "duplicates": summary.duplicates, "skipped": summary.skipped,
                "ranked": summary.rated, "kept_apart": summary.ambiguous.map(\.id), "unread": summary.unread,
            ],
            warnings: [
                apart.isEmpty
                    ? nil : "Kept apart, because several films have the name and year: \(apart). `merge` joins two.",
                unread.isEmpty ? nil : "Not read: \(unread). A list can be imported by itself.",
            ].compactMap(\.self))
    }
}

extension ImportSummary.Skip: JSONConvertible {
    var json: JSON { ["reason": text] }

    var text: String {
        let why =
            switch reason {
            case .notAFilm(let type): "not a film, but \(type)"
            case .unknownType(let type): "'\(type)' is no known type of film; if it is one, change it to Movie"
            case .noTitle: "it has no title"
            case .unreadable(let field, let value): "'\(value.prefix(40))' is not a \(field)"
            case .malformed: "its cells do not fit the header"
            case .badRecord(let reason): reason
            case .rowsOfType(let type, let count): "\(count.counting("row")) of type \(type)"
            }
        return "\(place): \(why)"
    }
}
