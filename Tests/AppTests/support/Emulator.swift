import CorePresentation

/// As much of a terminal as the renderer uses.
struct Emulator {
    private var rows: [Int: [Int: String]] = [:]
    private var (x, y) = (0, 0)

    init(_ output: String) {
        var rest = output[...]
        while let character = rest.popFirst() {
            switch character {
            case "\u{1B}":
                let parameters = rest.dropFirst().prefix { !$0.isLetter }
                rest = rest.dropFirst(1 + parameters.count)
                apply(rest.popFirst(), parameters.split(separator: ";").compactMap { Int($0) })
            case "\u{8}": x -= 1
            default:
                rows[y, default: [:]][x] = String(character)
                if character.cellWidth == 2 { rows[y]?[x + 1] = "" }
                x += character.cellWidth
            }
        }
    }

    func lines(_ height: Int) -> [String] {
        (0..<height).map { y in
            var line = (0...(rows[y]?.keys.max() ?? 0)).map { rows[y]?[$0] ?? " " }.joined()
            while line.last == " " { line.removeLast() }
            return line
        }
    }

    private mutating func apply(_ command: Character?, _ numbers: [Int]) {
        if command == "J" { rows = [:] }
        if command == "H", numbers.count == 2 { (y, x) = (numbers[0] - 1, numbers[1] - 1) }
    }
}
