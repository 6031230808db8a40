import CoreDomain

extension String {
    /// The tags that Letterboxd allows in a review, and those that editors wrap text in. Other
    /// angle brackets are the user's own, as in `<3` or `<sigh>`.
    private static let lineBreakingTags: Set = ["br", "p", "div", "blockquote", "li", "ul", "ol"]
    private static let inlineTags: Set = ["a", "b", "i", "u", "em", "strong", "span", "s", "del"]

    private static let namedEntities: [Substring: String] = [
        "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "nbsp": " ", "hellip": "…",
        "ndash": "–", "mdash": "—", "lsquo": "‘", "rsquo": "’", "ldquo": "“", "rdquo": "”",
    ]

    /// A review as it reads on the page.
    ///
    ///     <i>Very</i> slow.<br>Tom &amp; I left.    becomes    Very slow.
    ///                                                          Tom & I left.
    var withoutHTML: String {
        guard utf8.contains(UInt8(ascii: "<")) || utf8.contains(UInt8(ascii: "&")) else {
            return self
        }
        let text = withoutTags.replacing(/&(?<name>#?[0-9A-Za-z]{2,8});/) { match in
            Self.character(forEntity: match.output.name) ?? String(match.output.0)
        }
        return text == self ? self : text.replacing(/\ *\n\s*\n\ */, with: "\n\n").trimmedLines
    }

    private var withoutTags: String {
        replacing(/<\/?(?<name>[A-Za-z]+)(?:\s[^<>]*|\/)?>/) { match in
            let name = match.output.name.lowercased()
            if Self.lineBreakingTags.contains(name) {
                return "\n"
            }
            return Self.inlineTags.contains(name) ? "" : String(match.output.0)
        }
    }

    private var trimmedLines: String {
        let lines = trimmed.split(separator: "\n", omittingEmptySubsequences: false)
        return lines.map(\.trimmed).joined(separator: "\n")
    }

    /// Reads `amp`, `#39` or `#x27`.
    private static func character(forEntity name: Substring) -> String? {
        guard name.first == "#" else { return namedEntities[name] }
        let isHexadecimal = name.lowercased().hasPrefix("#x")
        let digits = name.dropFirst(isHexadecimal ? 2 : 1)
        let scalar = UInt32(digits, radix: isHexadecimal ? 16 : 10).flatMap(Unicode.Scalar.init)
        guard let scalar, scalar.properties.generalCategory != .control else { return nil }
        return String(scalar)
    }
}
