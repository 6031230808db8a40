import CoreDomain
import CoreFiles

/// The ways in which a line names a poem's title or poet.
enum Byline {
    private static let particles: Set<Substring> = [
        "de", "la", "le", "du", "da", "di", "del", "van", "von", "der", "al",
    ]
    private static let determiners: Set<Substring> = [
        "the", "a", "an", "my", "your", "his", "her", "our", "their",
    ]
    private static let openers: Set<String> = [
        "part", "book", "canto", "chapter", "stanza", "the", "a", "an", "for", "to", "from",
        "after", "in", "on", "o",
    ]

    private static let verseWords = Set(
        "i a an the and but or of to in on with my me we you is was are were not no never at near upon"
            .split(
                separator: " "
            )
    )

    /// The rest of a line such as `Author: Emily Dickinson`, if it starts with one of the labels.
    static func value(of labels: [String], in line: String) -> String? {
        let parts = line.split(separator: ":", maxSplits: 1)
        return parts.count == 2 && labels.contains(parts[0].trimmed.lowercased())
            ? parts[1].trimmed : nil
    }

    /// The poet in `by Emily Dickinson`. Verse can start with "By" too, so after a capital only a name will do.
    static func poet(after line: String) -> String? {
        let line = line.trimmed
        let rest = line.dropFirst(3).trimmed
        guard line.lowercased().hasPrefix("by ") else {
            return signature(line).flatMap { isName($0) ? $0 : nil }
        }
        let isVerse = determiners.contains(rest.prefix { $0 != " " })
        return line.hasPrefix("by") && !isVerse || isName(rest) ? rest : nil
    }

    /// What follows the dash in `-- Mark Twain`.
    static func signature(_ line: String) -> String? {
        let line = line.trimmed
        let rest = line.drop(while: "-–—―~".contains).trimmed
        guard rest.count < line.count, !rest.isEmpty else { return nil }
        return rest.hasPrefix("by ") ? rest.dropFirst(3).trimmed : rest
    }

    /// Whether text can only be a name, such as `Walter de la Mare` or `John Clare (1793-1864)`, and not verse.
    static func isName(_ text: String) -> Bool {
        let words = withoutDates(text).split(separator: " ")
        guard (1...6).contains(words.count), let first = words.first, let last = words.last else {
            return false
        }
        return words.allSatisfy {
            particles.contains($0) || $0.first?.isLetter == true && $0.first?.isLowercase == false
        }
            && !words.joined().contains { $0.isNumber || "!?;:".contains($0) }
            && !openers.contains(first.lowercased())
            && (first != last || words.count == 1)
            && !words.contains { verseWords.contains($0.lowercased()[...]) }
            && !last.allSatisfy("IVXL.".contains) && (last.last?.isLetter == true || last == "Jr.")
    }

    /// Whether a line with this name may leave the text: the user gave no poet, or one of that surname.
    static func agrees(_ name: String, with given: String?) -> Bool {
        guard let given else { return true }
        let (found, wanted) = (withoutDates(name).folded, given.trimmed.folded)
        return found == wanted
            || isName(name) && found.split(separator: " ").last == wanted.split(separator: " ").last
    }

    static func withoutDates(_ name: String) -> String {
        guard name.hasSuffix(")"), let open = name.lastIndex(of: "("),
            name[open...].contains(where: \.isNumber)
        else {
            return name
        }
        return name[..<open].trimmed
    }
}
