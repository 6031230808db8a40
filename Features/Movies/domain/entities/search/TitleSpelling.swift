/// The other ways in which the same title is written.
///
///     typed                 finds
///     moths and lanterns    Moths & Lanterns
///     ferryman 2            Ferryman II, Ferryman Two, The Ferryman Part II
struct TitleSpelling {
    /// Titles have these or lack them as their makers please. A `&` is punctuation, and so no word.
    private static let optionalWords: Set = ["and", "part"]
    private static let article = "the"

    /// Each number in digits, as a Roman numeral and as a word. Few series run longer.
    private static let numbers = [
        ["1", "i", "one"], ["2", "ii", "two"], ["3", "iii", "three"], ["4", "iv", "four"],
        ["5", "v", "five"], ["6", "vi", "six"], ["7", "vii", "seven"], ["8", "viii", "eight"],
        ["9", "ix", "nine"], ["10", "x", "ten"], ["11", "xi", "eleven"], ["12", "xii", "twelve"],
        ["13", "xiii", "thirteen"],
    ]

    /// The typed words, in lower case.
    let words: [String]

    init(_ text: String) {
        words = text.lowercased().split(separator: " ").map(String.init)
    }

    /// The words that a title must have, with each number in all its forms.
    var looseWords: [SearchPlan.Word] {
        // A lone `i` or `x` is the start of a word far more often than it is a number.
        guard words.count > 1 else { return words.map { SearchPlan.Word(start: $0) } }
        return requiredWords.map { word in
            SearchPlan.Word(start: word, alternatives: Self.forms(of: word).filter { $0 != word })
        }
    }

    /// For words that end in a number, the whole titles that the sequel may have.
    var sequelTitles: [String] {
        guard requiredWords.count > 1, let last = requiredWords.last else { return [] }
        let series = requiredWords.dropLast().joined(separator: " ")
        return Self.forms(of: last).flatMap { number in
            ["\(series) \(number)", "\(series) part \(number)"].flatMap(Self.withAndWithoutArticle)
        }
    }

    /// Every whole title that can stand for the typed one.
    var wholeTitles: [String] {
        let spelledOut = words.map { word in word == "&" ? "and" : word }
        let spellings = [words, requiredWords, spelledOut]
        let titles = spellings.map { $0.joined(separator: " ") }
        return titles.flatMap(Self.withAndWithoutArticle) + sequelTitles
    }

    private var requiredWords: [String] {
        let required = words.filter { !Self.optionalWords.contains($0) }
        return required.isEmpty ? words : required
    }

    private static func forms(of word: String) -> [String] {
        numbers.first { $0.contains(word) } ?? []
    }

    private static func withAndWithoutArticle(_ title: String) -> [String] {
        [title, "\(article) \(title)"]
    }
}
