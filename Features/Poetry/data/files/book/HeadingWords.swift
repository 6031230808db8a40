/// Knows the words with which books head what is not a poem.
enum HeadingWords {
    private static let divisions: Set<Substring> = ["book", "part", "section", "series", "volume"]
    private static let parts: Set<Substring> = [
        "canto", "act", "scene", "fit", "fytte", "stanza", "strophe", "antistrophe", "epode",
    ]
    private static let counts: Set<Substring> = [
        "the", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
        "tenth", "eleventh", "twelfth", "last",
    ]
    private static let partNames: Set<String> = [
        "chorus", "refrain", "argument", "the argument", "moral", "envoy", "envoi", "lenvoy",
        "lenvoi", "recitative", "recitativo", "air", "antistrophe", "strophe", "epode",
        "dramatis personae",
    ]

    private static let prefaceWords: Set<Substring> = [
        "preface", "prefatory", "introduction", "introductory", "foreword", "dedication",
        "advertisement", "memoir", "biographical", "biography", "afterword", "postscript", "note",
        "acknowledgment", "acknowledgement",
    ]
    private static let noteNames: Set<String> = [
        "notes", "footnotes", "footnote", "endnotes", "index", "glossary", "appendix",
        "bibliography", "errata", "illustrations", "acknowledgments", "acknowledgements",
        "contents", "chronology",
    ]
    private static let noteOpenings = [
        "notes on ", "notes to ", "note on ", "note to ", "index of ", "index to ", "appendix ",
        "list of illustrations", "transcribers ", "by the same ", "alphabetical ", "glossary ",
        "explanatory notes", "editors note", "books by ", "contents of ", "table of contents",
        "bibliographical ", "biographical notes",
    ]

    /// Takes a heading's key, as `TitleText.key` gives it.
    static func kind(of key: String) -> BookHeading.Kind {
        let words = key.split(separator: " ")
        if ["the end", "finis"].contains(key) {
            return .end
        }
        if noteNames.contains(key) || noteOpenings.contains(where: key.hasPrefix) {
            return .notes
        }
        if partNames.contains(key) || counts(one: parts, in: words) {
            return .part
        }
        if counts(one: divisions, in: words) {
            return .division
        }
        return words.prefix(3).contains(where: prefaceWords.contains) ? .preface : .title
    }

    static func isContents(_ key: String) -> Bool {
        ["contents", "table of contents", "index", "index of titles"].contains(key)
            || key.hasPrefix("contents of ")
    }

    /// This is true of `part ii`, `part the first` and `first part`, but not of `part of me`.
    private static func counts(one labels: Set<Substring>, in words: [Substring]) -> Bool {
        let opening = words.filter { $0 != "the" }.prefix(2)
        guard let first = opening.first, let second = opening.dropFirst().first else {
            return false
        }

        let isCounted = counts.contains(second) || Numeral(second.uppercased()) != nil
        return (labels.contains(first) && isCounted)
            || (counts.contains(first) && labels.contains(second))
    }
}
