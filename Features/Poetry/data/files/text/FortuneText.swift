import CoreDomain

/// Reads the format of `fortune`, in which a line of `%` separates the entries.
///
///     The hedge is white
///         -- John Clare, "Letters"
///     %
struct FortuneText {
    /// A signature with a long source may wrap, so it can start this many lines from the end.
    private static let mostSignatureLines = 3
    private static let backspace: UInt8 = 0x08

    let request: ImportRequest

    static func isSeparator(_ line: String) -> Bool {
        line.hasPrefix("%") && ["%", "%%"].contains(line.trimmed)
    }

    func records(in lines: [String]) -> [PoemDTO] {
        let plainText = PlainText(request: request)
        let entries = lines.split(whereSeparator: Self.isSeparator).map(\.trimmed)
        return entries.filter { !$0.isEmpty }.map { entry in
            plainText.exportedRecord(in: entry) ?? record(in: entry.map(withoutOverstrikes))
        }
    }

    /// What a signature says beyond the name, such as the book that is quoted, stays in the text.
    private func record(in entry: [String]) -> PoemDTO {
        var lines = entry[...]
        let lastLines = withoutEditorsNote(lines).dropFirst().suffix(Self.mostSignatureLines)
        guard let index = lastLines.lastIndex(where: startsWithDash),
            let signature = Byline.signature(in: lines[index]),
            let poet = poet(in: signature)
        else {
            return PoemDTO(author: Poet.unknownName, lines: lines.dedented)
        }

        let source = signature.dropFirst(poet.count).drop(while: ",. ".contains)
        if source.isEmpty {
            lines.remove(at: index)
        } else {
            lines[index] = lines[index].replacing(signature, with: source)
        }
        return PoemDTO(author: poet, lines: lines.dedented)
    }

    /// A note such as `[Quoted in a letter.  Ed.]` may follow the signature.
    private func withoutEditorsNote(_ lines: ArraySlice<String>) -> ArraySlice<String> {
        guard lines.last?.trimmed.hasSuffix("]") == true,
            let start = lines.lastIndex(where: { $0.trimmed.hasPrefix("[") })
        else { return lines }
        return lines[..<start].trimmed
    }

    private func startsWithDash(_ line: String) -> Bool {
        let text = line.trimmed
        return text.hasPrefix("--") || text.hasPrefix("—")
    }

    /// The name ends at a comma, a quotation mark or a bracket, except in names such as
    /// `Oliver Holmes, Jr.` and `George Gordon, Lord Byron`.
    private func poet(in signature: String) -> String? {
        var name = signature.prefix { !",\"([".contains($0) }.trimmed
        if signature.hasPrefix(name + ", Jr.") {
            name += ", Jr."
        }
        if signature.hasPrefix(name + ", Lord "), PoetName.isName(signature) {
            name = signature
        }
        // The stop after `Ida Marsh.` ends the sentence, and the one after `Jr.` does not.
        if name.hasSuffix("."), !PoetName.endsInAbbreviation(name) {
            name.removeLast()
        }
        guard PoetName.isSigned(name), PoetName.agrees(name, with: request.author) else {
            return nil
        }
        return name
    }

    /// Old files underline a word by typing underscores and then backspacing over them.
    private func withoutOverstrikes(_ line: String) -> String {
        guard line.utf8.contains(Self.backspace) else { return line }

        var text = ""
        for character in line {
            if character.asciiValue == Self.backspace {
                _ = text.popLast()
            } else {
                text.append(character)
            }
        }
        return text
    }
}
