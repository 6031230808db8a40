import CorePresentation

extension Report {
    /// A table with a line for each template item.
    init(listing stored: [TemplateItem], empty: String) {
        let table = TextTable(.right("Id"), "Added", "Text")
        let lines = stored.map(TemplateItemRow.init).map { row in [row.id, row.added, row.text] }
        self.init(table.text(lines, empty: empty), json: stored.json)
    }
}

extension TemplateItem: JSONConvertible {
    /// Scripts read these keys, so each keeps its name and meaning from one release to the next.
    var json: JSON {
        [
            "id": id,
            "text": text,
            "added": added,
            "note": note,
        ]
    }
}
