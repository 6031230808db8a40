import CoreUI

/// A balance over time, as a line of steps that fills the room it is given.
///
///     900.00 ┤───╮      ╭────
///            │   ╰──╮   │
///     -40.00 ┤┈┈┈┈┈┈╰───╯┈┈┈┈
///             2026-03-14    2026-06-12
struct BalanceChart {
    private struct Cell {
        var character: Character = " "
        var style = Style.muted
    }

    let curve: BalanceCurve

    var element: Responsive {
        Responsive { room in
            let labelWidth = max(curve.highest.count, curve.lowest.count)
            let axisWidth = labelWidth + " ┤".count
            let plot = plot(width: room.width - axisWidth, height: room.height - 1)

            for (row, cells) in plot.enumerated() {
                cells.reduce(axis(at: row, of: plot.count, labelWidth: labelWidth)) { text, cell in
                    text + Text(String(cell.character), cell.style)
                }
            }
            HStack {
                Text(String(repeating: " ", count: axisWidth) + curve.firstDay, .muted)
                Frame(width: .fill)
                Text(curve.lastDay, .muted)
            }
        }
    }

    private var highest: Double { curve.balances.max() ?? 0 }
    private var lowest: Double { curve.balances.min() ?? 0 }

    private func axis(at row: Int, of height: Int, labelWidth: Int) -> Text {
        let label =
            switch row {
            case 0: curve.highest
            case height - 1: curve.lowest
            case zeroRow(height: height): "0"
            default: ""
            }
        let padding = String(repeating: " ", count: max(0, labelWidth - label.count))
        return Text(padding + label + (label.isEmpty ? " │" : " ┤"), .muted)
    }

    private func zeroRow(height: Int) -> Int? {
        guard lowest < 0, highest > 0 else { return nil }
        return Self.row(of: 0, between: lowest...highest, height: height)
    }

    /// The rows of the chart, from the top.
    private func plot(width: Int, height: Int) -> [[Cell]] {
        guard width > 0, height > 0, !curve.balances.isEmpty else { return [] }
        var cells = Array(repeating: Array(repeating: Cell(), count: width), count: height)
        if let zeroRow = zeroRow(height: height) {
            cells[zeroRow] = Array(repeating: Cell(character: "┈"), count: width)
        }

        let range = lowest...highest
        var previousRow: Int?
        for column in 0..<width {
            let balance = balance(inColumn: column, of: width)
            let row = Self.row(of: balance, between: range, height: height)
            let style: Style = balance < 0 && curve.isBadBelowZero ? .bad : .accent
            for (stepRow, character) in Self.step(from: previousRow ?? row, to: row) {
                cells[stepRow][column] = Cell(character: character, style: style)
            }
            previousRow = row
        }
        return cells
    }

    /// A column that covers several days shows the lowest of them, so that no dip is lost.
    private func balance(inColumn column: Int, of width: Int) -> Double {
        let firstDay = column * curve.balances.count / width
        let end = max(firstDay + 1, (column + 1) * curve.balances.count / width)
        return curve.balances[firstDay..<end].min() ?? 0
    }

    private static func row(of balance: Double, between range: ClosedRange<Double>, height: Int)
        -> Int
    {
        let span = range.upperBound - range.lowerBound
        guard span > 0 else { return 0 }
        return Int(((range.upperBound - balance) / span * Double(height - 1)).rounded())
    }

    /// The characters of one column, by row.
    private static func step(from start: Int, to end: Int) -> [Int: Character] {
        guard start != end else { return [end: "─"] }

        var characters: [Int: Character] = [:]
        for row in min(start, end)...max(start, end) {
            characters[row] = "│"
        }
        let isFall = end > start
        characters[start] = isFall ? "╮" : "╯"
        characters[end] = isFall ? "╰" : "╭"
        return characters
    }
}
