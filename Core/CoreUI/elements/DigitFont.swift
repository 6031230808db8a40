/// The dot patterns that `BigDigits` enlarges.
enum DigitFont {
    /// The number of rows in every glyph.
    static let height = 5

    /// Each character's rows from the top. A `#` is a lit dot.
    private static let glyphs: [Character: [String]] = [
        "0": ["###", "#.#", "#.#", "#.#", "###"],
        "1": ["##.", ".#.", ".#.", ".#.", "###"],
        "2": ["###", "..#", "###", "#..", "###"],
        "3": ["###", "..#", "###", "..#", "###"],
        "4": ["#.#", "#.#", "###", "..#", "..#"],
        "5": ["###", "#..", "###", "..#", "###"],
        "6": ["###", "#..", "###", "#.#", "###"],
        "7": ["###", "..#", "..#", "..#", "..#"],
        "8": ["###", "#.#", "###", "#.#", "###"],
        "9": ["###", "#.#", "###", "..#", "###"],
        "d": ["..#", "..#", "###", "#.#", "###"],
        ":": [".", "#", ".", "#", "."],
        ".": [".", ".", ".", ".", "#"],
        " ": [".", ".", ".", ".", "."],
    ]

    /// The rows of dots that spell `text`, with a dark column between characters.
    static func dots(for text: String) -> [[Bool]] {
        let knownGlyphs = text.compactMap { glyphs[$0] }
        return (0..<height).map { row in
            let pattern = knownGlyphs.map { $0[row] }.joined(separator: ".")
            return pattern.utf8.map { $0 == UInt8(ascii: "#") }
        }
    }
}
