import CoreUI

extension PoemExtract {
    /// The poem in a side pane.
    @ListBuilder<any Element> var pane: [any Element] {
        Text(byline, .accent)
        Frame(height: 1)
        Paragraph(text, hangingIndent: ReaderView.hangingIndent, focus: foundLine)
    }
}
