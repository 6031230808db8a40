import CoreDatabase
import CoreDomain

/// Turns a heading as it was printed into a title.
enum TitleText {
    /// These stay in lower case inside a title.
    private static let smallWords: Set<String> = [
        "a", "an", "and", "as", "at", "but", "by", "de", "for", "from", "in", "into", "la", "nor",
        "of", "on", "or", "the", "to", "upon", "with",
    ]
    /// A word this short may be in lower case in a title, as `with` and `o'er` are.
    private static let longestSmallWord = 4

    /// Turns `_THE BACK GATE._[1]` into `The Back Gate`.
    static func title(from heading: String) -> String {
        var text = BookLine.withoutFootnoteMarks(heading).filter { !"_}".contains($0) }.trimmed
        let endsInInitial = text.dropLast(2).last.map(" .".contains) == true
        if let last = text.last, ",:".contains(last) || (last == "." && !endsInInitial) {
            text.removeLast()
        }
        return name(from: text)
    }

    /// Turns `IDA MARSH` into `Ida Marsh`.
    static func name(from text: String) -> String {
        BookLine.isInCapitals(text) ? capitalized(text) : text
    }

    /// What two spellings of one title have in common: `The Chimney-Sweeper` and
    /// `THE CHIMNEY SWEEPER.` both give `the chimney sweeper`.
    static func key(of text: String) -> String {
        SearchText.folded(BookLine.withoutFootnoteMarks(text))
    }

    /// This is true of `Going for Water`, but not of `Going for water`.
    static func isInTitleCase(_ text: String) -> Bool {
        guard text.first(where: \.isLetter)?.isLowercase == false else { return false }

        let words = text.split(separator: " ")
        let lowercaseWords = words.filter { $0.first(where: \.isLetter)?.isLowercase == true }
        return lowercaseWords.count * 2 <= words.count
            && lowercaseWords.allSatisfy { $0.count <= longestSmallWord }
    }

    private static func capitalized(_ text: String) -> String {
        var words: [String] = []
        for word in text.split(separator: " ") {
            let startsAPhrase = words.last?.last.map(".:;".contains) ?? true
            let isNumeral = word.allSatisfy("IVX.,".contains)
            if isNumeral {
                words.append(String(word))
            } else if smallWords.contains(word.lowercased()), !startsAPhrase {
                words.append(word.lowercased())
            } else {
                words.append(capitalized(word: word))
            }
        }
        return words.joined(separator: " ")
    }

    /// Gives `Rose-Tree`, `Nurse's` and `W.B.`.
    private static func capitalized(word: Substring) -> String {
        var result = ""
        var isInsideWord = false
        for character in word {
            result += isInsideWord ? character.lowercased() : String(character)
            isInsideWord = character.isLetter || (isInsideWord && "'’".contains(character))
        }
        return result
    }
}
