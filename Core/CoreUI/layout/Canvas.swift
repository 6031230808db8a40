/// One frame: a grid of cells that holds no control code.
package final class Canvas {
    package struct Cell: Equatable, Sendable {
        static let blank = Cell()

        /// `nil` in the right half of a wide character.
        package var character: Character? = " "
        package var style = Style.plain
    }

    package let width: Int
    package let height: Int
    /// For a screen reader or a script: elements leave out what is only decoration.
    let isPlain: Bool
    package internal(set) var cells: [Cell]
    package internal(set) var cursor: (x: Int, y: Int)?
    package internal(set) var viewport = Viewport()

    package init(_ element: some Element, width: Int, height: Int, isPlain: Bool = false) {
        (self.width, self.height, self.isPlain) = (max(0, width), max(0, height), isPlain)
        cells = Array(repeating: .blank, count: self.width * self.height)
        element.draw(on: Area(self))
    }

    /// The places in `cells` that differ from an earlier frame of the same size, or else from a blank one.
    package func changes(since old: Canvas?) -> [Int] {
        let (cells, before) = (cells, old?.cells ?? Array(repeating: .blank, count: cells.count))
        return cells.indices.filter { cells[$0] != before[$0] }
    }

    /// Each row as text, without blanks at its end.
    package var lines: [String] {
        (0..<height).map { y in
            var line = String(cells[y * width..<(y + 1) * width].compactMap(\.character))
            while line.last == " " { line.removeLast() }
            return line
        }
    }
}

/// What the last frame showed of a list or a long text, so that keys can move by a page and stop at the end.
package struct Viewport {
    var height = 10
    var offset = 0
    var lastOffset = 0

    package init() {}
}
