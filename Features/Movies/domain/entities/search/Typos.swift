/// The words that a mistyped word may stand for.
///
///     Typos.neighbours(of: "casablnca")    // Has "casablanca", among some 500 others.
enum Typos {
    /// A shorter word is one letter from too many others, and a longer one is no word.
    private static let lengths = 4...24
    private static let letters = Array("abcdefghijklmnopqrstuvwxyz".utf8)

    /// Whether the word has a fitting length, and only the letters from a to z.
    static func canCorrect(_ word: String) -> Bool {
        lengths.contains(word.utf8.count) && word.utf8.allSatisfy(letters.contains)
    }

    /// Returns the word with one letter added, left out, replaced, or swapped with the next.
    static func neighbours(of word: String) -> [String] {
        guard canCorrect(word) else { return [] }

        let typed = Array(word.utf8)
        var neighbours: [String] = []
        func replace(_ range: Range<Int>, with replacement: [UInt8]) {
            var edited = typed
            edited.replaceSubrange(range, with: replacement)
            if edited != typed {
                neighbours.append(String(decoding: edited, as: UTF8.self))
            }
        }

        for index in 0...typed.count {
            for letter in letters {
                replace(index..<index, with: [letter])
            }
        }
        for index in typed.indices {
            replace(index..<index + 1, with: [])
            for letter in letters {
                replace(index..<index + 1, with: [letter])
            }
        }
        for index in typed.indices.dropLast() {
            replace(index..<index + 2, with: [typed[index + 1], typed[index]])
        }
        return neighbours
    }
}
