import CoreDomain

/// One frame: a grid of cells that holds no control code.
///
///     let canvas = Canvas(Text("Hello"), width: 80, height: 1)
///     canvas.lines  // ["Hello"]
package final class Canvas {
    /// One place in the grid.
    package struct Cell: Equatable, Sendable {
        static let blank = Cell()

        /// It is `nil` in the right half of a wide character.
        package var character: Character? = " "
        package var style = Style.plain
        /// The colours of a cell that is part of a picture. They take the place of its style.
        package var pixels: Pixels?
    }

    /// The two halves of a cell in a picture.
    package struct Pixels: Equatable, Sendable {
        package let upper: Bitmap.Colour
        package let lower: Bitmap.Colour
    }

    package let width: Int
    package let height: Int

    /// Whether elements leave out decoration, for a screen reader or a script.
    let isPlain: Bool

    /// The cells of every row, from the top.
    package internal(set) var cells: [Cell]

    /// Where the user is typing, if a text field has the focus.
    package internal(set) var cursor: (x: Int, y: Int)?

    package internal(set) var viewport = Viewport()

    /// The offset that a list keeps, in place of centring its selection.
    let pinnedOffset: Int?

    var clickTargets: [ClickTarget] = []

    /// Draws `element` on a blank grid.
    package init(
        _ element: some Element,
        width: Int,
        height: Int,
        isPlain: Bool = false,
        pinnedOffset: Int? = nil
    ) {
        self.pinnedOffset = pinnedOffset
        self.width = max(0, width)
        self.height = max(0, height)
        self.isPlain = isPlain
        self.cells = Array(repeating: .blank, count: self.width * self.height)

        element.draw(on: Area(self))
    }

    /// Each row as text, without blanks at its end.
    package var lines: [String] {
        (0..<height).map(line)
    }

    /// The indices of the cells that differ from an earlier frame of the same size, or from a
    /// blank frame if there is none.
    package func changes(since old: Canvas?) -> [Int] {
        let newCells = cells
        let oldCells = old?.cells ?? Array(repeating: .blank, count: newCells.count)
        return newCells.indices.filter { index in newCells[index] != oldCells[index] }
    }

    /// What a click on that cell means, if anything.
    package func pointer(atX x: Int, y: Int) -> Pointer? {
        let target = clickTargets.last { target in
            target.columns.contains(x) && target.rows.contains(y)
        }
        return target?.pointer
    }

    private func line(at y: Int) -> String {
        let row = cells[(y * width)..<((y + 1) * width)]
        var line = String(row.compactMap(\.character))
        while line.last == " " {
            line.removeLast()
        }
        return line
    }
}
