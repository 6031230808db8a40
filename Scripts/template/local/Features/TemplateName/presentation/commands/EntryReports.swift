import CorePresentation

extension Report {
    init(_ entries: [Entry]) {
        let rows = entries.map(EntryRow.init).map { [$0.id, $0.added, $0.text] }
        self.init(
            TextTable(.right("Id"), "Added", "Text").text(rows, empty: "There are no entries yet."),
            json: entries.json
        )
    }
}

extension Entry: JSONConvertible {
    var json: JSON { ["id": id, "text": text, "added": added] }
}
