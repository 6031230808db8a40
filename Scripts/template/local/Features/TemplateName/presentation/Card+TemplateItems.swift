import CorePresentation

extension Card {
    /// A card has room for about this many lines.
    private static let mostLines = 12

    /// The newest template items with their dates, or what to do first if there are none.
    init(newestOf stored: [TemplateItem]) {
        guard !stored.isEmpty else {
            self.init(text: "Open Template Name to add your first template item.")
            return
        }

        let rows = stored.prefix(Self.mostLines).map(TemplateItemRow.init)
        let hiddenCount = stored.count - rows.count
        self.init(
            details: rows.map { row in Detail(row.text, row.added) },
            text: hiddenCount > 0 ? "And \(hiddenCount.grouped) more." : ""
        )
    }
}
