import CorePresentation

/// One line of text, cut short with `…` if need be. Join pieces of different styles with `+`.
public struct Text: Element {
    private var spans: [(text: String, style: Style)]
    private let alignment: Alignment

    /// Centred or right-aligned text takes the whole width that it is given.
    public init(_ text: String, _ style: Style = .plain, alignment: Alignment = .left) {
        spans = [(text.printable(), style)]
        self.alignment = alignment
    }

    /// Both pieces on one line, aligned as the first is.
    public static func + (lhs: Text, rhs: Text) -> Text {
        var joined = lhs
        joined.spans += rhs.spans
        return joined
    }

    var width: Int { spans.reduce(0) { $0 + $1.text.cellWidth } }

    /// One row.
    public func size(within room: Int) -> Size {
        Size(width: alignment == .left ? min(room, width) : nil, height: 1)
    }

    /// Draws as much as fits.
    public func draw(on area: Area) {
        let width = width
        let room = width > area.width ? area.part(width: area.width - 1) : area
        var x =
            area.canvas.isPlain && alignment == .center
            ? 0 : alignment.offset(of: width, in: area.width)
        for span in spans {
            let end = x + span.text.cellWidth
            x = room.write(span.text, span.style, x: x)
            guard x >= end else {
                area.write("…", span.style, x: x)
                return
            }
        }
    }
}
