import CorePresentation

/// Labels with their values, one pair to a row, as in a side pane.
///
///     DetailList([Detail("Written", "2026-03-14"), Detail("Shelf", "Garden")])
///
/// A long value wraps, and a detail with no value is left out.
public struct DetailList: Element {
    private let content: VStack

    /// Takes the details from the top.
    public init(_ details: [Detail]) {
        let shown = details.filter { !$0.value.isEmpty }
        let labelWidth = shown.map { Text($0.label).width }.max() ?? 0

        content = VStack {
            for detail in shown {
                HStack {
                    Frame(width: .cells(labelWidth)) { Text(detail.label, .muted) }
                    Frame(width: .fill) { Self.value(of: detail) }
                }
            }
        }
    }

    /// As high as the wrapped values.
    public func size(within width: Int) -> Size {
        content.size(within: width)
    }

    /// Draws the values in one column.
    public func draw(on area: Area) {
        content.draw(on: area)
    }

    private static func value(of detail: Detail) -> Paragraph {
        detail.needsAttention ? Paragraph("! \(detail.value)", .warning) : Paragraph(detail.value)
    }
}
