import CoreDomain

/// The format of `fortune`: entries with a line of `%` between, some signed below with a dash.
enum FortuneText {
    static let unsigned = "Anonymous"

    static func isSeparator(_ line: String) -> Bool { line.hasPrefix("%") && ["%", "%%"].contains(line.trimmed) }

    static func records(in lines: [String]) -> [PoemDTO] {
        lines.split(whereSeparator: isSeparator).map(\.trimmed).filter { !$0.isEmpty }
            .map { PlainText.exported($0) ?? record(in: ArraySlice($0.map(withoutOverstrikes))) }
    }

    /// A signature that says more than a name, such as the book that is quoted, stays in the text.
    private static func record(in entry: ArraySlice<String>) -> PoemDTO {
        let signed = entry.dropFirst().suffix(3).last { $0.trimmed.hasPrefix("--") || $0.trimmed.hasPrefix("—") }
        let signature = signed.flatMap(Byline.signature) ?? ""
        let name = signature.prefix { !",\"([".contains($0) }.trimmed
        guard Byline.isName(name) else { return PoemDTO(author: unsigned, lines: entry.dedented) }
        let saysMore = name != signature || signed != entry.last
        return PoemDTO(author: name, lines: entry.dropLast(saysMore ? 0 : 1).dedented)
    }

    /// Old files underline a word by typing underscores and then backspacing over them.
    private static func withoutOverstrikes(_ line: String) -> String {
        guard line.utf8.contains(0x08) else { return line }
        return line.reduce(into: "") { text, character in
            if character == "\u{8}" { _ = text.popLast() } else { text.append(character) }
        }
    }
}
