import CorePresentation

/// As much of a terminal as the renderer uses.
struct Emulator {
    /// The text of each cell that was written, by row and then by column.
    private var rows: [Int: [Int: String]] = [:]
    private var x = 0
    private var y = 0

    init(_ output: String) {
        var rest = output[...]
        while let character = rest.popFirst() {
            switch character {
            case "\u{1B}":
                applyEscapeCode(from: &rest)
            case "\u{8}":
                x -= 1
            default:
                put(character)
            }
        }
    }

    func lines(height: Int) -> [String] {
        (0..<height).map { y in
            let cells = rows[y] ?? [:]
            let lastColumn = cells.keys.max() ?? 0
            var line = (0...lastColumn).map { cells[$0] ?? " " }.joined()
            while line.last == " " {
                line.removeLast()
            }
            return line
        }
    }

    private mutating func put(_ character: Character) {
        rows[y, default: [:]][x] = String(character)
        if character.cellWidth == 2 {
            rows[y]?[x + 1] = ""
        }
        x += character.cellWidth
    }

    /// A code such as `[3;14H` is a bracket, numbers and a letter.
    private mutating func applyEscapeCode(from rest: inout Substring) {
        let parameters = rest.dropFirst().prefix { !$0.isLetter }
        let numbers = parameters.split(separator: ";").compactMap { Int($0) }
        rest = rest.dropFirst(1 + parameters.count)

        let command = rest.popFirst()
        if command == "J" {
            rows = [:]
        } else if command == "H", numbers.count == 2 {
            y = numbers[0] - 1
            x = numbers[1] - 1
        }
    }
}
