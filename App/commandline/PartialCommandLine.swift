import CorePresentation

/// A command line that is still being typed, with the habits of each shell taken out of it.
struct PartialCommandLine {
    /// The finished words, without the options that every command takes.
    let words: [String]
    /// The word at the cursor, without its quoting: `"Old Ch` and `Old\ Ch` both give `Old Ch`.
    let partialWord: String
    /// How many characters of that word the shell counts as earlier words.
    private let splitOffCount: Int

    init(_ typed: [String]) {
        let joined = Self.joiningAtColons(typed)
        let last = joined.last ?? ""

        // Bash makes a word of its own of the = in `--format=csv`.
        words = joined.dropLast().filter { word in
            word != "=" && CommonOption(rawValue: word) == nil
        }
        partialWord = last == "=" ? "" : Self.unquoted(last)

        let wasSplit = last != typed.last
        let throughLastColon = partialWord.reversed().drop { $0 != ":" }
        splitOffCount = wasSplit ? throughLastColon.count : 0
    }

    /// What the shell should put in place of its last word, or `nil` if the candidate does not fit.
    func completion(to candidate: String) -> String? {
        guard candidate.lowercased().hasPrefix(partialWord.lowercased()) else { return nil }
        // The shell reads one candidate from each line, and shows it as it is.
        guard candidate.printable() == candidate else { return nil }
        return String(candidate.dropFirst(splitOffCount))
    }

    /// Bash hands over `Food:Gro` as the three words `Food`, `:` and `Gro`.
    private static func joiningAtColons(_ typed: [String]) -> [String] {
        var words: [String] = []
        var followsColon = false

        for word in typed {
            let continuesWord = word == ":" || (followsColon && !word.isEmpty)
            if continuesWord, !words.isEmpty {
                words[words.count - 1] += word
            } else {
                words.append(word)
            }
            followsColon = word == ":"
        }
        return words
    }

    private static func unquoted(_ word: String) -> String {
        let isQuoted = word.hasPrefix("\"") || word.hasPrefix("'")
        return isQuoted ? String(word.dropFirst()) : word.filter { $0 != "\\" }
    }
}
