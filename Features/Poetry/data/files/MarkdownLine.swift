import CoreDomain

/// One line of verse, to and from Markdown.
enum MarkdownLine {
    private static let entities = [
        ("&nbsp;", " "), ("&ensp;", "  "), ("&emsp;", "\t"), ("<br>", ""), ("<br/>", ""),
        ("<br />", ""),
        ("&mdash;", "—"), ("&quot;", "\""), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"),
    ]

    /// Markdown would drop the indentation, or take it for code, so it is written as entities.
    static func escaped(_ line: String) -> String {
        let indent = line.prefix { $0 == " " || $0 == "\t" }
        let text = line.dropFirst(indent.count)
        let marker = text.firstIndex { !$0.isNumber }
        return indent.map { $0 == " " ? "&nbsp;" : "&emsp;" }.joined()
            + zip(text.indices, text).map { index, character in
                let isSpecial =
                    "\\`*_[]<>#&~|".contains(character)
                    || index == marker && "-+=.)".contains(character)
                return (isSpecial ? "\\" : "") + String(character)
            }.joined()
    }

    /// Without the marks of headings, quotations, emphasis and line breaks.
    static func plain(_ line: String) -> String {
        let marks = line.prefix { $0 == "#" || $0 == ">" }.count
        let isMarked = marks > 0 && line.dropFirst(marks).first ?? " " == " "
        var rest = line.dropFirst(isMarked ? marks + 1 : 0)
        let emphasis = emphasisMarks(in: rest)
        var text = ""
        while let character = rest.first {
            if "&<".contains(character),
                let (entity, meaning) = entities.first(where: { rest.hasPrefix($0.0) })
            {
                text += meaning
                rest = rest.dropFirst(entity.count)
                continue
            }
            let isMark = emphasis.contains(rest.startIndex)
            rest = rest.dropFirst()
            if character == "\\", rest.first?.isLetter != true {
                text += rest.popFirst().map(String.init) ?? ""
            } else if !isMark {
                text.append(character)
            }
        }
        return text.trimmed.isEmpty ? "" : text
    }

    /// Only marks that pair up around words count, so `Lady C***` and `Mr. ____` stay as they are.
    private static func emphasisMarks(in line: Substring) -> Set<String.Index> {
        func isInWord(_ character: Character?) -> Bool {
            character?.isLetter == true || character?.isNumber == true
        }
        var (rest, open, marks) = (line, [Substring: Substring](), Set<String.Index>())
        while let start = rest.firstIndex(where: "*_\\".contains) {
            let run = rest[start...].prefix { $0 == line[start] }
            rest = line[start] == "\\" ? rest[start...].dropFirst(2) : rest[run.endIndex...]
            guard line[start] != "\\", run.count <= 3 else { continue }
            let (before, after) = (line[..<start].last, rest.first)
            if before?.isWhitespace == false, !isInWord(after),
                let opening = open.removeValue(forKey: run)
            {
                marks.formUnion(Array(opening.indices) + run.indices)
            } else if after?.isWhitespace == false, !isInWord(before) {
                open[run] = run
            }
        }
        return marks
    }
}
