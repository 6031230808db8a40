import CoreDomain

/// One line of verse, to and from Markdown.
enum MarkdownLine {
    private static let entities = [
        ("&nbsp;", " "), ("&ensp;", "  "), ("&emsp;", "\t"), ("<br>", ""), ("<br/>", ""), ("<br />", ""),
        ("&mdash;", "—"), ("&quot;", "\""), ("&lt;", "<"), ("&gt;", ">"), ("&amp;", "&"),
    ]

    /// Markdown would drop the indentation, or take it for code, so it is written as entities.
    static func escaped(_ line: String) -> String {
        let indent = line.prefix { $0 == " " || $0 == "\t" }
        let text = line.dropFirst(indent.count)
        let marker = text.firstIndex { !$0.isNumber }
        return indent.map { $0 == " " ? "&nbsp;" : "&emsp;" }.joined()
            + zip(text.indices, text).map { index, character in
                let isSpecial = "\\`*_[]<>#&~|".contains(character) || index == marker && "-+=.)".contains(character)
                return (isSpecial ? "\\" : "") + String(character)
            }.joined()
    }

    /// Without the marks of headings, quotations, emphasis and line breaks.
    static func plain(_ line: String) -> String {
        let marks = line.prefix { $0 == "#" || $0 == ">" }.count
        let isMarked = marks > 0 && line.dropFirst(marks).first ?? " " == " "
        var rest = line.dropFirst(isMarked ? marks + 1 : 0)
        let hasEmphasis = rest.contains(where: \.isLetter) && rest.count(where: "*_".contains) > 1
        var text = ""
        while let character = rest.first {
            if "&<".contains(character), let (entity, meaning) = entities.first(where: { rest.hasPrefix($0.0) }) {
                text += meaning
                rest = rest.dropFirst(entity.count)
                continue
            }
            rest = rest.dropFirst()
            if character == "\\", rest.first?.isLetter != true {
                text += rest.popFirst().map(String.init) ?? ""
            } else if !(hasEmphasis && "*_".contains(character)) {
                text.append(character)
            }
        }
        return text.trimmed.isEmpty ? "" : text
    }
}
