import CoreDomain

/// Reads the lines that name a poem's title or poet.
enum Byline {
    private static let prefix = "by "
    private static let dashes = "-–—―~"

    /// After "by", these show that the line is verse, as in `by the river`.
    private static let determiners: Set<Substring> = [
        "the", "a", "an", "my", "your", "his", "her", "our", "their",
    ]

    /// Reads `Title: Dusk`.
    static func labelledTitle(in line: String) -> String? {
        value(labelled: ["title"], in: line)
    }

    /// Reads `Author: Emily Dickinson`.
    static func labelledPoet(in line: String) -> String? {
        value(labelled: ["author", "poet", "by"], in: line)
    }

    /// Returns what follows the colon, if one of the labels stands before it.
    static func value(labelled labels: [String], in line: String) -> String? {
        let parts = line.split(separator: ":", maxSplits: 1)
        guard parts.count == 2, labels.contains(parts[0].trimmed.lowercased()) else { return nil }
        return parts[1].trimmed
    }

    /// Reads `by Emily Dickinson` and `— Emily Dickinson`.
    static func poet(in line: String) -> String? {
        let line = line.trimmed
        guard line.lowercased().hasPrefix(prefix) else {
            guard let name = signature(in: line), PoetName.isName(name) else { return nil }
            return name
        }

        // Verse often starts with "By", so after a capital only a plain name will do.
        let rest = line.dropFirst(prefix.count).trimmed
        let firstWord = rest.prefix { $0 != " " }
        let isClearByline = line.hasPrefix("by") && !determiners.contains(firstWord)
        return isClearByline || PoetName.isName(rest) ? rest : nil
    }

    /// Reads a line that starts exactly as an export's byline does, with a lower-case `by`.
    static func poet(inStrictByline line: String) -> String? {
        line.hasPrefix(prefix) ? poet(in: line) : nil
    }

    /// Returns what follows the dash in `-- Mark Twain`.
    static func signature(in line: String) -> String? {
        let line = line.trimmed
        let rest = line.drop(while: dashes.contains).trimmed
        let hasDash = rest.count < line.count
        guard hasDash, !rest.isEmpty else { return nil }
        return rest.hasPrefix(prefix) ? rest.dropFirst(prefix.count).trimmed : rest
    }

    /// Reads `The Raven by Edgar Allan Poe`, but not `Death by Water`.
    static func titleAndPoet(in line: String) -> PoemHeader? {
        guard let separator = line.ranges(of: " by ").last else { return nil }

        let title = line[..<separator.lowerBound].trimmed
        let poet = line[separator.upperBound...].trimmed
        guard poet.contains(" "), PoetName.isName(poet) else { return nil }

        return PoemHeader(
            title: title.hasSuffix(",") ? String(title.dropLast()) : title,
            author: PoetName.withoutDates(poet)
        )
    }
}
