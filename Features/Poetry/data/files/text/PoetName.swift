import CoreDomain
import CoreFiles

/// Tells a poet's name from a line of verse.
enum PoetName {
    /// A longer line is verse, since even `Sor Juana Inés de la Cruz` has only six words.
    private static let mostWords = 6

    /// These may be in lower case, as in `Walter de la Mare`.
    private static let particles: Set<Substring> = [
        "de", "la", "le", "du", "da", "di", "del", "van", "von", "der", "al",
    ]

    /// These open a heading or a dedication, as in `Part One` and `For Mary`.
    private static let headingOpeners: Set<String> = [
        "part", "book", "canto", "chapter", "stanza", "the", "a", "an", "for", "to", "from",
        "after", "in", "on", "o",
    ]

    /// These give away verse that is set with capitals, as in `And Never Came`.
    private static let verseWords: Set<String> = [
        "i", "a", "an", "the", "and", "but", "or", "of", "to", "in", "on", "with", "my", "me", "we",
        "you", "is", "was", "are", "were", "not", "no", "never", "at", "near", "upon",
    ]

    /// Whether the text can only be a name, such as `John Clare (1793-1864)`.
    static func isName(_ text: String) -> Bool {
        let words = withoutDates(text).split(separator: " ")
        guard words.count <= mostWords, let first = words.first, let last = words.last else {
            return false
        }

        // `Tyger Tyger` is verse.
        let repeatsItself = words.count > 1 && first == last
        return words.allSatisfy(canBeInName)
            && !headingOpeners.contains(first.lowercased())
            && !repeatsItself
            && canEndName(last)
    }

    /// Whether the text after a signature's dash names someone. The dash allows more than `isName`
    /// does: `u. v. vale`, `The Wet Mondays`, `Tom Reed II` and `Bea Stone and Tom Reed`.
    static func isSigned(_ text: String) -> Bool {
        let names = text.replacing(" & ", with: " and ").split(separator: " and ")
        return !names.isEmpty && names.allSatisfy(isOneSignedName)
    }

    /// This is true of `Oliver Holmes Jr.` and `Ida M.`.
    static func endsInAbbreviation(_ name: String) -> Bool {
        let lastWord = name.split(whereSeparator: " .".contains).last ?? ""
        return lastWord.count == 1 || ["Jr", "Sr"].contains(lastWord)
    }

    private static func isOneSignedName(_ name: Substring) -> Bool {
        var words = name.split(separator: " ")[...]
        if words.count > 1, words.first == "The" {
            words.removeFirst()
        }
        if words.count > 1, let last = words.last, Numeral(last) != nil || last.hasSuffix(".") {
            words.removeLast()
        }

        // Only initials show that words in lower case are a name, and not `seen somewhere`.
        let hasInitial = words.contains { $0.dropFirst().hasPrefix(".") }
        let text = words.joined(separator: " ")
        return isName(String(name)) || isName(hasInitial ? text.uppercased() : text)
    }

    /// Whether a line with this name may leave the poem. It may if the user gave no poet, or one
    /// with the same surname: `John Keats` agrees with `Keats`.
    static func agrees(_ name: String, with given: String?) -> Bool {
        guard let given else { return true }

        let found = withoutDates(name).folded
        let wanted = given.trimmed.folded
        let hasSameSurname = found.split(separator: " ").last == wanted.split(separator: " ").last
        return found == wanted || (hasSameSurname && isName(name))
    }

    /// Turns `John Clare (1793-1864)` into `John Clare`.
    static func withoutDates(_ name: String) -> String {
        guard name.hasSuffix(")"), let bracket = name.lastIndex(of: "(") else { return name }
        guard name[bracket...].contains(where: \.isNumber) else { return name }
        return name[..<bracket].trimmed
    }

    private static func canBeInName(_ word: Substring) -> Bool {
        guard let initial = word.first else { return false }

        // Asking for "not lower case" admits the scripts that have no capitals.
        let isCapitalized = initial.isLetter && !initial.isLowercase
        guard isCapitalized || particles.contains(word) else { return false }

        let hasDigitOrPunctuation = word.contains { character in
            character.isNumber || "!?;:".contains(character)
        }
        return !hasDigitOrPunctuation && !verseWords.contains(word.lowercased())
    }

    /// `Sonnet XIV` and `Silent Night,` are not names, but `Oliver Holmes Jr.` is.
    private static func canEndName(_ word: Substring) -> Bool {
        let isRomanNumeral = word.allSatisfy("IVXL.".contains)
        let endsInLetter = word.last?.isLetter == true
        return !isRomanNumeral && (endsInLetter || word == "Jr.")
    }
}
