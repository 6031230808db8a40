import CoreDomain

/// The format of `fortune`: entries with a line of `%` between, some signed below with a dash.
enum FortuneText {
    static let unsigned = "Anonymous"

    static func isSeparator(_ line: String) -> Bool {
        line.hasPrefix("%") && ["%", "%%"].contains(line.trimmed)
    }

    static func records(in lines: [String], request: ImportRequest) -> [PoemDTO] {
        lines.split(whereSeparator: isSeparator).map(\.trimmed).filter { !$0.isEmpty }.map {
            PlainText.exported($0, request: request)
                ?? record(in: $0.map(withoutOverstrikes), request: request)
        }
    }

    /// What a signature says beyond the name, such as the book that is quoted, stays in the text.
    private static func record(in entry: [String], request: ImportRequest) -> PoemDTO {
        var lines = entry[...]
        let signed = lines.dropFirst().suffix(3).lastIndex {
            $0.trimmed.hasPrefix("--") || $0.trimmed.hasPrefix("—")
        }
        let signature = signed.flatMap { Byline.signature(lines[$0]) } ?? ""
        var name = signature.prefix { !",\"([".contains($0) }.trimmed
        if signature.hasPrefix(name + ", Jr.") { name += ", Jr." }
        if signature.hasPrefix(name + ", Lord "), Byline.isName(signature) { name = signature }
        guard let signed, Byline.isName(name), Byline.agrees(name, with: request.author) else {
            return PoemDTO(author: unsigned, lines: lines.dedented)
        }
        let source = signature.dropFirst(name.count).drop(while: ", ".contains)
        lines[signed] = lines[signed].replacing(signature, with: source)
        if source.isEmpty { lines.remove(at: signed) }
        return PoemDTO(author: name, lines: lines.dedented)
    }

    /// Old files underline a word by typing underscores and then backspacing over them.
    private static func withoutOverstrikes(_ line: String) -> String {
        guard line.utf8.contains(0x08) else { return line }
        return line.reduce(into: "") { text, character in
            if character == "\u{8}" { _ = text.popLast() } else { text.append(character) }
        }
    }
}
