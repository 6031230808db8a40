import CoreUI

extension TemplateItemRow {
    /// The details with the note below them, for the side pane and the detail screen.
    @ListBuilder<any Element> var detailElements: [any Element] {
        DetailList(details)
        Frame(height: 1)
        Paragraph(note)
    }
}
